import { surplus } from '../../../base/collections.js';
import type { Named } from '../../../diff/source/code-lines.js';
import { indentOf, type Line, type Sign, scopesOf, sideOf } from '../../../diff/source/code-lines.js';
import { anyOf, type Detector, type Finding, findingAt, named, perFile } from '../detector.js';
import type { Edit } from '../edit.js';
import { captured } from '../edit.js';
import type { WholeChange } from '../whole-change.js';

const WRITES =
  /(?<![\w-])(actions|attestations|checks|contents|deployments|discussions|id-token|issues|packages|pages|pull-requests|repository-projects|security-events|statuses): {1,9}["']?write\b/;
const WRITES_ALL = /^permissions: {1,9}["']?write-all/;
const PERMISSIONS = /^permissions:/;
const READS_ONLY = /^(?:contents: read|permissions: (?:\{\}|read-all))/;
const HARDENS = /\bharden|\b(?:explicit|minimal|least|limit|restrict|narrow)\w{0,3} .{0,30}(?:permissions|privilege)/i;
/** With these, a workflow can change the code or what is published. */
const REACHES_THE_CODE = /^(?:contents|packages|actions|id-token)$/;
const SECRET = /\bsecrets\.(?!GITHUB_TOKEN\b|github_token\b)(\w{1,80})|^secrets: (inherit)/;
/** These run with the repository's secrets on an event that anyone can cause. */
const PRIVILEGED_TRIGGER =
  /^(?:["']?on["']?: .{0,80}?|- )?\b(pull_request_target|workflow_run|issue_comment)(?:[:,\]]|$)/;
const UNTRUSTED_TEXT =
  /\$\{\{ {0,9}(?:toJSON\()?(github\.head_ref|github\.event\.(?:(?:issue|pull_request|discussion|comment|review|review_comment)\.(?:title|body)|pull_request\.head\.(?:ref|label)|(?:workflow_run\.)?(?:head_commit|commits\S{1,9})\.(?:message|author\.(?:name|email))|workflow_run\.(?:head_branch|display_title)))\)? {0,9}(?:\}\}|\|\|)/;
const SCRIPT = /^(?:- )?(?:run|script):/;
const KEY = /^(?:- )?[\w-]{1,60}:(?: |$)/;
const HEAD_CHECKOUT = anyOf(
  /^ref: .{0,80}(?:pull_request\.head\.(?:sha|ref)|github\.head_ref|refs\/pull\/|workflow_run\.head_(?:sha|branch))/,
  /\bgh pr checkout\b|\bgit (?:checkout|fetch) .{0,80}(?:pull_request\.head\.|\bpull\/)/,
);
const ACTION = /\buses: ["']?([\w./-]{1,120})@([\w./-]{1,60})/;

/** What a workflow has that it had not before, and that no other workflow in the change gave up. */
function newIn(change: WholeChange, pattern: RegExp): Named[] {
  const given = new Set(change.named('-', pattern, 'workflow').map(({ name }) => name));
  return change.named('+', pattern, 'workflow').filter(({ name }) => !given.has(name));
}

function widerPermissions(edit: Edit, change: WholeChange): Finding[] {
  if (edit.matching('-', WRITES_ALL).length > 0) return [];
  const [everything] = edit.matching('+', WRITES_ALL);
  if (everything) return [findingAt(everything, `gives a workflow ${named('write-all')}`)];

  const [stated, unstated] = [edit.matching('+', PERMISSIONS), edit.matching('-', PERMISSIONS)];
  const isTopLevel = (line: Line): boolean => indentOf(line) === 0;
  // A workflow that states its permissions for the first time had the defaults before, which may be every write.
  const isFirstLimit = !edit.isNew && unstated.length === 0 && stated.length > 0;
  if (isFirstLimit && stated.some(isTopLevel) && edit.matching('+', READS_ONLY).length > 0) return [];
  // A title can be wrong, so it only lowers the floor.
  const isSaidToLimit = isFirstLimit && HARDENS.test(change.title);

  const wider = edit.named('+', WRITES).filter(({ line }) => !change.hasMoved(line, ['workflow']));
  const wasRead = new Set(edit.matching('-', /: read$/).map(({ text }) => text.split(':', 1)[0]));
  const isSerious = wider.some(({ name }) => (REACHES_THE_CODE.test(name) && !isSaidToLimit) || wasRead.has(name));
  const found = perFile(
    wider.map(({ line, name }) => ({ line, name: `${name}: write` })),
    (names) => `gives ${edit.isNew ? 'a new' : 'a'} workflow ${names}`,
  ).map((finding): Finding => (isSerious ? finding : { ...finding, floor: 'medium' }));
  const lifted = edit.file.status === 'removed' || stated.length > 0 ? undefined : unstated.find(isTopLevel);
  return lifted ? [findingAt(lifted, "lifts the limit on a workflow's permissions", 'medium')] : found;
}

/** In `env:` or `with:` the text stays data. In a script, it is pasted in before the shell reads it. */
function isInScript(line: Line): boolean {
  const parents = scopesOf(line).filter(({ number }) => number !== null);
  if ([line, ...parents].some(({ text }) => SCRIPT.test(text))) return true;
  return parents.length === 0 && !KEY.test(line.text) && !line.text.startsWith('${{');
}

function headCheckout(edit: Edit): Finding[] {
  const now = sideOf(edit.file, '+').flat();
  const trigger = now.find(({ text }) => PRIVILEGED_TRIGGER.test(text));
  const checkouts = now.filter(({ text }) => HEAD_CHECKOUT.test(text));
  const isNew = edit.matching('-', HEAD_CHECKOUT).length === 0;
  const line = checkouts.find(({ sign }) => (sign === '+' && isNew) || trigger?.sign === '+');
  const event = trigger
    ? captured(PRIVILEGED_TRIGGER, trigger.text)
    : line?.text.includes('workflow_run.') && 'workflow_run';
  if (!line || !event) return [];
  // `workflow_run` mostly follows a build of the repository's own branch.
  return [
    findingAt(
      line,
      `checks out untrusted code under ${named(event)}, which has secrets`,
      event === 'workflow_run' ? 'medium' : undefined,
    ),
  ];
}

function unpinned(edit: Edit): Finding[] {
  const isPinned = ({ line }: { line: Line }): boolean => /@[\da-f]{40}\b/.test(line.text);
  const [removed, added] = [edit.named('-', ACTION), edit.named('+', ACTION)];
  const lostPins = new Set(
    surplus(removed.filter(isPinned), added.filter(isPinned), ({ name }) => name).map(({ name }) => name),
  );
  return perFile(
    added.filter((each) => !isPinned(each) && lostPins.has(each.name)),
    (names) => `no longer pins ${names} to a commit`,
  );
}

const topic = 'workflow_security';

export const WORKFLOW_SECURITY: Detector[] = [
  {
    code: 'script_injection',
    topic,
    floor: 'high',
    find: (change) =>
      change.in('workflow').flatMap((edit) => {
        const pasted = (sign: Sign) => edit.named(sign, UNTRUSTED_TEXT).filter(({ line }) => isInScript(line));
        return perFile(
          surplus(pasted('+'), pasted('-'), ({ name }) => name).filter(
            ({ line }) => !change.hasMoved(line, ['workflow']),
          ),
          (names) => `pastes ${names}, which an outsider writes, into a script`,
        );
      }),
  },
  { code: 'untrusted_checkout', topic, floor: 'high', find: (change) => change.in('workflow').flatMap(headCheckout) },
  {
    code: 'workflow_permissions',
    topic,
    floor: 'high',
    find: (change) => change.in('workflow').flatMap((edit) => widerPermissions(edit, change)),
  },
  {
    code: 'workflow_triggers',
    topic,
    floor: 'high',
    find: (change) =>
      newIn(change, PRIVILEGED_TRIGGER).map(({ line, name }) =>
        findingAt(
          line,
          `runs a workflow on ${named(name)}, with the repository's secrets`,
          name === 'pull_request_target' ? undefined : 'medium',
        ),
      ),
  },
  {
    code: 'workflow_secret',
    topic,
    floor: 'medium',
    find: (change) =>
      perFile(
        newIn(change, SECRET)
          .filter(({ name }) => !change.hasWord(' ', name, ['workflow']))
          .map(({ line, name }) => ({ line, name: name === 'inherit' ? 'secrets: inherit' : `secrets.${name}` })),
        (names) => `hands ${names} to a workflow`,
      ),
  },
  { code: 'unpinned_action', topic, floor: 'medium', find: (change) => change.in('workflow').flatMap(unpinned) },
];
