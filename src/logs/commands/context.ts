import type { Location } from '../../failure/frames.js';
import type { SectionFinding } from '../excerpts.js';
import type { Finding } from '../finding.js';

/** What an offered command is made from. */
export interface Context extends SectionFinding {
  /** The finding's own frames, innermost first. */
  frames: readonly Location[];
  /** Every finding of the step that counts. */
  siblings: readonly Finding[];
}
