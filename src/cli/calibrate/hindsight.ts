import type { ChangedFile } from '../../diff/change.js';
import type { Commit } from '../../gather/commits.js';
import { roleOf } from '../../text/paths.js';

const FIX = /\b(?:fix(?:e[sd])?|bug(?:fix)?|hotfix|regression|crash)\b/i;
const NO_BUG = /\b(?:typos?|spelling|lint|format(?:ting)?|docs?|comments?|warnings?)\b/i;

/** Learns, from commits given oldest first, which were later reverted or had their lines changed by a fix. */
export class Hindsight {
  readonly reverted = new Set<string>();
  readonly fixed = new Set<string>();
  /** For each source file, the commit that last wrote each line, where that is known. */
  private readonly writers = new Map<string, Array<string | undefined>>();
  private readonly bySubject = new Map<string, string>();

  see({ sha, message, change }: Commit): void {
    const [first = '', second = ''] = message.split('\n').filter(Boolean);
    // A merge's own subject names only a branch.
    const subject = first.startsWith('Merge ') ? `${first} ${second}` : first;
    const undone = [
      /This reverts commit ([\da-f]{40})/.exec(message)?.[1],
      this.bySubject.get(/^Revert "(.*)"/.exec(first)?.[1] ?? ''),
    ];
    for (const each of undone) if (each) this.reverted.add(each);
    if (first) this.bySubject.set(first, sha);

    const isFix = FIX.test(subject) && !NO_BUG.test(subject) && !first.startsWith('Revert ');
    for (const file of change.files.filter(({ path }) => roleOf(path) === 'source')) {
      for (const writer of this.rewrite(file, sha)) if (isFix && writer) this.fixed.add(writer);
    }
  }

  /** Applies a file's hunks, and returns who had written the lines that they remove. */
  private rewrite({ path, previousPath, hunks }: ChangedFile, sha: string): Array<string | undefined> {
    const before = this.writers.get(previousPath ?? path) ?? [];
    const after: typeof before = [];
    const removed: typeof before = [];
    let old = 0;
    for (const { newStart, lines } of hunks) {
      while (after.length < newStart - 1) after.push(before[old++]);
      for (const [sign] of lines) (sign === '-' ? removed : after).push(sign === '+' ? sha : before[old++]);
    }
    this.writers.delete(previousPath ?? path);
    this.writers.set(path, after.concat(before.slice(old)));
    return removed;
  }
}
