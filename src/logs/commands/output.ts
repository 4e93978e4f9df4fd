import { memoised } from '../../base/collections.js';
import { isAbsolute, normalisePath } from '../../text/paths.js';
import { gitDiff } from '../../tools/any-language.js';
import type { Finding } from '../finding.js';
import type { LogLine } from '../log-line.js';
import type { Section } from '../sections.js';
import { echoesIn } from './echoes.js';

/** What can be told of a check's output without knowing the tool that printed it. */

const STARTS_A_DIFF = /^(?:@@ -\d|diff -|Diff in |\d+(?:,\d+)?[acd]\d+(?:,\d+)?$)/;
const QUOTES_A_FILE = /^(?:[-+ <>\\@]|\d+ *\d* *\|)/;
const NAMES_A_FILE =
  /^(?:(?:---|\+\+\+) (?:(?:a|b|old|new|original|fixed)\/)?|Diff in )?(?<path>[\w@./-]{1,300}?\.[A-Za-z]\w{0,9})(?:\.orig)?(?::\w*)?(?:\t.*)?$/;
const CLOSES_A_RUN =
  /^(?:npm (?:error|ERR!) |g?make(?:\[\d\])?: |> |yarn run |info Visit )|ELIFECYCLE|exit (?:code|status)|exited with|Recipe .* failed/;
const DOES_NOT_PARSE =
  /syntax ?error|pars(?:e|ing) (?:error|fail)|error (?:while )?parsing|(?:not|failed to|unable to) (?:be )?(?:pars|format )|:\d+:\d+: (?:expected|illegal|missing|reached)|\bunexpected (?:token|end|eof|char)|unclosed|unterminated/i;
const GOES_WRONG =
  /\b(?:\w*error|fatal|panic|\w*exception|cannot|could not|unable to|invalid|unknown|unrecognized|not found|no such|not installed|usage)\b/i;
const TIME_OF_DAY = /(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.]*|\b1\d{9}(?:\d{3})?\b/g;
const ABOUT_LAYOUT = /format|\bfmt\b|\bstyle|\bdiff|\bsort|\btidy|would (?:be )?(?:change|rewrit|modif)/i;

interface Output {
  /** The lines that are no echo, no closing line of a runner, and no part of a diff. */
  said: LogLine[];
  hasDiff: boolean;
  /** The files that it lists, or that its diffs are of. */
  files: string[];
  /** It tells of something other than layout: a file that does not parse, or a tool that did not start. */
  isTroubled: boolean;
  speaksOfLayout: boolean;
  /** How many of the lines that its diffs add differ from a removed line only in a time, and so will differ again. */
  stamped: 'none' | 'some' | 'all';
}

export const outputOf = memoised((section: Section): Output => {
  const echoed = new Set(echoesIn(section).map(({ at }) => at));
  const lines = section.lines.filter(({ bare, signal }, at) => bare !== '' && signal !== 'exit' && !echoed.has(at));
  const diffAt = lines.findIndex(({ bare }) => STARTS_A_DIFF.test(bare));
  const said = lines.filter(
    ({ bare }, at) => !(diffAt >= 0 && at >= diffAt && QUOTES_A_FILE.test(bare)) && !CLOSES_A_RUN.test(bare),
  );
  const files = lines.flatMap(({ bare }) => NAMES_A_FILE.exec(bare)?.groups?.path ?? []).map(normalisePath);
  return {
    said,
    hasDiff: diffAt >= 0,
    files: [...new Set(files.filter((path) => !isAbsolute(path)))],
    stamped: stampedIn(lines.slice(Math.max(0, diffAt))),
    isTroubled: said.some(isTrouble),
    speaksOfLayout: said.some(({ bare }) => ABOUT_LAYOUT.test(bare) && !GOES_WRONG.test(bare.replace(/error/gi, ''))),
  };
});

function stampedIn(lines: readonly LogLine[]): Output['stamped'] {
  const [removed = [], added = []] = [/^-(?!-- )/, /^\+(?!\+\+ )/].map((sign) =>
    lines.filter(({ bare }) => sign.test(bare)).map(({ bare }) => bare.slice(1).replace(TIME_OF_DAY, '\n')),
  );
  const before = new Set(removed);
  const stamps = added.filter((line) => line.includes('\n') && before.has(line)).length;
  return stamps === 0 ? 'none' : stamps === added.length && stamps === removed.length ? 'all' : 'some';
}

/** The name of the known tool that found it. A diff could be any tool's. */
export function checkerOf({ tool, patch }: Finding): string | undefined {
  return tool?.checks && tool !== gitDiff && !patch ? tool.name : undefined;
}

export function doesNotParse({ bare }: LogLine): boolean {
  return DOES_NOT_PARSE.test(bare);
}

function isTrouble(line: LogLine): boolean {
  const { bare, symptom, signal } = line;
  if (NAMES_A_FILE.test(bare) || STARTS_A_DIFF.test(bare)) return false;
  if (doesNotParse(line) || signal === 'frame' || (symptom && !symptom.weak && symptom.kind !== 'lint')) return true;
  return GOES_WRONG.test(ABOUT_LAYOUT.test(bare) ? bare.replace(/error/gi, '') : bare);
}
