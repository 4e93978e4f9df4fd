import { memoised, surplus, uniqueBy } from '../../../base/collections.js';
import { type Line, type Sign, scopesOf } from '../../../diff/source/code-lines.js';
import { definedName } from '../../../diff/source/declarations.js';
import { routeIn } from '../api/routes.js';
import { isImport, ownerOf, runOf } from '../surroundings.js';
import type { WholeChange } from '../whole-change.js';
import { CONDITION, GUARD, OWNERSHIP, PROTECTION, QUESTION, REFUSAL } from './vocabulary.js';

export type CheckKind = 'guard' | 'protection' | 'ownership' | 'question' | 'refusal';

/** An access check on an added or removed line. */
export interface Check {
  kind: CheckKind;
  /** As it is written, or empty for an ownership check or a refusal. */
  name: string;
  /** Its name and the rights that it asks for, however they are spelled. Checks with one key are the same check. */
  key: string;
  line: Line;
}

export const CHECK_PATTERNS: ReadonlyArray<readonly [CheckKind, RegExp]> = [
  ['guard', GUARD],
  ['protection', PROTECTION],
  ['ownership', OWNERSHIP],
  ['question', QUESTION],
  ['refusal', REFUSAL],
];

/** A quoted name, a symbol or a constant. */
const RIGHT = /['"]([\w:.,-]{2,60})['"]|(?<![\w:]):(\w{2,40})|(?:\.|::)([A-Z]\w{1,60})\b(?![.(:])/g;
const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

function keyOf(kind: CheckKind, name: string, text: string): string {
  if (!name || kind === 'protection') return letters(name) || kind;
  const rest = text.slice(text.indexOf(name) + name.length);
  const rights = /^[(= ]/.test(rest) ? [...(rest.split(')', 1)[0] ?? '').matchAll(RIGHT)] : [];
  return [name, ...rights.map((match) => match.slice(1).join(''))].map(letters).join(' ');
}

const LOGS = /^(?:s?log|_?logger|console|Log)(?:\.|::)/;
const QUERY = /\b(?:filter|get|get_object_or_404|get_list_or_404|Q)\(/;
const LISTS_NAMES = /^(?:const|let|var) \{|^(?:module\.)?exports\b/;
/** `if (user == null) return Unauthorized()` guards against a missing record, and not against a user. */
const MISSING = /== ?(?:null|nil)|is (?:null|None)|err ?!= ?nil/;

/** An import or an export that spans lines. Rust passes no middleware by name, so there any bare list is one. */
function isInListOfNames(line: Line): boolean {
  if (line.file.path.endsWith('.rs') && !line.text.includes(': ')) return true;
  const outermost = scopesOf(line).at(-1)?.text ?? '';
  return /^[\w, ]{1,200}$/.test(line.text) && (isImport(outermost) || LISTS_NAMES.test(outermost));
}

/** Whether a line only names a check, or uses its words for something else. */
function isMention(kind: CheckKind, line: Line): boolean {
  const { text, hunk, at } = line;
  if (isImport(text) || LOGS.test(text) || LISTS_NAMES.test(text)) return true;
  if (!text.includes('(') && isInListOfNames(line)) return true;
  // Any function may take `user=request.user`. Only a query is limited by it.
  if (/=(?:self\.)?request\.user/.test(text) && kind === 'ownership')
    return !QUERY.test(text + (line.within?.text ?? ''));
  if (kind === 'refusal') return MISSING.test(text + hunk.lines[at - 1]);
  return (kind === 'question' || (kind === 'ownership' && /[!=]=/.test(text))) && !CONDITION.test(text);
}

/** A line may hold several, as a chain of middleware does. */
function namesIn(text: string, pattern: RegExp): string[] {
  const isInAMessage = (index: number): boolean =>
    pattern === GUARD && text[index] !== '/' && (text.slice(0, index).match(/["']/g)?.length ?? 0) % 2 === 1;
  const names = [...text.matchAll(everyMatch(pattern))].flatMap((match) =>
    isInAMessage(match.index) ? [] : [match.slice(1).find(Boolean) ?? ''],
  );
  return [...new Set(names)].filter((name) => name.replace(/[?!]$/, '') !== definedName(text));
}

const everyMatch = memoised((pattern: RegExp) => new RegExp(pattern, 'g'));

function checksOf(change: WholeChange, sign: Sign): Check[] {
  return change.in('code').flatMap((edit) =>
    uniqueBy(
      CHECK_PATTERNS.flatMap(([kind, pattern]) =>
        edit
          .matching(sign, pattern)
          .filter((line) => !isMention(kind, line))
          .flatMap((line) =>
            namesIn(line.text, pattern).map((name) => ({ kind, name, key: keyOf(kind, name, line.text), line })),
          ),
      ),
      ({ name, line }) => `${name} ${line.hunk.newStart} ${line.at}`,
    ),
  );
}

/** Whether a line comes or goes with the whole of the function, route or file that it guards. */
export function isAlongWithItsCode(line: Line): boolean {
  const { status } = line.file;
  if (status === 'added' || status === 'removed') return true;
  const run = runOf(line);
  const [own, opposite] = line.sign === '+' ? [run['+'], run['-']] : [run['-'], run['+']];
  // A guard as an argument of a route, or on one of its later lines.
  const parent = scopesOf(line).find(({ text }) => routeIn(text));
  const route = routeIn(line.text) ?? (parent?.sign === line.sign ? routeIn(parent.text) : undefined);
  if (route) return !opposite.some(({ text }) => routeIn(text)?.path === route.path);
  return ownerOf(line)?.alongWithIt || own.length - opposite.length > LONGEST_CHECK;
}

/** A run of more lines than this is a feature, and a check in it belongs to that feature. */
const LONGEST_CHECK = 12;

export interface Balance {
  /** Gone from code that stays, and turning up nowhere else. */
  lost: Check[];
  /** New in code that was there before. */
  gained: Check[];
  /** On an added line and not merely restated there. Moved checks, and those of new code, are included. */
  added: Check[];
}

export const balanceOf = memoised((change: WholeChange): Balance => {
  const [before, after] = [checksOf(change, '-'), checksOf(change, '+')];
  // A check that stays where it was cancels out first, so that the one left over is the one that really went.
  const inPlace = ({ key, line }: Check): string => `${key} ${line.file.path} ${line.hunk.newStart}`;
  const [removed, added] = [surplus(before, after, inPlace), surplus(after, before, inPlace)];
  const net = (these: Check[], those: Check[]): Check[] => {
    // The refusal under a condition is part of that check.
    const named = new Set(these.flatMap(({ kind, line }) => (kind === 'refusal' ? [] : [line.hunk])));
    return surplus(these, those, ({ key }) => key).filter(
      ({ kind, line }) => !(kind === 'refusal' && named.has(line.hunk)) && !isAlongWithItsCode(line),
    );
  };
  return { lost: net(removed, added), gained: net(added, removed), added };
});
