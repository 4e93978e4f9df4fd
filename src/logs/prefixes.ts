import { detach } from '../text/bytes.js';

/** The runner's own mark, such as `##[error]`. */
const RUNNER_MARK = String.raw`##\[[a-z]{1,10}\]`;

/** What these put before each line of the tool that they run, in a form that nothing else prints. */
const KNOWN = {
  BuildKit: String.raw`#\d{1,3} \d{1,5}\.\d{1,3} `,
  Compose: String.raw`[\w.-]+[_-]\d{1,2} {1,60}\| `,
  'Turborepo and pnpm': String.raw`[\w@/.-]+[: ](?:test|build|lint|typecheck|check)[\w:-]{0,20}: `,
  concurrently: String.raw`\[\d\] `,
  WebdriverIO: String.raw`\[(?:[\w .()-]{1,60} #)?\d{1,3}-\d{1,3}\] `,
  Melos: String.raw`\[[a-z]\w{1,60}\]: `,
  Maven: String.raw`[\d:.,]{1,12} (?=\[(?:INFO|WARNING|ERROR)\])`,
  CodeQL: String.raw`(?:\[\d{4}-[\d :.T-]{14,24}Z?\] (?:\[[a-z-]{1,20}\] )?){1,2}`,
  Ant: String.raw` {2,9}\[(?:junit|javac|java|exec|testng)\] `,
  'Flutter, when verbose': String.raw`\[ {0,8}(?:\+\d{1,6} ms)?\] `,
};

/** One wrapper may run inside another, as Turborepo does in a Docker build. */
const PREFIX = new RegExp(`(?:${RUNNER_MARK})?(?:${Object.values(KNOWN).join('|')}){0,2}`, 'y');

/** A task with any other name is known by the line with which Turborepo, pnpm, Lerna or concurrently starts it. */
const STARTS_A_TASK =
  /([\w@/.-]{1,60}(?::[\w:-]{1,40})?: )(?:cache (?:miss|hit|bypass),|> \S{1,100}@\S{1,40} |\$ \w)|([\w@/.-]{1,60} [\w:-]{1,40})\$ \w|(\[[\w@/.:-]{1,40}\] )> \S/y;
/** BuildKit repeats the end of a failed step under a line like this, with only the seconds as prefix. */
const BUILDKIT_RECAP = /^ > \[[\w ./-]{1,80}\] RUN /;
const SECONDS = /^\d{1,5}\.\d{1,3} /;
const MOST_TASKS = 500;

/** Finds what a wrapper put before each line of one log. */
export class Prefixes {
  private readonly tasks = new Set<string>();
  private inRecap = false;

  /** The line as its tool wrote it. */
  strip(text: string): string {
    if (this.inRecap) {
      const seconds = SECONDS.exec(text)?.[0];
      if (seconds) return withoutKnownPrefix(text.slice(seconds.length));
      this.inRecap = false;
    }
    const rest = withoutKnownPrefix(text);
    if (text[1] === '>' && text.startsWith(' > [')) this.inRecap = BUILDKIT_RECAP.test(text);
    this.learnFrom(rest);
    if (this.tasks.size === 0) return rest;
    const ending = rest.startsWith('[') ? '] ' : ': ';
    const length = `${rest} `.indexOf(ending) + ending.length;
    return this.tasks.has(`${rest} `.slice(0, length)) ? rest.slice(length) : rest;
  }

  private learnFrom(line: string): void {
    // The second word of such a line is "cache" or ends in a prompt, which rules most lines out for less than the pattern does.
    const first = line.indexOf(' ');
    const second = line.indexOf(' ', first + 1);
    const mark = line[second - 1];
    if (mark !== '>' && mark !== '$' && !(mark === 'e' && line.startsWith('cache ', first + 1))) return;
    STARTS_A_TASK.lastIndex = 0;
    const started = STARTS_A_TASK.exec(line);
    if (started && this.tasks.size < MOST_TASKS) this.tasks.add(detach(started[1] ?? started[3] ?? `${started[2]}: `));
  }
}

export function withoutKnownPrefix(text: string): string {
  PREFIX.lastIndex = 0;
  PREFIX.test(text);
  return text.slice(PREFIX.lastIndex);
}
