import { surplus } from '../../../base/collections.js';
import { asWritten, type Line, type Sign } from '../../../diff/source/code-lines.js';
import { definedName } from '../../../diff/source/declarations.js';
import { REDACTED } from '../../../text/redact.js';
import { type Detector, type Finding, findingAt, named } from '../detector.js';
import type { Edit } from '../edit.js';
import { around, isImport, ownerOf } from '../surroundings.js';
import type { WholeChange } from '../whole-change.js';

const ACCESS_PATH =
  /(?:^|[/_.-])(?:o?auth[nz2]?|authenticat\w{1,4}|authori[sz]\w{1,6}|permissions?|polic(?:y|ies)|voters?|guards?|ability|acls?|rbac|access.?control|login|jwt|csrf|cors|webauthn|passkeys?|oidc|saml|ldap|sso|totp|mfa|2fa|two.?factor)(?:[/_.-]|$)/i;
const SENSITIVE_PATH = /(?:^|\/)(?:(CODEOWNERS)$|(crypto)\/|(payments?)\/)/;

const NO_PROGRAM = /Dockerfile|\.(?:sql|sh)$/;
const DECIDES =
  /\b(?:if|unless|elif|elsif|case|when|switch|raise|throw)\b|[!=]=|&&|\|\||^return (?:true|false|True|False)\b|= \/\^/;
const HANDLES_AN_ERROR = /\berr ?[!=]= ?nil|\b(?:log|logger|slog|console|Log|_logger)(?:\.|::)/;

/** A line with its names and messages blanked, so that a rename or a new wording leaves it the same. */
const shapeOf = ({ text }: Line): string =>
  text
    .replace(/(["'`])[^"'`]{0,200} [^"'`]{0,200}\1/g, '')
    .replace(/[\w$.>:-]{1,200}/g, (word) => (/^(?:not|and|or|true|false)$/i.test(word) ? word : 'x'))
    .replace(/[\s(){};,'"]/g, '');

/** The first condition that the change adds to, or takes from, a file. */
function changedDecision(edit: Edit, change: WholeChange): Line | undefined {
  const decisions = edit.changed.filter(
    (line) =>
      DECIDES.test(line.text) &&
      !HANDLES_AN_ERROR.test(line.text) &&
      !isImport(line.text) &&
      !definedName(line.text) &&
      !change.hasMoved(line),
  );
  const [added = [], removed = []] = ['+', '-'].map((side) => decisions.filter(({ sign }) => sign === side));
  return surplus(added, removed, shapeOf)[0] ?? surplus(removed, added, shapeOf)[0];
}

const ONLY_TIDIES =
  /^(?:refactor|style|perf|docs?|test|build|ci)\b|\btypos?\b|\b(?:lint\w{0,3}|ruff|rubocop|clippy)\b/i;
/** A title that says who may do what has both of these. */
const LIMITS =
  /\b(?:enforc|restrict|requir|prevent|allow|only|check|scop|den[yi]|limit|protect|missing|bypass|grant|forbid|block|verif)/i;
const RIGHTS =
  /(?<!(?:file|socket|folder|directory) )\bpermissions?\b|\b(?:(?:un)?auth(?:enticated|ori[sz]ed|ori[sz]ation)|admins|non-admin|admin.only|ownership|(?:the|its|to) owner|(?:current|another|anonymous|disabled) user|other user'?s'? (?!only)\w|(?<=scop.{1,60})(?:by|to) user|csrf|idor|access (?:to|control|check))\b/i;
const ABOUT_A_USER = /user|perm|auth|admin|owner|role|csrf|access|acl/i;

/** Projects have checks of their own that no list can name. The title says that one changed, and the diff says where. */
function announcedLogic(change: WholeChange): Finding[] {
  if (!LIMITS.test(change.title) || !RIGHTS.test(change.title)) return [];
  const lines = change
    .matching('+', ABOUT_A_USER, 'code')
    .filter((line) => !isImport(line.text) && !line.file.path.endsWith('.sql') && !change.hasMoved(line));
  const line = lines.find(({ text }) => DECIDES.test(text)) ?? lines[0];
  return line ? [findingAt(line, 'changes who may do what, as its title says')] : [];
}

const SIGN_IN_TITLE =
  /\b(?:o?auth[2nz]?|authenticat\w{1,4}|authori[sz]\w{1,5}|oidc|sso|login|log in|sign.in|2fa|mfa|permissions?|privileges?)\b/i;
const SIGN_IN_CODE = /auth(?!or(?!i))|login|sign_?in|permission|privilege/i;
/** Not a type, a field or a name alone: a call, an assignment, or a setting's entry. */
const DOES_SOMETHING = /\w\(| = |^["'][\w.]{1,200}["'],$/;

/** Where the title and the code both speak of signing in, a statement of a new shape counts, and not only a condition. */
function signInStatements(change: WholeChange): Finding[] {
  if (!SIGN_IN_TITLE.test(change.title)) return [];
  const statements = (sign: Sign): Line[] =>
    change
      .matching(sign, SIGN_IN_CODE, 'code')
      .filter(
        ({ text, file }) =>
          DOES_SOMETHING.test(text) &&
          !HANDLES_AN_ERROR.test(text) &&
          !isImport(text) &&
          !definedName(text) &&
          !NO_PROGRAM.test(file.path),
      );
  return surplus(statements('+'), statements('-'), shapeOf)
    .slice(0, 1)
    .map((line) => findingAt(line, 'changes sign-in or permission logic', null));
}

const speaksOfAccess = (text: string): boolean =>
  ACCESS_PATH.test(text.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/[ (:)]/g, '_'));

function authLogic(change: WholeChange): Finding[] {
  const code = change.in('code');
  const edits = code.filter(
    ({ path, file }) => speaksOfAccess(path) && file.status !== 'removed' && !NO_PROGRAM.test(path),
  );
  // A wide change about something else passes through these files as it does through all others.
  if (edits.length < code.length / 5 && !speaksOfAccess(change.title)) return [];
  return edits.flatMap((edit) => {
    const line = changedDecision(edit, change);
    if (!line) return [];
    const owner = ownerOf(line)?.name;
    return [
      findingAt(
        line,
        `${edit.isNew ? 'adds' : 'changes'} sign-in or permission logic${owner ? ` in ${named(owner)}` : ''}`,
      ),
    ];
  });
}

const FOR_TRYING_OUT = /(?<![a-z])(?:test|example(?!\.)|sample|dummy|fake|mock|fixture)|[a-z]Test|Test[A-Z]|\bTEST_/;

function credentials(change: WholeChange): Finding[] {
  const keys = change
    .in('code', 'ui', 'config', 'workflow', 'docs')
    .filter(({ file }) => file.hunks.some(({ credentials }) => credentials))
    .flatMap(({ lines, area }) =>
      lines.flatMap((line) => {
        const key = line.hunk.credentials?.get(line.at);
        return key ? [{ ...key, line, area }] : [];
      }),
    );
  const removed = new Set(keys.filter(({ line }) => line.sign === '-').map(({ hash }) => hash));
  const added = keys.filter(({ line, area, hash, isMadeUp, isOftenASample }) => {
    const above = around(line, -3, 0).map(asWritten);
    const nearby = [line.file.path, line.hunk.heading, ...above, asWritten(line).split(REDACTED, 1)[0]].join(' ');
    const isSample = isMadeUp || (isOftenASample && area === 'docs') || FOR_TRYING_OUT.test(nearby);
    return line.sign === '+' && !isSample && !removed.has(hash);
  });
  return added.map(({ line }) => findingAt(line, 'adds what looks like a credential'));
}

export const SENSITIVE_CODE: Detector[] = [
  {
    code: 'credential',
    topic: 'secret',
    floor: 'high',
    find: credentials,
  },
  {
    code: 'auth_code',
    topic: 'access',
    floor: 'medium',
    find(change) {
      if (ONLY_TIDIES.test(change.title)) return [];
      const found = authLogic(change);
      return found.length > 0 ? found : [...announcedLogic(change), ...signInStatements(change)].slice(0, 1);
    },
  },
  {
    code: 'sensitive_path',
    topic: 'sensitive',
    floor: 'medium',
    find: (change) =>
      change.in('code', 'config').flatMap(({ path, file }) => {
        const [matched, owners, crypto] = SENSITIVE_PATH.exec(path) ?? [];
        const text = owners ? 'changes the code owners' : `touches ${crypto ? 'cryptography' : 'payments'}`;
        return matched ? [{ text, file, line: null }] : [];
      }),
  },
];
