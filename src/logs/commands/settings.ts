import { memoised } from '../../base/collections.js';
import { shellWord } from '../../shell/quote.js';
import { nameOf } from '../../shell/script.js';
import { isHarmlessVariable } from '../../shell/variables.js';
import { holdsSecret } from '../../text/redact.js';
import { scriptOf } from '../step-script.js';
import type { Step } from '../steps.js';

const MOST_SETTINGS = 3;
/** Tools read these, and then pass or fail by them. */
const DECISIVE =
  /^(?:TZ|LANG|LC_ALL|RUST(?:DOC)?FLAGS|NODE_OPTIONS|(?:NODE|RAILS|RACK|MIX|APP)_ENV|GO(?:OS|ARCH|EXPERIMENT)|CGO_ENABLED|DJANGO_SETTINGS_MODULE|PYTHON(?:PATH|HASHSEED))=/;
/** What the runner, a set-up action or a package manager is told, and what only shapes output or names the run. */
const NOISE =
  /^(?:CI|GITHUB|GH|RUNNER|ACTIONS?|INPUT|CARGO|RUST|RUSTUP|DOTNET|NUGET|PIP|UV|POETRY|PYTHON|NPM|YARN|PNPM|NODE|GO|GRADLE|MAVEN|JAVA|BUNDLE|CONDA|HOMEBREW|TURBO|NX|HUSKY|DOCKER|DEBIAN|CODECOV|CODEQL|TERM|COLUMNS|DEBUG|OS)(?:_|=|(?<=PYTHON))|^\w*(?:COLOU?R|VERSION|CACHE|TELEMETRY|TRACK|LOG|VERBOSE|PROGRESS|SKIP|TOOLCHAIN|BRANCH|REPO|REGISTRY|IMAGE|COMMIT|RETRY|RETRIES|TIMEOUT|THREADS|JOBS|WORKERS)|^(?:\w+_)?(?:ID|SHA|REF|PR|TAG|NUMBER|NAME|DIR|PORT|HOST|REGION|OS)(?:_\w+)?=/;
const MAY_BE_SECRET =
  /^\w*(?:TOKEN|SECRET|PASS|PWD|KEY|AUTH|CRED|PRIVATE|SALT|PIN|USER|LOGIN|SESSION|COOKIE|LICEN[SC]E|DSN)/;
/** A project's own setting is a short word or number. Anything longer could be a key. */
const PLAIN = /^[A-Z][A-Z\d_]*=(?:[A-Za-z][A-Za-z_,-]{0,19}\d{0,2}|\d{1,4})$/;

/** The step's variables that may change its outcome, from its `env:` block and its script's `export` lines. */
const settingsOf = memoised((step: Step): string[] => {
  const exported = scriptOf(step)
    .commands.filter((command) => nameOf(command) === 'export')
    .flatMap(({ words }) => words.slice(1).filter(({ literal }) => literal));
  const byName = new Map([...step.env, ...exported.map(({ value }) => value)].map((each) => [nameIn(each), each]));
  const usable = [...byName.values()].filter((each) => isHarmlessVariable(each) && !holdsSecret(each));
  const own = usable.filter(
    (each) => PLAIN.test(each) && !DECISIVE.test(each) && !NOISE.test(each) && !MAY_BE_SECRET.test(each),
  );
  // Among many, there is no telling which one matters.
  return [
    ...usable.filter((each) => DECISIVE.test(each) && !each.includes('***')),
    ...(own.length > MOST_SETTINGS ? [] : own),
  ];
});

/** `command` with the step's variables before each of its parts, except those that it sets by itself. */
export function withSettings(command: string, step: Step): string {
  const settings = settingsOf(step)
    .filter((each) => !command.includes(`${nameIn(each)}=`))
    .map((each) => `${nameIn(each)}=${shellWord(each.slice(each.indexOf('=') + 1))} `);
  return beforeEach(command, settings.join(''));
}

export function beforeEach(command: string, prefix: string): string {
  return command.replace(/(^|&& )(?!(?:cd|export|source|git|\.) |[({])|'[^']*'|"[^"]*"/g, (matched, joint?: string) =>
    joint === undefined ? matched : joint + prefix,
  );
}

function nameIn(setting: string): string {
  return setting.split('=', 1)[0] ?? '';
}
