import { groupBy, memoised, uniqueBy } from '../../../../base/collections.js';
import { routeIn } from '../api/routes.js';
import { captured, type Detector, type Finding, findingAt, named, perFile } from '../detector.js';
import { type Line, textOf } from '../edit.js';
import { isImport, ownerOf, parentsOf } from '../surroundings.js';
import { surplus, type WholeChange } from '../whole-change.js';
import { balanceOf, CHECK_PATTERNS, type Check, isAlongWithItsCode } from './checks.js';
import { EXEMPTION, GRANT, UNSAFE_SETTING } from './vocabulary.js';

const PRIVILEGED = /admin|owner|staff|superuser|elevat|manage|moderator|write/;
const ANY_USER = /^(?:authorize|auth|authenticated|isauthenticated|loginrequired\w{0,5}|require(?:login|auth|user))$|read|view/;

function nameOf({ kind, name }: Check): string {
  return name ? named(name) : kind === 'ownership' ? 'an ownership check' : 'an access check';
}

/** " from `destroy`", where the hunk shows what a line guards. */
function where(preposition: string, line: Line): string {
  const name = routeIn(line.text)?.path ?? ownerOf(line)?.name;
  return name ? ` ${preposition} ${named(name)}` : '';
}

const onePerFile = (findings: Finding[]): Finding[] => uniqueBy(findings, ({ file }) => file);

/** What became of each lost check: `gone` where nothing in the change can have taken its place. */
const lossesOf = memoised((change: WholeChange): Record<'gone' | 'changed', Finding[]> => {
  const { lost, gained, added } = balanceOf(change);
  const gainedIn = groupBy(gained, ({ line }) => line.hunk);
  const addedNames = new Set(added.map(({ name }) => name));
  const losses: Record<'gone' | 'changed', Finding[]> = { gone: [], changed: [] };
  for (const check of lost) {
    const { kind, key, name, line } = check;
    const successor = gainedIn.get(line.hunk)?.find((each) => Math.abs(each.line.at - line.at) < 8);
    if (successor) {
      const isLooser = PRIVILEGED.test(key) && !PRIVILEGED.test(successor.key) && ANY_USER.test(successor.key);
      const text =
        name === successor.name
          ? `${isLooser ? 'loosens' : 'changes'} ${nameOf(check)}`
          : `replaces ${nameOf(check)} with ${isLooser ? 'the looser ' : ''}${nameOf(successor)}`;
      losses[isLooser && lost.length <= 3 ? 'gone' : 'changed'].push(findingAt(successor.line, text + where('on', successor.line)));
    } else if (!name || !addedNames.has(name)) {
      const rivals = added.filter((each) => (each.kind === 'protection') === (kind === 'protection'));
      const isSure = rivals.length === 0 && (kind === 'guard' || kind === 'protection' || refuses(check));
      losses[isSure ? 'gone' : 'changed'].push(findingAt(line, `removes ${nameOf(check)}${where('from', line)}`));
    }
  }
  return losses;
});

/** Whether a removed condition stopped the request, and did not merely choose what to show. */
function refuses({ kind, line: { hunk, at, text } }: Check): boolean {
  if (kind === 'refusal') return false;
  const isNegative = /[ (]!(?!=)|!=|\b(?:not|unless|abort_unless|cannot|cant)\b/.test(text);
  const stops = hunk.lines.slice(at, at + 4).some((raw) => /\b(?:return|raise|throw|abort\w{0,7}|err!|head|redirect_to)\b/.test(raw));
  return (isNegative && stops) || (kind === 'ownership' && /request\.user|current_user|req\.user|auth\(|Auth::/.test(text) && hunk.lines.length < 12);
}

function switchedOff(change: WholeChange, pattern: RegExp): Array<{ line: Line; name: string }> {
  const side = (sign: '+' | '-') =>
    change
      .matching(sign, pattern, 'code')
      .filter(({ text }) => !isImport(text))
      .map((line) => ({ line, name: captured(pattern, line.text) ?? '' }));
  return surplus(side('+'), side('-'), ({ name }) => name);
}

const isOptional = (line: Line): boolean =>
  [line.text, ...parentsOf(line).map(textOf)].some((text) => /\b(?:if|unless|else|case)\b| \? /.test(text));

export const ACCESS: Detector[] = [
  {
    code: 'access_control',
    topic: 'access',
    floor: 'high',
    scans: { code: [...CHECK_PATTERNS.map(([, pattern]) => pattern), EXEMPTION, UNSAFE_SETTING, GRANT] },
    find: (change) =>
      onePerFile([
        ...lossesOf(change).gone,
        // A new endpoint that is public from the start, and a setting that a user must turn on, are usually meant.
        ...switchedOff(change, EXEMPTION).map(({ line, name }) =>
          findingAt(line, `skips an access check with ${named(name)}${where('on', line)}`, isAlongWithItsCode(line) ? 'medium' : undefined),
        ),
        ...switchedOff(change, UNSAFE_SETTING).map(({ line, name }) =>
          findingAt(line, `turns a security check off with ${named(name)}`, isOptional(line) ? 'medium' : undefined),
        ),
      ]),
  },
  {
    code: 'access_changed',
    topic: 'access',
    floor: 'medium',
    find(change) {
      const grants = (sign: '+' | '-') =>
        change.matching(sign, GRANT, 'code').map((line) => ({ line, name: captured(GRANT, line.text) ?? '' }));
      const net = (sign: '+' | '-') =>
        surplus(grants(sign), grants(sign === '+' ? '-' : '+'), ({ name }) => name).filter(({ line }) => !isAlongWithItsCode(line));
      return onePerFile([
        ...lossesOf(change).changed,
        ...perFile(net('+'), (names) => `grants ${names}`),
        ...perFile(net('-'), (names) => `withdraws ${names}`),
      ]);
    },
  },
  {
    code: 'access_added',
    topic: 'access',
    floor: null,
    find(change) {
      const { lost, gained } = balanceOf(change);
      const replaced = new Set(lost.map(({ line }) => line.hunk));
      return onePerFile(
        gained
          .filter(({ line }) => !replaced.has(line.hunk))
          .map((check) => findingAt(check.line, `adds ${check.name && 'the check '}${nameOf(check)}${where('to', check.line)}`)),
      );
    },
  },
];
