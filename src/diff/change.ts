/** What is known of a key that was redacted from a line. */
interface Credential {
  /** Of the line's text, so that a key that only moved can be told from a new one. */
  hash: string;
  isMadeUp: boolean;
  /** Documentation often shows a key of this form. */
  isOftenASample: boolean;
}

/** All its text is redacted. */
export interface Hunk {
  /** What git printed after the line numbers: usually the start of the enclosing function or section. */
  heading: string;
  newStart: number;
  /** Lines that the hunk covers in the new file, context included. */
  newLength: number;
  /** Each with its leading `+`, `-` or space. Empty when the diff was too large to keep its text. */
  lines: string[];
  /** By the place in `lines`. */
  credentials?: Map<number, Credential>;
}

export interface ChangedFile {
  path: string;
  previousPath: string | null;
  status: 'added' | 'modified' | 'removed' | 'renamed';
  added: number;
  deleted: number;
  /** Empty for a binary file, a pure rename, and a file whose patch GitHub withheld. */
  hunks: Hunk[];
  /** Some of its lines end in a carriage return, which `hunks` leave out. */
  hasCrlf?: boolean;
  lacksFinalNewline?: boolean;
}

export interface Change {
  files: ChangedFile[];
  /** More than `files.length` when only some could be listed. */
  totalFiles: number;
  /** It ends early, and nothing says how much is missing. */
  cutOff?: boolean;
}
