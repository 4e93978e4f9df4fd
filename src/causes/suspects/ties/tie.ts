import type { ChangedFile } from '../../../diff/change.js';

/** The ways in which a failure can point at a changed file, other than by its words. Each has a fitted weight. */
export type TieKind =
  | 'innermost-on-changed-line'
  | 'frame-on-changed-line'
  | 'frame-in-hunk'
  | 'frame-in-file'
  | 'test-frame-in-file'
  | 'named-by-check'
  | 'named-file'
  | 'changed-test'
  | 'test-file'
  | 'namesake'
  | 'dependency'
  | 'only-manifest'
  | 'only-lock-file'
  | 'quoted-name'
  | 'signature-by-name'
  | 'signature-by-count'
  | 'uncovered';

export interface Tie {
  kind: TieKind;
  file: ChangedFile;
  line: number | null;
  /** From 0 to 1, and 1 if it is not given. */
  strength?: number;
  /** Set where the tie is proof, to the sentence that says so. */
  proof?: string | undefined;
  /** It is enough to withhold the advice to re-run. Proof always is. */
  firm?: boolean;
  /** A tool's finding is in this file, but not on changed code. It is about the whole file, or about one line. */
  finding?: 'file' | 'line' | undefined;
  /** It makes the file a suspect, and supports no verdict. */
  onlyRanks?: boolean;
}
