import { changedLines } from '../../../diff/changed-lines.js';
import { CREDENTIAL_HINT, holdsCredential } from '../../../text/redact.js';
import { at, type ImpactSignal } from './signal.js';

const ACCESS_PATH =
  /(?:^|[/_.-])(?:o?auth[nz]?|authenticat\w{1,4}|authori[sz]\w{1,6}|permissions?|acls?|rbac|access.?control|login|jwt|csrf)(?:[/_.-]|$)/i;
const GUARD =
  /@(?:login|permission|staff_member|admin)_required|@(?:PreAuthorize|Secured|RolesAllowed|UseGuards)|\[Authorize|authenticate_\w{1,20}!|\b(?:require|ensure|check|verify)_?(?:[Aa]uth\w{0,12}|[Aa]dmin|[Pp]ermissions?|[Rr]oles?|[Ll]ogin)\b|\b(?:is_?[Aa]dmin|has_?[Pp]erm\w{0,7}|has_?[Rr]ole|IsAuthenticated)\b/;
const OPENS_UP =
  /\bpermitAll\(|\bAllowAny(?:mous)?\b|\[AllowAnonymous|@csrf_exempt|skip_before_action :(?:auth|verify)|InsecureSkipVerify: ?true|rejectUnauthorized: ?false|\bverify=False/;
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const MORE_POWER = /\b[a-z-]{1,30}: *["']?write(?:-all)?\b|\bpull_request_target\b|\bsecrets: *inherit/;
const TRIGGER =
  /^(?:on: *\S| {0,4}(?:- )?(?:push|pull_request|workflow_run|workflow_dispatch|schedule|issue_comment|issues|release|merge_group):?\s*$)/;
const ANYTHING = /\S/;

export const SECURITY: ImpactSignal[] = [
  {
    code: 'credential',
    floor: 'high',
    roles: ['source', 'config', 'docs'],
    find: (edit) =>
      edit.mentions(CREDENTIAL_HINT) &&
      at(
        [...changedLines(edit.file)].find(({ sign, text }) => sign === '+' && holdsCredential(text)),
        'adds what looks like a credential',
      ),
  },
  {
    code: 'access_control',
    floor: 'high',
    roles: ['source'],
    find(edit) {
      const removed = edit.file.status === 'removed' ? [] : edit.lines('-', GUARD);
      if (removed.length > 0 && removed.length > edit.lines('+', GUARD).length)
        return at(removed[0], 'removes an access check');
      return at(edit.only('+', OPENS_UP)[0], 'switches a security check off');
    },
  },
  {
    code: 'auth_code',
    floor: 'medium',
    roles: ['source'],
    find: (edit) =>
      ACCESS_PATH.test(edit.path.replace(/([a-z])([A-Z])/g, '$1_$2')) &&
      at(edit.only('+', ANYTHING)[0] ?? edit.only('-', ANYTHING)[0], 'edits authentication or access control'),
  },
  {
    code: 'workflow_permissions',
    floor: 'high',
    roles: ['config'],
    find: (edit) =>
      WORKFLOW.test(edit.path) && at(edit.only('+', MORE_POWER)[0], 'gives a workflow write access or secrets'),
  },
  {
    code: 'workflow_triggers',
    floor: 'medium',
    roles: ['config'],
    find: (edit) =>
      WORKFLOW.test(edit.path) &&
      edit.file.status === 'modified' &&
      at(
        [...edit.only('+', ANYTHING), ...edit.only('-', ANYTHING)].find(({ text }) => TRIGGER.test(text)),
        'changes when a workflow runs',
      ),
  },
  {
    code: 'sensitive_path',
    floor: 'medium',
    roles: ['source', 'config'],
    find: ({ path }) =>
      /(?:^|\/)(?:CODEOWNERS$|(?:crypto|payments?)\/)/.test(path) && {
        text: 'touches code owners, cryptography or payments',
      },
  },
];
