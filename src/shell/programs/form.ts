/** One way of running a program that is known to be harmless. */
export interface Form {
  /** The program, and then its verbs. Each is a pattern for a whole word. */
  start: readonly RegExp[];
  rest: Rest;
  purpose?: Purpose;
  /** The options that it may have. With `arguments`, these are only the ones that may stand before a verb. */
  switches: RegExp;
  valued: RegExp;
  /** The operands that it may have, for `operands`, or may have besides well-named ones, for `targets`. */
  operands?: RegExp;
  /** Options that it must not have, though their names do not show it. */
  never?: RegExp;
}

/**
 * What a program is for, where its name alone says so. Other code looks for such names in text, so one that is also an
 * ordinary word, such as `tap` or `standard`, has no purpose. The gate takes no notice of it.
 */
export type Purpose = 'test' | 'types' | 'lint' | 'format';

/** What follows the program and its verbs. */
type Rest =
  /** Any options and operands. It is for tools that only read the checkout and report, or rewrite files in it. */
  | 'arguments'
  /** Only the listed options and operands. */
  | 'operands'
  /** The listed options, and targets of the project's own, each judged by its name. */
  | 'targets'
  /** A script of the project's own, judged by its name, and its arguments. */
  | 'script'
  /** A file to run, and its arguments. */
  | 'file'
  /** Another command. */
  | 'command'
  /** A tool of the same language. Any other name could be fetched from a registry, where a stranger may own it. */
  | 'tool';

interface Limits extends Pick<Form, 'operands' | 'never' | 'purpose'> {
  /** Patterns with spaces between them. One that ends in `=` takes a value. */
  options?: string;
}

const whole = (patterns: readonly string[]): RegExp => new RegExp(`^(?:${patterns.join('|') || '(?!)'})$`);

/** `starts` has spaces between a program and its verbs, and a comma or a new line between programs. */
export function forms(starts: string, rest: Rest, { options = '', ...limits }: Limits = {}): Form[] {
  const listed = options.split(/\s+/).filter(Boolean);
  const switches = whole(listed.filter((option) => !option.endsWith('=')));
  const valued = whole(listed.filter((option) => option.endsWith('=')).map((option) => option.slice(0, -1)));
  return starts
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((start) => ({ start: start.split(' ').map((word) => whole([word])), rest, switches, valued, ...limits }));
}

/** Any operand at all. It still has to stay inside the checkout. */
export const ANY = /^/;
