/**
 * What one tool prints, as data. Patterns see a line without its time, colour or runner prefix,
 * and may capture `name`, `path`, `line` and `message`.
 */
export interface Tool {
  name: string;
  /** What it means when this tool finds something. Null for a format that many tools share. */
  checks: 'test' | 'compile' | 'lint' | 'dependency' | null;
  patterns: readonly ToolPattern[];
  /** It lists the tests that share an error one under another, and then prints the error once. */
  sharesAccounts?: true;
  /** A test runs each, and expects exactly these test names or `path:line: message` diagnostics. */
  examples: ReadonlyArray<{ log: string; finds: readonly string[]; failed?: number }>;
}

export interface ToolPattern {
  role: Role;
  pattern: RegExp;
  /** It counts only when the tool's latest `heading` matches this. */
  under?: RegExp;
  /** The name goes on over the next lines, up to one that ends with a colon. */
  wraps?: true;
}

export type Role =
  /** A failed test, whose account follows. */
  | 'failure'
  /** A failed test, named in passing. */
  | 'mention'
  /** A test's output follows, whether it failed or not. */
  | 'output'
  /** A test that passed on a retry. */
  | 'flaky'
  /** A test file that did not load, whose error follows. */
  | 'unloaded'
  /** In a failure's account: it failed only because its subtests did. */
  | 'relay'
  /** A finding. With no `path`, its place is in the `place` just below or the `file` above. */
  | 'diagnostic'
  /** A finding that counts only when the tool has no other. */
  | 'warning'
  /** A build tool's closing reason, which is an error but no finding about a file. */
  | 'verdict'
  | 'file'
  | 'place'
  /** Ends an account, and starts a part of the output. */
  | 'heading'
  /** The tool's own totals. It captures `failed`, `errors` or `passed`. */
  | 'totals';

const PATH = String.raw`(?<path>(?:[A-Za-z]:)?[^\s:()"'<>[\]]{1,300}`;

/** A pattern in which `PATH.{a,b}` captures a path with one of those endings, and `PATH` one with any. */
export function withPath({ source, flags }: RegExp): RegExp {
  const expanded = source.replace(/PATH(?:\.\{([^}]+)\})?/, (_, endings: string = String.raw`[A-Za-z]\w{0,9}`) => {
    const dotted = endings.split(/,(?!\d)/).map((ending) => `\\.${ending}`);
    return `${PATH}(?:${dotted.join('|')}))`;
  });
  return new RegExp(expanded, flags);
}
