import * as z from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { WORKFLOW_NAME } from '../gather/actions/not-ci.js';
import { parseArguments } from './arguments.js';
import { type Command, Exit, NO_INPUT, WRONG_USAGE } from './command.js';
import { triageWorkflow } from './triage-workflow.js';
import { actionStepsIn, readWorkflows, repositoryRoot, WORKFLOW_FOLDER } from './workflow-files.js';

const TAG = `v${manifest.version}`;
const PLACEHOLDER = `OWNER/system1-triage@${TAG}`;

/** The events that test a change: on its pull request, on its branch, in the merge queue, or once it is merged. */
const TESTING_EVENTS = ['pull_request', 'pull_request_target', 'push', 'merge_group'];
/** These can start a run on a pull request's commit too. If its end went unseen, the comment would say that it still runs. */
const OTHER_EVENTS = [
  'pull_request_review',
  'pull_request_review_comment',
  'workflow_dispatch',
  'create',
  'deployment',
  'deployment_status',
];

/** Each event with its filters. */
type Triggers = Record<string, unknown>;

const unfiltered = (events: string[]): Triggers => Object.fromEntries(events.map((event) => [event, null]));

const workflowSchema = z.object({
  name: z.coerce.string().nullish(),
  on: z.union([
    z.string().transform((event) => unfiltered([event])),
    z.array(z.string()).transform(unfiltered),
    z.record(z.string(), z.unknown()),
  ]),
});

export const command: Command = {
  usage: `Usage: system1-triage init [--uses OWNER/REPO@REF] [--rerun] [--failure-issues] > ${WORKFLOW_FOLDER}/triage.yml

Prints a workflow that triages this repository's pull requests.`,
  flags: {
    uses: { value: 'OWNER/REPO@REF', about: `Where the Action is hosted. Default: the placeholder ${PLACEHOLDER}.` },
    rerun: { value: '', about: 'Let it re-run failed jobs once when that is advised, and obey /retest.' },
    'failure-issues': { value: '', about: 'Let it keep one issue for each cause of failure on the default branch.' },
  },
  settings: [],
  async run(args) {
    const { one, has } = await parseArguments(command, args);
    const uses = one('uses') ?? PLACEHOLDER;
    const [rerun, failureIssues] = [has('rerun'), has('failure-issues')];
    if (!/^(?:\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/.test(uses))
      throw new Exit(WRONG_USAGE, `--uses is "${uses}": expected OWNER/REPO@REF.`);
    const watched = watchedWorkflows(repositoryRoot(), uses, failureIssues ? ['schedule'] : []);
    if (watched.length === 0)
      throw new Exit(
        NO_INPUT,
        `No workflow in ${WORKFLOW_FOLDER} runs on pull requests or pushes, so there is nothing to triage.`,
      );
    process.stdout.write(triageWorkflow({ watched, uses, rerun, failureIssues }));
    if (uses.startsWith('OWNER/'))
      console.error(
        `Replace OWNER with the account that hosts the Action, or pass --uses. The tag ${TAG} exists once that owner has pushed it.`,
      );
  },
};

/** The names of the workflows whose end must start a triage. There are none unless one of them tests changes. */
function watchedWorkflows(root: string, uses: string, moreEvents: readonly string[]): string[] {
  const workflows = readWorkflows(root).flatMap(({ file, yaml }) => {
    const path = `${WORKFLOW_FOLDER}/${file}`;
    const { data: workflow } = workflowSchema.safeParse(yaml);
    if (!workflow) console.error(`${path} is not a valid workflow, so it was left out.`);
    // GitHub calls a workflow that has no name by its path.
    return workflow && !isTriage(workflow, yaml, uses) ? [{ name: workflow.name || path, on: workflow.on }] : [];
  });
  const runningOn = (events: string[]): string[] =>
    workflows.filter(({ on }) => events.some((event) => runsOn(on, event))).map(({ name }) => name);
  const testing = [...TESTING_EVENTS, ...moreEvents];
  return runningOn(testing).length > 0 ? [...new Set(runningOn([...testing, ...OTHER_EVENTS]))] : [];
}

/** An earlier copy of the workflow that is being printed, which must not start itself. */
function isTriage({ name, on }: z.infer<typeof workflowSchema>, yaml: unknown, uses: string): boolean {
  const repositoryOf = (action: string): string => action.replace(/@.*/, '').toLowerCase();
  const isOurs = (action: string): boolean => action === repositoryOf(uses) || action.endsWith('/system1-triage');
  return (
    name === WORKFLOW_NAME ||
    ('workflow_run' in on && actionStepsIn(yaml).some((step) => isOurs(repositoryOf(step.uses))))
  );
}

function runsOn(on: Triggers, event: string): boolean {
  return event in on && (event !== 'push' || allowsABranch(on.push));
}

/** Any branch can be a pull request's head, `develop` and `release/2` included, so only ruling out all of them counts. */
function allowsABranch(push: unknown): boolean {
  const filters = z.record(z.string(), z.unknown()).catch({}).parse(push);
  const patterns = (filter: string): string[] => [filters[filter] ?? []].flat().map(String);
  // Later patterns override earlier ones.
  const inForce = patterns('branches').slice(patterns('branches').lastIndexOf('!**') + 1);
  if (patterns('branches').length > 0) return inForce.some((pattern) => !pattern.startsWith('!'));
  if ('branches-ignore' in filters) return !patterns('branches-ignore').includes('**');
  return 'branches' in filters || !('tags' in filters || 'tags-ignore' in filters);
}
