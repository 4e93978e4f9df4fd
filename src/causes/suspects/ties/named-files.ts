import type { ChangeIndex } from '../../../diff/change-index.js';
import { changesCode, roleOfFile } from '../../../diff/source/code-hunks.js';
import { isProjectPath, locate } from '../../../failure/frames.js';
import type { Account } from '../account.js';
import type { Tie } from './tie.js';

const FILE_NAME = /(?<![\w@./\\-])[\w@./\\-]{1,300}\.[A-Za-z]\w{0,9}/g;
/** A path on a line of its own, bare or as `git status` and formatters list it. */
const LIST_ENTRY =
  /^ {0,8}(?:(?:[-*M?]{1,2}|-->|modified:|Fixing|(?:[Ww]ould )?reformat(?:ted|:)?|\[warn\]) {1,8})?([^\s:]{1,300})(?::(\d{1,7})(?::\d{1,5})?)?$/;

/** The changed files that a message names with no line, and those that a check lists beside its message. */
export function namedFiles(account: Account, index: ChangeIndex): Tie[] {
  const { failure, isCheck, isAssertion, isInfrastructure, isAboutCoverage } = account;
  // A download that fails may mention the manifest that asked for it.
  if (isInfrastructure) return [];
  const mayList = isCheck && failure.type === 'error' && !isAboutCoverage;
  const listed = (mayList ? (failure.excerpts[0]?.lines ?? []) : []).flatMap((text) => {
    const [, path, line] = LIST_ENTRY.exec(text) ?? [];
    return path ? locate(path, line ? Number(line) : null) : [];
  });
  const inMessage = (failure.message.match(FILE_NAME) ?? []).map((path) => locate(path, null));
  const framed = new Set(failure.locations.map((location) => index.find(location)));
  return [...inMessage, ...listed].flatMap((location, at): Tie | [] => {
    const file = isProjectPath(location.path) ? index.find(location) : undefined;
    if (!file || framed.has(file)) return [];
    // A finding that has a place of its own only mentions other files.
    if (at >= inMessage.length || (isCheck && failure.locations.length === 0)) {
      const finding = location.line === null || account.judgesWholeFiles ? 'file' : 'line';
      return { kind: 'named-by-check', file, line: location.line, firm: true, finding };
    }
    const isSuspect = changesCode(file) || (roleOfFile(file) === 'docs' && !isAssertion);
    return isSuspect ? { kind: 'named-file', file, line: null, firm: !isAssertion } : [];
  });
}
