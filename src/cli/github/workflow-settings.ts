import { type Outcome, ok, refused } from '../../base/outcome.js';
import type { Repository } from '../../gather/target.js';
import type { GitHub } from '../../github/client.js';
import { connect } from '../../github/connect.js';
import { explain } from '../../github/failure.js';
import { listFiles } from '../../github/pulls.js';
import { getFile, getRepository } from '../../github/repository.js';
import { type Notice, notice } from '../../result/notice.js';
import { readSettings, type SettingName, type Settings, THRESHOLDS } from '../../settings/settings.js';
import { safeLine } from '../../text/safe-line.js';
import { listed, quoted } from '../../text/words.js';
import type { Arguments } from '../arguments.js';
import {
  actionStepsIn,
  readWorkflows,
  repositoryRoot,
  WORKFLOW_FOLDER,
  type WorkflowFile,
  yamlIn,
} from '../workflow-files.js';
import { fetchedFile } from './checkout.js';

/** The repository may be a stranger's, so it never chooses a provider, an address, a consent or a file to read. */
const TAKEN: readonly SettingName[] = [
  'rules',
  'ignore-jobs',
  'sensitive-paths',
  'ignore-paths',
  ...Object.values(THRESHOLDS),
];

const LOOKING = { withinMs: 15_000, maxRequests: 10 };
const MOST_FILES = 300;

type Inputs = Record<string, unknown>;

export interface WorkflowSettings {
  settings: Settings;
  notices: Notice[];
}

/**
 * The settings, with those that no flag gives taken from the triage workflow, so that the two agree. As for the Action,
 * only the default branch's copy counts, or a branch could excuse its own failures.
 */
export async function withWorkflowSettings(
  { settings, all }: Arguments,
  repository: Repository,
  token: string,
  pullNumber?: number,
): Promise<WorkflowSettings> {
  const files = readWorkflows(repositoryRoot()).filter(({ yaml }) => stepsIn(yaml).length > 0);
  const allowance = { deadline: Date.now() + LOOKING.withinMs, maxRequests: LOOKING.maxRequests };
  const github = (await connect(repository, token))({ ...allowance, priority: 'needed' });
  const copies = await Promise.all(
    files.map(async ({ file, yaml }) => {
      const copy = await onDefaultBranch(github, repository, file);
      return { file, copy: copy.ok || (await mayHaveChanged(github, pullNumber, file)) ? copy : ok(yaml) };
    }),
  );
  const local = triageStepOf(files);
  const trusted = triageStepOf(copies.flatMap(({ file, copy }) => (copy.ok ? [{ file, yaml: copy.value }] : [])));

  const open = TAKEN.filter((name) => all(name).length === 0);
  const names = open.filter((name) => typedIn(trusted?.inputs, name) !== '');
  const read = await readSettings((name) => (names.includes(name) ? typedIn(trusted?.inputs, name) : undefined));
  for (const { message } of read.problems)
    console.error(safeLine(`In ${trusted?.file}, ${message} Its default is used.`));
  const taken = Object.fromEntries(names.map((name) => [name, read.settings[name]]));

  const unused = open.filter((name) => typedIn(local?.inputs, name) !== typedIn(trusted?.inputs, name)).map(quoted);
  const copy = copies.find(({ file }) => file === local?.file)?.copy;
  const why = copy && !copy.ok ? `whose copy was not read, because ${copy.reason}` : 'which has other values';
  const message = `This checkout's ${quoted(local?.file ?? '')} does not decide ${listed(unused)}: settings come from the default branch, ${why}.`;
  return {
    settings: { ...settings, ...taken, commentOnSize: settings.commentOnSize || read.settings.commentOnSize },
    notices: unused.length > 0 ? [notice('checkout_settings', message)] : [],
  };
}

/** A token for pull requests and runs need not be able to read files, and then git's last fetch serves. */
async function onDefaultBranch(github: GitHub, repository: Repository, file: string): Promise<Outcome<unknown>> {
  const path = `${WORKFLOW_FOLDER}/${file}`;
  const served = await getFile(github, path);
  if (served.ok) return ok(yamlIn(served.value));
  const about = await getRepository(github);
  const fetched = about.ok && (await fetchedFile(repository, about.value.default_branch, path));
  return fetched ? ok(yamlIn(fetched)) : refused(explain(served.reason, 'contents: read'));
}

/** With no copy from the default branch, the checkout's will do if the pull request is known to leave it alone. */
async function mayHaveChanged(github: GitHub, pullNumber: number | undefined, file: string): Promise<boolean> {
  if (pullNumber === undefined) return false;
  const { items, failure } = await listFiles(github, pullNumber, MOST_FILES);
  return (
    failure !== null ||
    items.length >= MOST_FILES ||
    items.some(({ filename }) => filename === `${WORKFLOW_FOLDER}/${file}`)
  );
}

function stepsIn(yaml: unknown): Inputs[] {
  return actionStepsIn(yaml)
    .filter(({ uses }) => /\/system1-triage(?:[/@]|$)/i.test(uses))
    .map((step) => step.with ?? {});
}

function triageStepOf(workflows: readonly WorkflowFile[]): { file: string; inputs: Inputs } | undefined {
  const steps = workflows.flatMap(({ file, yaml }) => stepsIn(yaml).map((inputs) => ({ file, inputs })));
  return steps.find(({ inputs }) => inputs.assess !== 'health') ?? steps[0];
}

/** Only a runner can work an expression out, so one counts as blank. */
function typedIn(inputs: Inputs | undefined, name: SettingName): string {
  return String(inputs?.[name] ?? '').replace(/^.*\$\{\{.*$/s, '');
}
