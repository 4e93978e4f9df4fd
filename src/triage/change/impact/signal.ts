import type { ChangedFile } from '../../../diff/change.js';
import { type ChangedLine, changedLines } from '../../../diff/changed-lines.js';
import type { RiskReason } from '../../../result/result.js';
import { type FileRole, roleOf } from '../../../text/paths.js';

/** Something in a diff that a reviewer would want pointed out. */
export interface ImpactSignal {
  code: string;
  /** Only the serious ones set one. */
  floor: RiskReason['floor'];
  roles: readonly FileRole[];
  /** `all` is every file of the change that has the same role. */
  find(file: Edit, all: readonly Edit[]): Hit | null | undefined | false;
}

export interface Hit {
  /** Completes "This change …". It never quotes a line. */
  text: string;
  line?: number | undefined;
}

/** A changed file, ready to be searched. */
export class Edit {
  readonly path: string;
  readonly role: FileRole;
  private whole: string | undefined;

  constructor(readonly file: ChangedFile) {
    this.path = file.path;
    this.role = roleOf(file.path);
  }

  /** Most files match nothing, and one search of all their hunks tells that far sooner than one for each line. */
  mentions(pattern: RegExp): boolean {
    this.whole ??= this.file.hunks.map(({ lines }) => lines.join('\n')).join('\n');
    return pattern.test(this.whole);
  }

  /** The lines of code, not comments, that it adds or removes and that match. `pattern` must have no anchors. */
  lines(sign: '+' | '-', pattern: RegExp): ChangedLine[] {
    if ((sign === '+' ? this.file.added : this.file.deleted) === 0 || !this.mentions(pattern)) return [];
    return [...changedLines(this.file)].filter(
      (line) => line.sign === sign && pattern.test(line.text) && !COMMENT.test(line.text),
    );
  }

  /** Those of `lines` that do not merely move, or change their indentation. */
  only(sign: '+' | '-', pattern: RegExp): ChangedLine[] {
    const found = this.lines(sign, pattern);
    const opposite = new Set(
      found.length > 0 ? this.lines(sign === '+' ? '-' : '+', pattern).map(({ text }) => text.trim()) : [],
    );
    return found.filter(({ text }) => !opposite.has(text.trim()));
  }
}

const COMMENT = /^\s*(?:\/\/|#(?!\[)|--|\/?\*|<!--)/;

export function at(line: ChangedLine | undefined, text: string): Hit | undefined {
  return line && { text, line: line.line };
}
