import { commandsOn, unquoted } from '../../text/shell.js';

/** A reader may paste a command without a second look, on a machine that holds their own credentials. */

/** Words that send something out, in whatever program, script or task they stand. */
export const SENDS_OUT =
  /(?<![a-z])(?:publish|deploy|push|upload|promote|notari[sz]e|rollout|submit|distribute|bump|notify|send(?![a-z]))|(?<!pre-|[a-z])commit(?![a-z])|(?<=[a-z])(?:Publish|Deploy|Push|Upload)|(?<! --?[a-z-]{0,20}[ =]?|[a-z])release|goreleaser/;
/** What a step prints when it was sending something out, whatever its command is called. */
export const SHOWS_SENDING =
  /failed to push|^To (?:https:\/\/|git@)|\[(?:remote )?rejected\]|^\W{0,4}(?:npm notice )?(?:Publishing|Uploading|Deploying|Pushing) |\bwhile publishing| - PUT https|^The push refers to/;
const ACTS_ELSEWHERE =
  /^(?:sudo|su|rm|dd|curl|wget|ssh|scp|rsync|eval|gh|aws|az|gcloud|gsutil|kubectl|pulumi|cdk|sls|serverless|sam|heroku|fly|flyctl|vercel|netlify|wrangler|firebase|eas|fastlane|twine|vsce|ovsx|codecov|coveralls|chromatic|ansible-playbook|cap|mike|gh-pages|np)$/;
const CHANGES_STATE = [
  /^git (?!diff|status|ls-files|grep|log|describe|rev-parse|show)/,
  /^(?:terraform|tofu|terragrunt)\b.* (?:apply|destroy|import)\b/,
  /^helm (?!lint|template|dependency|unittest)/,
  /^(?:docker|podman|npm|yarn|pnpm|cargo) (?:login|logout|unpublish|deprecate|dist-tag|version|yank|system|rmi?)\b/,
  /^(?:ba|z)?sh$/,
  /\b(?:db:(?:drop|reset|migrate)|migrate(?::\w+)?|jib|closeAndRelease\w*|ci-release)(?: |$)/,
];
const RUNNERS_PATH =
  /\/(?:home|Users)\/(?:runner|travis)|\/opt\/hostedtoolcache|\/_(?:_w|work|temp)\/|\/github\/(?:workspace|home)|\/builds\/|\b[A-Z]:[\\/]/;
/** The job set it, so it would be empty on the reader's machine. */
const JOBS_VARIABLE = /\$(?!\(|\{?(?:HOME|PWD|PATH)\b)|%\w+%|`/;
const WATCHES = /(?:^|[ :])(?:--)?watch(?:All)?(?:=true)?(?: |$)|--ui$|^ng test(?!.*(?:watch[= ]false|no-watch))/;
/** These run once only because CI is set. */
const WATCHES_OUTSIDE_CI = /\bvitest(?!.* (?:--)?run\b)(?: |$)|\b(?:react-scripts|craco) test(?!.*--watchAll=false)/;
const WRAPPER = /^(?:\w+=\S*|npx|bunx|uvx|pnpm|yarn|exec|dlx|env|time|xargs|bundle|uv|poetry|run|python3?|-\S*)$/;
/** These start another program after options and values of their own, so any later word may be that program. */
const STARTS_ANOTHER =
  /^(?:npx|bunx|uvx|npm|pnpm|yarn|bun|pipx|uv|poetry|bundle|mise|env|cross-env|dotenv|time|timeout|nice|nohup|retry|xargs|xvfb-run)$/;
const SHELL = /^(?:\S*\/)?(?:ba|z|da)?sh$/;
const WORKSPACE =
  /\$\{?GITHUB_WORKSPACE\}?|\/(?:home|Users)\/runner\/work\/[^/\s]+\/[^/\s"']+|\/__w\/[^/\s]+\/[^/\s"']+/g;

/** Whether it only works on the reader's own checkout, and would mean there what it meant on the runner. */
export function isSafe(line: string): boolean {
  return isPortable(line) && isHarmless(line);
}

export function isPortable(line: string): boolean {
  return !line.includes('***') && !RUNNERS_PATH.test(line) && !JOBS_VARIABLE.test(line.replace(/'[^']*'/g, ''));
}

function isHarmless(line: string): boolean {
  const commands = commandsOn(line.replace(/\$\(/g, '; '));
  return (
    commands.length > 0 &&
    commands.every((words) => {
      const own = words.slice(
        Math.max(
          0,
          words.findIndex((word) => !WRAPPER.test(word)),
        ),
      );
      const forms = [words.join(' '), own.join(' ')];
      return (
        startsOnlyHarmless(words) &&
        !SENDS_OUT.test(words.join(' ')) &&
        !ACTS_ELSEWHERE.test(own[0]?.replace(/^.*\//, '') ?? '') &&
        !forms.some((form) => WATCHES.test(form) || CHANGES_STATE.some((pattern) => pattern.test(form)))
      );
    })
  );
}

/** What a launcher or a shell's `-c` would run is held to the same rules. */
function startsOnlyHarmless(words: readonly string[]): boolean {
  const launcher = words.findIndex((word) => STARTS_ANOTHER.test(word));
  return words.every((word, at) => {
    if (SHELL.test(words[at - 2] ?? '') && /^-\w*c$/.test(words[at - 1] ?? '')) return isHarmless(unquoted(word));
    if (launcher < 0 || at <= launcher) return true;
    const program = word.replace(/^\S*bin\/|(?<=\w)@\S*$/g, '');
    const command = [program, ...words.slice(at + 1)].join(' ');
    return !ACTS_ELSEWHERE.test(program) && !CHANGES_STATE.some((pattern) => pattern.test(command));
  });
}

export function watchesOutsideCi(line: string): boolean {
  return WATCHES_OUTSIDE_CI.test(line);
}

/** Paths into the runner's checkout, as they read from the root of any checkout. */
export function fromTheRoot(line: string): string {
  return /(?:^|[ ;&])(?:cd|pushd) /.test(line) ? line : line.replace(WORKSPACE, '.');
}
