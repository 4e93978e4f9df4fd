import type { Failure } from '../failure/failure.js';
import type { Location } from '../failure/frames.js';
import type { FilePatch } from '../failure/patch.js';
import type { Tool } from '../tools/tool.js';

/** Something in a section that may be the cause. Places are indexes into the section's lines. */
export interface Finding {
  type: Failure['type'];
  tool: Tool | null;
  /** The line that says what went wrong, and the first and last line of the account around it. */
  at: number;
  from: number;
  to: number;
  /** For a test: the last line of its message and stack trace. What tests printed may follow within the account. */
  saidUpTo?: number;
  /** Set when another line makes the better headline. */
  headlineAt?: number | undefined;
  /** The other end of a chain of errors, or the advice that answers this one. */
  alsoSaid?: string;
  test: Failure['test'];
  message: string;
  /** The place that the tool itself gave. */
  place: Location | null;
  patch?: FilePatch;
  isWarning?: boolean;
  isVerdict?: boolean;
}
