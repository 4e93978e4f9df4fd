import { bestOf } from '../../../../base/collections.js';
import type { ChangedFile } from '../../../../diff/change.js';
import { isInHunk } from '../../../../diff/changed-lines.js';
import { isProjectPath, locate } from '../../../../failure/locations.js';
import { quoted } from '../../../../text/words.js';
import type { ChangeIndex } from '../../../change/change-index.js';
import type { Account } from '../account.js';
import { changesCode, codeHunkAt, codeHunksOf, isChangedLine, roleOfFile } from '../code/code-hunks.js';
import type { Tie } from './tie.js';

/** A change this many lines from a frame counts half as much as one right beside it. */
const NEAR_LINES = 15;
const FILE_NAME = /(?<![\w@./\\-])[\w@./\\-]{1,300}\.[A-Za-z]\w{0,9}/g;

/** The stack frames, or the place of a finding, that are in changed files. */
export function frames(account: Account, index: ChangeIndex): Tie[] {
  const { locations, type } = account.failure;
  return locations.flatMap((location, depth): Tie | [] => {
    const file = index.find(location);
    const { line } = location;
    if (!file) return [];
    if (line !== null && isChangedLine(file, line)) {
      if (depth > 0) return { kind: 'frame-on-changed-line', file, line, firm: true };
      const proof = `${quoted(`${index.place(file, line).path}:${line}`)} was changed here`;
      return { kind: 'innermost-on-changed-line', file, line, proof };
    }
    const hunk = line === null ? undefined : codeHunkAt(file, line);
    const isFinding = type === 'diagnostic' && depth === 0;
    // A compiler often reports in one file what was broken in another. A linter's finding is about the file that it names.
    const isAboutFile = isFinding && (isCheck(account) || (isInHunk(file, line) && !hunk));
    if (isAboutFile) return { kind: 'named-by-check', file, line, firm: true };
    if (line === null)
      return type === 'test' || !changesCode(file) ? [] : { kind: 'named-file', file, line, firm: true };
    // The hunk may well be in the next test. Whether the failing one was changed is asked elsewhere.
    const isTest = roleOfFile(file) === 'test' && type === 'test';
    if (hunk && isTest) return { kind: 'test-frame-in-file', file, line, firm: true };
    if (hunk) {
      const nearest = bestOf(hunk.changed, (each) => -Math.abs(each.line - line) + Number(each.sign === '+') / 2);
      return { kind: 'frame-in-hunk', file, line: nearest?.line ?? line, firm: true };
    }
    if (!changesCode(file)) return [];
    const kind = isTest ? 'test-frame-in-file' : 'frame-in-file';
    return { kind, file, line, strength: 0.5 + 0.5 * nearness(file, line) };
  });
}

function nearness(file: ChangedFile, line: number): number {
  const distance = codeHunksOf(file).reduce(
    (least, { from, to }) => Math.min(least, Math.abs(from - line), Math.abs(to - line)),
    Infinity,
  );
  return NEAR_LINES / (NEAR_LINES + distance);
}

function isCheck({ failure: { clues }, symptom }: Account): boolean {
  if (clues?.signal === 'compile-finding') return false;
  return clues?.signal === 'lint-finding' || clues?.signal === 'warning-finding' || symptom === 'lint';
}

/** Many checks name a file with no line: in their message, or in a list beside it. */
export function namedFiles(account: Account, index: ChangeIndex): Tie[] {
  const { failure, symptom, lines } = account;
  // A download that fails may mention the manifest that asked for it.
  if (account.isInfrastructure) return [];
  const isListing = symptom === 'lint' && failure.type === 'error' && !account.isAboutCoverage;
  const framed = new Set(failure.locations.map((location) => index.find(location)));
  const texts = [failure.message, ...(isListing ? lines.filter(isListEntry) : [])];
  return texts
    .flatMap((text) => text.match(FILE_NAME) ?? [])
    .flatMap((printed): Tie | [] => {
      const location = locate(printed, null);
      const file = isProjectPath(location.path) ? index.find(location) : undefined;
      if (!file || framed.has(file)) return [];
      if (failure.type !== 'test' && isCheck(account) && failure.locations.length === 0)
        return { kind: 'named-by-check', file, line: null, firm: true };
      const isSuspect = changesCode(file) || roleOfFile(file) === 'docs';
      return isSuspect ? { kind: 'named-file', file, line: null, firm: !account.isAssertion } : [];
    });
}

/** A path alone, or as `git status` and formatters list it. */
function isListEntry(line: string): boolean {
  return /^\s*(?:(?:[-*M?]{1,2}|modified:|Fixing|(?:[Ww]ould )?reformat(?:ted|:)?|\[warn\]) +)?\S{1,300}$/.test(line);
}
