import type { Location } from '../failure/frames.js';
import type { Recipe } from './recipe.js';

/**
 * What one tool prints, as data. Patterns see a line without its time, colour or runner prefix,
 * and may capture `name`, `path`, `line` and `message`, and a test's `suite`.
 */
export interface Tool {
  name: string;
  /** What it means when this tool finds something. Null for a format that many tools share. */
  checks: 'test' | 'compile' | 'lint' | 'dependency' | null;
  patterns: readonly ToolPattern[];
  /** Commands to offer for its findings. The first that fits is used. */
  recipes?: readonly Recipe[];
  /** Commands to offer for a failure that no test runner or compiler reported, when a line of its step calls for one. */
  fixes?: readonly Recipe[];
  /** It prints each try of a test as a case of its own. This takes its lines, and marks the tries that were superseded. */
  afterRetries?: (own: readonly ToolLine[]) => readonly ToolLine[];
  /** Whether a test with failed subtests has failed by itself too. By default it has if it gives a message. */
  failedByItself?: (account: readonly string[]) => boolean;
  /** Matches the commands for it that run once only because CI is set. */
  watchesOutsideCi?: RegExp;
  /** It lists the tests that share an error one under another, and then prints the error once. */
  sharesAccounts?: true;
  /** It runs other test tools, so its own report of a failure gives way to theirs. */
  runsOthers?: true;
  /** Its lines are too plain to be recognised, except in a step whose script matches this. */
  onlyInStep?: RegExp;
}

export interface ToolPattern {
  role: Role;
  pattern: RegExp;
  /** It counts only when the tool's latest `heading` matches this. */
  under?: RegExp;
  /** The name goes on over the next lines, up to one that ends with a colon. */
  wraps?: true;
  /** The test's account comes before its name, and starts at the nearest line above that matches this. */
  startsAbove?: RegExp;
  /** The line gives only the place, and the message is the next line that says something. */
  messageBelow?: true;
  /** Many tools print this form, so without its place it proves nothing. */
  isCommonForm?: true;
  /** It has no fixed words, so it is tried only in the steps where its tool has shown itself. */
  isBare?: true;
  /** For a `place`: how many lines below its diagnostic it may be. 2 by default. */
  within?: number;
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
  /** A test that passed, which may be the retry of one that failed above. */
  | 'pass'
  /** A failed try that a later one superseded. No pattern has this role: `afterRetries` gives it. */
  | 'superseded'
  /** The tool starts again on the tests that failed, so what it said of them so far is superseded. */
  | 'rerun'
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
  /** The tool's own totals. It captures `failed`, `errors` or `passed`, and `runs` where it retries. */
  | 'totals';

export type ToolRule = ToolPattern & { tool: Tool };

/** A line that a tool's pattern claims, with what the pattern captured. */
export interface ToolLine {
  /** Its place among the section's lines. */
  at: number;
  text: string;
  rule: ToolRule;
  name: string;
  /** The package or suite of a test, where the line gives it. */
  suite: string;
  place: Location | null;
  message: string | null;
  totals: { failed: number; passed: number };
  /** On a totals line: how many times the tool ran the tests that kept failing. */
  runs: number;
}

const PATH_CHARACTER = String.raw`[^\s:()"'<>[\]]`;
/** A space is part of a path only after a folder, and never between what could be two paths. */
const SPACED = String.raw`(?:(?= )(?<=[/\\]${PATH_CHARACTER}{1,100})(?<!\.\w{1,5})(?: (?![./\\-])${PATH_CHARACTER}{1,100}){1,3})?`;
const PATH = `(?<path>(?:[A-Za-z]:)?${PATH_CHARACTER}{1,300}${SPACED}`;

/** A pattern in which `PATH.{a,b}` captures a path with one of those endings, and `PATH` one with any. */
export function withPath({ source, flags }: RegExp): RegExp {
  const expanded = source.replace(/PATH(?:\.\{([^}]+)\})?/, (_, endings: string = String.raw`[A-Za-z]\w{0,9}`) => {
    const dotted = endings.split(/,(?!\d)/).map((ending) => `\\.${ending}`);
    return `${PATH}(?:${dotted.join('|')}))`;
  });
  return new RegExp(expanded, flags);
}

/** A tool whose failures the general rules read well enough, and which is known only for what mends them. */
export function withFixes(name: string, fixes: readonly Recipe[]): Tool {
  return { name, checks: null, patterns: [], fixes };
}
