import { groupBy, memoised, sumOf } from '../../../base/collections.js';
import type { Named } from '../../../diff/source/code-lines.js';
import { type Line, type Sign, scopesOf } from '../../../diff/source/code-lines.js';
import { routeIn, routesMovedToPost } from '../api/routes.js';
import { type Detector, type Finding, findingAt, named, perFile } from '../detector.js';
import { around, isImport, ownerOf, runOf } from '../surroundings.js';
import { type WholeChange, wordsIn } from '../whole-change.js';
import { balanceOf, CHECK_PATTERNS, type Check, isAlongWithItsCode } from './checks.js';
import { ANY_ORIGIN, CONDITION, EXEMPTION, GRANT, UNSAFE_SETTING } from './vocabulary.js';

const PRIVILEGED = /admin|owner|staff|superuser|elevat|manage|moderator|write/;
const ANY_USER =
  /^(?:authorize|auth|authenticated|isauthenticated|loginrequired\w{0,5}|require(?:login|auth|user))$|read|view/;

/** A change that removes more code than this is a rework, where a check mostly lives on in a form that we do not know. */
const MOST_REMOVED_LINES = 80;
const HOLDS_CHECKS = /middleware|filter|interceptor|polic(?:y|ies)|guard|permission|auth(?!or(?!i))/i;
const STOPS = /\b(?:return|raise|throw|abort\w{0,7}|err!|head|redirect_to)\b/;

function nameOf({ kind, name }: Check): string {
  return name ? named(name) : kind === 'ownership' ? 'an ownership check' : 'an access check';
}

/** " from `destroy`", where the hunk shows what a line guards. */
function where(preposition: string, line: Line): string {
  const name = routeIn(line.text)?.path ?? ownerOf(line)?.name;
  return name ? ` ${preposition} ${named(name)}` : '';
}

/** A new middleware or policy file, where a check may now live under a name of the project's own. */
const addsAHomeForChecks = memoised((change: WholeChange): boolean =>
  change.in('code').some(({ file }) => file.status === 'added' && HOLDS_CHECKS.test(file.path)),
);

/** What became of each lost check: `gone` where nothing in the change can have taken its place. */
const lossesOf = memoised((change: WholeChange): Record<'gone' | 'changed', Finding[]> => {
  const { lost, gained, added } = balanceOf(change);
  const gainedIn = groupBy(gained, ({ line }) => line.hunk);
  const addedNames = new Set(added.map(({ name }) => name));
  const addedKinds = new Set(added.map(({ kind }) => kind));
  const isRework = sumOf(change.in('code'), ({ file }) => file.deleted) > MOST_REMOVED_LINES;
  const losses: Record<'gone' | 'changed', Finding[]> = { gone: [], changed: [] };
  for (const check of lost) {
    const { kind, key, name, line } = check;
    const successor = gainedIn
      .get(line.hunk)
      ?.slice(0, 50)
      .find((each) => Math.abs(each.line.at - line.at) < 8);
    if (successor) {
      const isLooser = PRIVILEGED.test(key) && !PRIVILEGED.test(successor.key) && ANY_USER.test(successor.key);
      const text =
        name === successor.name
          ? `${isLooser ? 'loosens' : 'changes'} ${nameOf(check)}`
          : `replaces ${nameOf(check)} with ${isLooser ? 'the looser ' : ''}${nameOf(successor)}`;
      losses[isLooser && lost.length <= 3 ? 'gone' : 'changed'].push(
        findingAt(successor.line, text + where('on', successor.line)),
      );
    } else if (!name || !addedNames.has(name)) {
      const hasRival =
        addedKinds.has(kind) || (kind !== 'protection' && addedKinds.size > Number(addedKinds.has('protection')));
      const isSure =
        !hasRival && !isRework && !addsAHomeForChecks(change) && isOnlyRemoved(line) && stopsRequests(check);
      losses[isSure ? 'gone' : 'changed'].push(findingAt(line, `removes ${nameOf(check)}${where('from', line)}`));
    }
  }
  return losses;
});

/** Whether nothing stands in the line's place that could be the same check under a name that we do not know. */
function isOnlyRemoved(line: Line): boolean {
  const run = runOf(line);
  const before = new Set(run['-'].flatMap(({ text }) => wordsIn(text)));
  const after = run['+'].map(({ text }) => text).join('\n');
  const newWords = [...new Set(wordsIn(after))].filter((word) => !before.has(word));
  const isCalled = (word: string): boolean =>
    !/^(?:get|find)/i.test(word) && (after.includes(`${word}(`) || after.includes(`@${word}`));
  // An argument of a call that goes as a whole, such as a route that is declared over several lines.
  const goesWithItsCall = line.within?.sign === '-' && line.within.text.endsWith('(') && run['-'].length > 4;
  return !goesWithItsCall && newWords.length <= 2 && !newWords.some(isCalled);
}

/** Whether a check turned requests away, and did not merely choose what to show. */
function stopsRequests({ kind, line }: Check): boolean {
  const { text } = line;
  if (kind === 'guard' || kind === 'protection') return true;
  if (kind === 'ownership' && !CONDITION.test(text))
    return /request\.user|current_user|req\.user|auth\(|Auth::/.test(text) && runOf(line)['-'].length <= 2;
  const isNegative = /[ (]!(?!=)|!=|\b(?:not|unless|abort_unless|cannot|cant|denies)\b/.test(text);
  return kind !== 'refusal' && isNegative && around(line, 0, 3).some((each) => STOPS.test(each.text));
}

const switchedOff = (change: WholeChange, pattern: RegExp): Named[] =>
  change.net('+', pattern, 'code').filter(({ line }) => !isImport(line.text));

const isOptional = (line: Line): boolean =>
  [line, ...scopesOf(line)].some(({ text }) => /\b(?:if|unless|else|case)\b| \? /.test(text));

export const ACCESS: Detector[] = [
  {
    code: 'access_control',
    topic: 'access',
    floor: 'high',
    scans: { code: [...CHECK_PATTERNS.map(([, pattern]) => pattern), EXEMPTION, UNSAFE_SETTING, GRANT] },
    find: (change) => [
      ...lossesOf(change).gone,
      // An exemption is usually meant where the endpoint is new, or where the change also adds the check.
      ...switchedOff(change, EXEMPTION).map(({ line, name }) =>
        findingAt(
          line,
          `skips an access check with ${named(name)}${where('on', line)}`,
          isAlongWithItsCode(line) || balanceOf(change).added.length > 0 || addsAHomeForChecks(change)
            ? 'medium'
            : undefined,
        ),
      ),
      // One that a user must ask for is less alarming, and no news if they could ask before.
      ...switchedOff(change, UNSAFE_SETTING)
        .filter(({ line, name }) => !(isOptional(line) && change.hasWord('-', name)))
        .map(({ line, name }) =>
          findingAt(line, `turns a security check off with ${named(name)}`, isOptional(line) ? 'medium' : undefined),
        ),
    ],
  },
  {
    code: 'access_changed',
    topic: 'access',
    floor: 'medium',
    scans: { code: [ANY_ORIGIN] },
    find(change) {
      const net = (sign: Sign) => change.net(sign, GRANT, 'code').filter(({ line }) => !isAlongWithItsCode(line));
      return [
        ...lossesOf(change).changed,
        ...switchedOff(change, ANY_ORIGIN).map(({ line }) => findingAt(line, 'allows requests from any origin')),
        ...perFile(net('+'), (names) => `grants ${names}`),
        ...perFile(net('-'), (names) => `withdraws ${names}`),
      ];
    },
  },
  {
    code: 'access_added',
    topic: 'access',
    floor: null,
    find(change) {
      const { lost, gained } = balanceOf(change);
      const replaced = new Set(lost.map(({ line }) => line.hunk));
      // A new query for the user's own records is a feature. An old one that gains the condition is a fix.
      const isNewQuery = ({ kind, line }: Check): boolean =>
        kind === 'ownership' &&
        !CONDITION.test(line.text) &&
        runOf(line)['-'].length === 0 &&
        runOf(line)['+'].length > 2;
      return [
        ...gained
          .filter((check) => !replaced.has(check.line.hunk) && !isNewQuery(check))
          .map((check) =>
            findingAt(check.line, `adds ${check.name && 'the check '}${nameOf(check)}${where('to', check.line)}`),
          ),
        ...perFile(routesMovedToPost(change), (names) => `moves ${names} from GET to POST, which a link cannot forge`),
      ];
    },
  },
];
