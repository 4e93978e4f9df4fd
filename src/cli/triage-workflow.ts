import { WORKFLOW_NAME } from '../gather/actions/not-ci.js';

export interface Wanted {
  /** The names of the workflows whose end starts a triage. */
  watched: readonly string[];
  uses: string;
  rerun: boolean;
  failureIssues: boolean;
}

/** The workflow that `init` prints. It has only the triggers and permissions that what is wanted needs. */
export function triageWorkflow({ watched, uses, rerun, failureIssues }: Wanted): string {
  const only = (isWanted: boolean, lines: string): string => (isWanted ? `\n${lines}` : '');
  const afterARunOrAnEdit =
    "github.event_name == 'workflow_run' || github.event.pull_request.head.repo.id == github.event.repository.id";
  const condition = rerun
    ? `>-
      ${afterARunOrAnEdit}
      || (github.event.issue.pull_request && contains(github.event.comment.body, '/retest'))`
    : afterARunOrAnEdit;
  return `name: ${WORKFLOW_NAME}

# It checks nothing out and runs none of the pull request's code, so this trigger is safe.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [${watched.map(asPattern).join(', ')}]
    types: [completed]
  pull_request:
    types: [edited]${only(rerun, '  issue_comment:\n    types: [created]')}

permissions:
  actions: ${rerun ? 'write' : 'read'}
  checks: read
  contents: read${only(failureIssues, '  issues: write')}
  pull-requests: write
  statuses: read

jobs:
  triage:
    # On an edit, a fork's token cannot write.${rerun ? ' A comment starts no runner unless it may be a /retest.' : ''}
    if: ${condition}
    # Set on the job, so that a skipped edit takes no waiting triage's place.
    concurrency:
      group: ci-triage-\${{ github.event.workflow_run.head_sha || github.event.pull_request.head.sha${rerun ? ' || github.event.issue.number' : ''} }}
      cancel-in-progress: false
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${uses}${only(rerun || failureIssues, '        with:')}${only(rerun, '          rerun: true')}${only(failureIssues, '          failure-issues: true')}
`;
}

/** GitHub reads each entry of `workflows` as a glob, and a bare `C++` or `[lint]` breaks the whole trigger. */
function asPattern(name: string): string {
  return JSON.stringify(name.replace(/[\\*?+[\]!]/g, '\\$&'));
}
