import { SYMPTOMS } from '../failure/symptoms/index.js';
import { holdsFor, type Symptom } from '../failure/symptoms/symptom.js';
import { clean } from '../text/clean.js';
import { PatternIndex } from '../text/patterns/pattern-index.js';
import { TOOLS } from '../tools/index.js';
import type { ToolRule } from '../tools/tool.js';
import { VERSION_LINES, type VersionLine } from './environment/version-lines.js';
import { withoutKnownPrefix } from './prefixes.js';
import { SIGNALS, type SignalName } from './signals.js';
import type { Task } from './task-runners.js';

/**
 * The time at the start of a line, and whatever stands before it. GitHub puts a byte-order mark there at the start of
 * each step, which Windows PowerShell saves as other characters.
 */
export const TIME = /^\S{0,16}?(\d{4}-\d\d-\d\dT[\d:.]{8,18}Z)(?: \d\d[OE][ +]|[ \u00a0]|$)/;
/** Most lines are printable ASCII with no `#` or `^`, which may spell an escape out, and need nothing done to them. */
const NOT_PLAIN = /[^\t -"$-\]_-~]/;
const FOLD_MARK = /(?:travis_(?:fold|time):(?:start|end)|section_(?:start|end)):[^\r\x1b]{0,200}/g;
/** Of the time that GitHub puts before each line. */
const TIME_LENGTH = 29;

/** In milliseconds. NaN for a line without a time. */
export function timeOf(raw: string): number {
  return Date.parse(TIME.exec(raw)?.[1] ?? '');
}

export function visibleText(raw: string): string {
  const usualTime = raw[TIME_LENGTH - 2] === 'Z' && raw[TIME_LENGTH - 1] === ' ' && raw[10] === 'T' && raw[4] === '-';
  const written = usualTime ? raw.slice(TIME_LENGTH) : raw.replace(TIME, '');
  if (!NOT_PLAIN.test(written)) return written;
  // A log that was copied from a web page has no-break spaces where the tool wrote spaces.
  const text = written.replaceAll('\u00a0', ' ');
  if (!text.includes('\r')) return clean(text);
  // A carriage return starts the line again, so the last thing written is what stays on screen.
  const drafts = text.replace(FOLD_MARK, '').split('\r').map(clean);
  return drafts.findLast((draft) => draft.trim() !== '') ?? '';
}

type Rule = (typeof SIGNALS)[number] | Symptom | ToolRule | Pick<VersionLine, 'ingredient' | 'pattern'>;

export const TOOL_RULES: readonly ToolRule[] = TOOLS.flatMap((tool) =>
  tool.patterns.map((pattern) => ({ ...pattern, tool })),
);

/**
 * A bare path is slow to rule out and means nothing alone, so such rules are not tried on every line of a log.
 * `toolLinesOf` tries them in the sections where their tool has shown itself.
 */
export const PATH_RULES = TOOL_RULES.filter(({ role, tool, isBare }) => role === 'file' || isBare || tool.onlyInStep);

export const LINE_RULES: readonly Rule[] = [
  ...SIGNALS,
  ...SYMPTOMS,
  ...TOOL_RULES.filter((rule) => !PATH_RULES.includes(rule)),
  ...VERSION_LINES.map(({ ingredient, pattern }) => ({
    ingredient,
    pattern: new RegExp(`^\\s*${pattern.source.slice(1)}`),
  })),
];

let index: PatternIndex<Rule> | undefined;
const NO_TOOLS: readonly ToolRule[] = [];

/**
 * A line, and what the rules make of it. It is a class because V8 learns to put long-lived object literals straight
 * into old memory, which here adds a third to the peak.
 */
export class LogLine {
  /** As the tool wrote it: also without the runner's mark or a wrapper's prefix. */
  bare: string;
  signal: SignalName | null = null;
  symptom: Symptom | null = null;
  tools = NO_TOOLS;
  showsVersion = false;
  task: Task | null = null;
  /** As the log holds it, and never redacted. It only tells whether `text` is exact, which a patch must be. */
  raw = '';
  endsInCr = false;

  constructor(
    /** As a reader sees it: no time, colour or folding marks. */
    public text: string,
    readonly number: number,
    unprefixed = withoutKnownPrefix(text),
  ) {
    this.bare = unprefixed.trimEnd();
    if (this.bare === '') return;
    if (text[0] === '#' && text.startsWith('##[warning]')) this.signal = 'warning';
    index ??= new PatternIndex(LINE_RULES);
    for (const rule of index.matching(this.bare)) {
      if ('tool' in rule) this.tools = [...this.tools, rule];
      else if ('kind' in rule) this.symptom ??= holdsFor(rule, this.bare) ? rule : null;
      else if ('ingredient' in rule) this.showsVersion = true;
      else this.signal ??= rule.name;
    }
  }

  /** Replaces the line's text. What sort of line it is stays known, but a tool's pattern must still be able to read it. */
  reword(text: string, unprefixed: string): void {
    this.text = text;
    this.bare = unprefixed.trimEnd();
    this.tools = this.tools.filter(({ pattern }) => pattern.test(this.bare));
  }
}

export function isMarkedError({ text }: LogLine): boolean {
  return text[0] === '#' && text.startsWith('##[error]');
}
