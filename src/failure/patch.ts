/** What a failed check printed as the fix for one file. */
export interface FilePatch {
  /** As the check printed it, without a prefix such as `a/`. */
  path: string;
  /** The path before a rename or a copy. */
  from: string;
  /** Where the check ran: null when its paths start at the root wherever that was, and otherwise as far as the log shows. */
  folder: string | null;
  /** git's lines about a mode, a rename, or a file that is new or deleted. */
  header: string[];
  hunks: PatchHunk[];
  /** False when the log does not show which side is the repository's. */
  isDirected: boolean;
  /** Its tool prints the same whether or not the file ends in a newline. */
  hidesFinalNewline: boolean;
  /** How many files the step's whole patch has. */
  of: number;
  /** The step passes once all of them are patched, as far as the log can show. */
  complete: boolean;
}

export interface PatchHunk {
  oldStart: number;
  newStart: number;
  /** The exact lines, each with its sign, and git's line about a missing final newline. */
  lines: string[];
}

/** The text of a hunk before (`-`) or after (`+`) it is applied. */
export function sideOf({ lines }: Pick<PatchHunk, 'lines'>, sign: '-' | '+'): string[] {
  return lines.filter((line) => line[0] === sign || line[0] === ' ').map((line) => line.slice(1));
}

export function reversed({ oldStart, newStart, lines }: PatchHunk): PatchHunk {
  const opposite = (sign: string): string => (sign === '+' ? '-' : '+');
  return { oldStart: newStart, newStart: oldStart, lines: lines.map((line) => line.replace(/^[+-]/, opposite)) };
}

/** Equal for two printings of one fix, even if the lines around it have moved. */
export function changesOf(patch: Pick<FilePatch, 'header' | 'hunks'> | undefined): string | undefined {
  return (
    patch &&
    [...patch.header, ...patch.hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== ' '))].join('\n')
  );
}
