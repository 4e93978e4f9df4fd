import { memoised } from '../../../../base/collections.js';
import { routeIn } from '../api/routes.js';
import { captured } from '../detector.js';
import { type Line, type Sign, textOf } from '../edit.js';
import { definedIn, isImport, ownerOf, parentsOf, runOf } from '../surroundings.js';
import { surplus, type WholeChange } from '../whole-change.js';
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

function checksOf(change: WholeChange, sign: Sign): Check[] {
  return change.in('code').flatMap((edit) => {
    const taken = new Set<string>();
    return CHECK_PATTERNS.flatMap(([kind, pattern]) =>
      edit.matching(sign, pattern).flatMap((line) => {
        const { text } = line;
        const name = captured(pattern, text) ?? '';
        if (taken.has(text + line.number) || isImport(text) || (name && definedIn(text) === name)) return [];
        if (/^[\w, ]{1,200},$/.test(text) && isImport(textOf(parentsOf(line)[0] ?? ` ${line.hunk.heading}`))) return [];
        if (kind === 'question' && !CONDITION.test(text)) return [];
        taken.add(text + line.number);
        return [{ kind, name, key: keyOf(kind, name, text), line }];
      }),
    );
  });
}

/** Whether a line comes or goes with the whole of the function, route or file that it guards. */
export function isAlongWithItsCode(line: Line): boolean {
  const { status } = line.file;
  if (status === 'added' || status === 'removed') return true;
  const run = runOf(line);
  const [own, opposite] = line.sign === '+' ? [run['+'], run['-']] : [run['-'], run['+']];
  // A guard as an argument of a route, or on one of its later lines.
  const parent = parentsOf(line).find((raw) => routeIn(textOf(raw)));
  const route = routeIn(line.text) ?? (parent?.[0] === line.sign ? routeIn(textOf(parent)) : undefined);
  if (route) return !opposite.some((text) => routeIn(text)?.path === route.path);
  return ownerOf(line)?.alongWithIt || own.length - opposite.length > LONGEST_CHECK;
}

/** A run of more lines than this is a feature, and a check in it belongs to that feature. */
const LONGEST_CHECK = 12;

export interface Balance {
  /** Gone from code that stays, and turning up nowhere else. */
  lost: Check[];
  /** New in code that was there before. */
  gained: Check[];
  /** Every check on an added line, moved ones and those of new code included. */
  added: Check[];
}

export const balanceOf = memoised((change: WholeChange): Balance => {
  const [removed, added] = [checksOf(change, '-'), checksOf(change, '+')];
  const net = (these: Check[], those: Check[]): Check[] => {
    // A check that stays where it was cancels out first, so that the one left over is the one that really went.
    const inPlace = ({ key, line }: Check): string => `${key} ${line.file.path} ${line.hunk.newStart}`;
    const left = surplus(surplus(these, those, inPlace), surplus(those, these, inPlace), ({ key }) => key);
    return left.filter(({ line }) => !isAlongWithItsCode(line));
  };
  return { lost: net(removed, added), gained: net(added, removed), added };
});
