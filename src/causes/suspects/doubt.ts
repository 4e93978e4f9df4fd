import type { ChangedFile } from '../../diff/change.js';
import type { ChangeIndex } from '../../diff/change-index.js';
import { addedLinesOf } from '../../diff/source/code-hunks.js';
import type { Location } from '../../failure/frames.js';
import { folderBefore } from '../../failure/same-file.js';
import { fileName } from '../../text/paths.js';
import type { Account } from './account.js';

const IN_EVERY_PACKAGE =
  /^(?:index|main|mod|lib|app|utils?|helpers?|types|config|constants|setup|conftest|__init__|package|tsconfig|readme)[._]/i;
const ONE_OF_SEVERAL = /(?:^|\/)(?:packages|apps|crates|services|libs|modules|plugins)\/[^/]+$/;
const CHOOSES_A_PACKAGE = /\bcd |--(?:filter|workspace|prefix|cwd|dir)[ =]|\byarn workspace /;
const SHORTEST_QUOTE = 12;

/** The changed files whose paths only end like one that the failure printed, and that may well be its namesakes. */
export function doubtedFiles(account: Account, index: ChangeIndex): Set<ChangedFile> {
  const { failure, testFile } = account;
  const places = [...failure.locations, ...(testFile ? [{ path: testFile, line: null }] : [])];
  const found = places.flatMap((place) => {
    const file = index.find(place);
    return file ? { file, isSure: isSure(place, file, account) } : [];
  });
  const sure = new Set(found.flatMap(({ file, isSure }) => (isSure ? file : [])));
  return new Set(found.flatMap(({ file }) => (sure.has(file) ? [] : file)));
}

function isSure({ path, line, rooted }: Location, file: ChangedFile, { failure, lines }: Account): boolean {
  const quote = addedLinesOf(file).get(line ?? 0)?.text ?? '';
  if (path === file.path || (quote.length >= SHORTEST_QUOTE && lines.some((each) => each.includes(quote)))) return true;
  const isCommon = IN_EVERY_PACKAGE.test(fileName(path));
  const folder = folderBefore(file.path, path);
  // What comes before the changed file's path is a folder that the repository was checked out into, or else a package.
  if (folder === null) return !(rooted && isCommon);
  const step = `${failure.clues?.step} ${failure.clues?.command}`;
  const words = [step, failure.test?.name, ...lines].join(' ').split(/[^\w.-]+/);
  const name = fileName(folder);
  if (name !== 'src' && words.includes(name)) return true;
  // Among several packages, an uncommon name and a changed line seldom both agree by chance.
  return (
    !isCommon &&
    (quote !== '' || !ONE_OF_SEVERAL.test(folder)) &&
    !(CHOOSES_A_PACKAGE.test(step) && !step.includes(folder.split('/')[0] ?? ''))
  );
}
