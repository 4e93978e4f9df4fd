import type { Allowed } from '../shell/allowed.js';
import type { Effort } from '../shell/script.js';
import type { Uncovered } from './coverage.js';
import type { Location } from './frames.js';
import type { FilePatch } from './patch.js';
import type { Symptom } from './symptoms/symptom.js';

/** Consecutive lines of a source. */
export interface Excerpt {
  startLine: number;
  lines: string[];
}

/** One thing that went wrong, in the shape that reports and logs share. All its text is cleaned and redacted. */
export interface Failure extends Reading {
  /** Its message without what differs between two printings. Null when it says only that something failed. */
  signature: string | null;
  /** What its words point to, the most telling first. */
  symptoms: Array<Pick<Symptom, 'kind'> & { [Key in 'topic' | 'weak' | 'policy' | 'advice']: Symptom[Key] }>;
  detail: Detail;
  /** For a missed coverage target. */
  uncovered: Uncovered[];
}

/** What a reader needs besides the headline: a test's expected and received values, or the rest of an error's message. */
export interface Detail {
  lines: string[];
  /** The headline joins these very lines, which read better as they were printed. */
  replacesHeadline: boolean;
}

export interface Test {
  name: string;
  /** The file in which it is written, as its runner or its stack trace gives it. */
  path: string | null;
}

/** What a reader of a report or a log found. `failureFrom` makes a failure of it. */
export interface Reading {
  /** `test` is a test case, `diagnostic` a tool's finding about a file, and `error` anything else. */
  type: 'test' | 'diagnostic' | 'error';
  test: Test | null;
  /** `line` is in the log, and null in a report. */
  headline: { text: string; line: number | null };
  /** What went wrong, without the test's name. It is what failures are compared by. */
  message: string;
  /** Innermost first. */
  locations: Location[];
  /** The most telling first. */
  excerpts: Excerpt[];
  /** For a test that failed with a message: the lines of `excerpts` that hold it and its stack trace, and nothing that tests printed. */
  ownLines?: { first: number; last: number } | undefined;
  /** The other end of a chain of errors, or the advice that answers the headline. */
  alsoSaid?: string | undefined;
  /** More than 1 where a huge report's failures with one message are kept as one. */
  count: number;
  /** The failed task that printed it, in a step that runs several. */
  task?: string | undefined;
  /** Only a log has these. */
  clues?: Clues;
  /** On a log's leading failure: the probability that the headline, or another of the log's failures, is the cause. */
  headlineShare?: number;
  /** On a log's leading failure: the lines that are next most likely to be the cause, the likeliest first. */
  runnersUp?: RunnerUp[];
}

/** A line that might have been the headline, and that belongs to none of the log's failures. */
export interface RunnerUp {
  text: string;
  line: number;
  signal: Signal | null;
  /** The probability that it is the cause. */
  share: number;
  /** It is in another step than the headline, and so says nothing about the headline's kind. */
  inOtherStep: boolean;
}

/** What sort of line a failure's headline is. */
export type Signal =
  // The form of a line that no known tool claims.
  | 'exit'
  | 'cancelled'
  | 'passing'
  | 'frame'
  | 'chatter'
  | 'warning'
  | 'test-summary'
  | 'fallout'
  | 'crash'
  | 'exception'
  | 'error'
  | 'failed'
  | 'mention'
  | 'complaint'
  | 'rule-match'
  | 'plain'
  // What a known tool's line reports.
  | 'verdict'
  | 'unloaded-test'
  | 'failed-test'
  | 'named-test'
  | `${'test' | 'compile' | 'lint' | 'dependency' | 'warning' | 'other'}-finding`
  // What GitHub itself says about a job.
  | 'hung'
  | 'no-runner'
  | 'lost-runner'
  | 'did-not-start'
  | 'failed-step'
  | 'reported-check';

/** A command that does better than repeating the step. */
export interface Offer {
  /**
   * After `fix` the step passes, as far as the log can show. `fix-part` mends some findings, or the log does not tell how
   * many. `accept` updates a snapshot, and `alone` runs only what failed.
   */
  does: 'fix' | 'fix-part' | 'accept' | 'alone';
  command: Allowed;
  /** Where to run it, from the repository's root. Null where the log does not say. */
  folder: string | null;
  /** Paths as the tool printed them. If one is the end of a changed file's path, the start of that is the folder. */
  printedPaths: string[];
  /** A file in the folder where it runs. If the change has one of that name, that is the folder. */
  manifest?: string | undefined;
}

/** What a log says around a failure. */
export interface Clues {
  /** The recognised tool that printed it. */
  tool: string | null;
  /** What sort of line the headline is. */
  signal: Signal;
  /** The log line on which the failing step starts, which tells one step's failures from another's. */
  stepStart: number;
  /** The failing step's script or action, as the log echoed it. */
  step: string | null;
  /** The same on one line, without what only prints or prepares. */
  work?: string;
  effort?: Effort;
  /** Set when the step is an action, not a script. */
  action: string | null;
  /** The one command that failed, where that is known and it is safe to repeat. */
  command: Allowed | null;
  offer?: Offer | null;
  patch?: FilePatch | undefined;
  /** When the log has times: how long the step ran, and for how long of that it had printed nothing. */
  timing?: Timing | null;
  exitCode: number | null;
  /** The signatures of the step's other error lines, for a failure that no tool named. */
  errors: string[];
  /** The command that the log says to run. */
  remedy: Allowed | null;
  fault?: Fault | undefined;
  /** Set when the step runs tests, with the command for those alone. */
  tests?: { command: Allowed | null } | undefined;
}

/** A fault in the workflow's own settings, which the runner's lines prove. */
export interface Fault {
  advice: string;
}

export interface Timing {
  ranSeconds: number;
  silentSeconds: number;
}

/** A line of a failed step that looks like trouble, and that is none of the log's failures. */
export interface Leftover {
  failure: Failure;
  /** Equal for the same line in another run. Null for a line that says too little to be recognised. */
  key: string | null;
  /** It is trouble by any reading, such as a crash or a missed coverage target, and no mere error message. */
  firm: boolean;
}
