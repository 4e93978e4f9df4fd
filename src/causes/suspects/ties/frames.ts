import { bestOf } from '../../../base/collections.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import {
  addedLinesOf,
  changesCode,
  codeHunkAt,
  distanceToCode,
  isChangedLine,
  roleOfFile,
} from '../../../diff/source/code-hunks.js';
import { quoted } from '../../../text/words.js';
import type { Account } from '../account.js';
import { explains } from './test-edits.js';
import type { Tie } from './tie.js';

/** A frame in a changed file counts half for being there, and up to half for being near the change: a quarter at this many lines. */
const NEAR_LINES = 15;

/** The stack frames, or the place of a finding, that are in changed files. */
export function frames(account: Account, index: ChangeIndex): Tie[] {
  const { locations, type } = account.failure;
  return locations.flatMap((location, depth): Tie | [] => {
    const file = index.find(location);
    const { line } = location;
    if (!file) return [];
    // Taking out a `# type: ignore` changes only a comment, and brings a finding on that very line.
    const isOnEditedLine = type === 'diagnostic' && line !== null && addedLinesOf(file).has(line);
    const isTest = roleOfFile(file) === 'test' && type === 'test';
    const hunk = line === null ? undefined : codeHunkAt(file, line);
    const edit = isTest && line !== null ? addedLinesOf(file).get(line) : undefined;
    const isHarmless = edit && hunk && explains(edit, hunk, edit.number, account) === false;
    if (line !== null && !isHarmless && (isChangedLine(file, line) || (isOnEditedLine && account.isCheck))) {
      if (depth > 0) return { kind: 'frame-on-changed-line', file, line, firm: true };
      const proof = `${quoted(`${index.place(file, line).path}:${line}`)} was changed here`;
      return { kind: 'innermost-on-changed-line', file, line, proof };
    }
    // A compiler often reports in one file what was broken in another. A linter's finding is about the file that it names.
    const isAboutFile = depth === 0 && account.isCheck;
    const isWhole = isAboutFile && (line === null || account.judgesWholeFiles);
    const finding = isWhole ? 'file' : isAboutFile || (depth === 0 && type === 'diagnostic') ? 'line' : undefined;
    if (isAboutFile || isOnEditedLine) return { kind: 'named-by-check', file, line, firm: true, finding };
    if (line === null)
      return type === 'test' || !changesCode(file) ? [] : { kind: 'named-file', file, line, firm: true };
    // The hunk may well be in the next test. What the edits to the failing test's file can explain is asked elsewhere.
    const onlyRanks = isTest && account.testFile !== undefined && index.find({ path: account.testFile }) === file;
    if (hunk && isTest) return { kind: 'test-frame-in-file', file, line, firm: !account.isInfrastructure, onlyRanks };
    if (hunk) {
      const nearest = bestOf(hunk.changed, (each) => -Math.abs(each.number - line) + Number(each.sign === '+') / 2);
      return { kind: 'frame-in-hunk', file, line: nearest?.number ?? line, firm: true, finding };
    }
    if (!changesCode(file)) return [];
    const kind = isTest ? 'test-frame-in-file' : 'frame-in-file';
    return {
      kind,
      file,
      line,
      finding,
      onlyRanks,
      strength: 0.5 + (0.5 * NEAR_LINES) / (NEAR_LINES + distanceToCode(file, line)),
    };
  });
}
