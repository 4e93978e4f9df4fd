import { memoised } from '../../../base/collections.js';
import type { ChangedFile } from '../../../diff/change.js';
import { codeHunksOf, roleOfFile } from '../../../diff/source/code-hunks.js';
import { scopesOf } from '../../../diff/source/code-lines.js';
import { declaredName } from '../../../diff/source/declarations.js';
import { subjectOf } from '../../../diff/source/file-names.js';
import { fileName, roleOf } from '../../../text/paths.js';
import type { Account } from '../account.js';
import { isDistinctive } from '../ties/name-patterns.js';
import { termsOf } from './failure-terms.js';
import { isCommonWord, termsIn } from './terms.js';

const MOST_LINES = 2_000;
const IDENTIFIER = /[A-Za-z_$][\w$]*/g;
export const STRING = /(["'`])((?:\\.|(?!\1)[^\\])*)\1/g;
/** What markup shows between its tags. */
const SHOWN_TEXT = /(?<=[\w"'/]>)[^<>{}()=]+(?=<|$)|^[\p{L}][\p{L}',.!?]*(?: [\p{L}',.!?]+){3,}$/gu;
const SETTING = /^[-<\s"']*([\w.-]+)["']?\s*[:=>]/;

export const stringsIn = (code: string): string[] => [...code.matchAll(STRING)].flatMap(([, , inside]) => inside || []);

/** A file's own name, the identifiers on its changed lines and the functions around them, and its changed strings. */
const namesIn = memoised((file: ChangedFile) => {
  const lines = codeHunksOf(file)
    .flatMap(({ changed }) => changed)
    .slice(0, MOST_LINES);
  const code = lines.flatMap((line) => [
    roleOfFile(file) === 'config'
      ? (SETTING.exec(line.text)?.[1] ?? '')
      : line.text.replace(STRING, '""').replace(SHOWN_TEXT, ''),
    ...scopesOf(line).flatMap((scope) => declaredName(scope.code) ?? []),
  ]);
  const names = [...new Set(code.join(' ').match(IDENTIFIER))].filter((name) => !isCommonWord(name));
  const strings = lines.flatMap(({ text }) => stringsIn(text));
  return {
    names: new Set(names),
    terms: new Set([subjectOf(file.path), ...names].flatMap(termsIn)),
    phrases: strings.filter((text) => /\w \w/.test(text) || isDistinctive(text)),
  };
});

/** Whether the failure speaks of the changed code itself, and does not merely have a word that one of its strings has too. */
export function sharesIdentifier(account: Account, file: ChangedFile): boolean {
  // One test's text cannot break another. The failing test's own file is judged by where it was edited.
  if (roleOf(fileName(file.path)) === 'test' && !/helper|conftest/.test(file.path)) return false;
  const { names, terms, phrases } = namesIn(file);
  const told = [account.failure.message, ...account.failure.detail.lines].join('\n');
  // The lines around a failure hold all sorts of words, so there only a whole name that is written as code counts.
  const printed = account.lines.join('\n').match(/[A-Za-z_$][\w$]*\(?/g) ?? [];
  return (
    [...termsOf(account)].some(([term, part]) => part !== 'excerpt' && terms.has(term) && !isCommonWord(term)) ||
    printed.some((name) =>
      name.endsWith('(') ? names.has(name.slice(0, -1)) : isDistinctive(name) && names.has(name),
    ) ||
    phrases.some((phrase) => told.includes(phrase))
  );
}
