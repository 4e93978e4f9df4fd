import { ok, refused } from '../../base/outcome.js';
import type { OneRun } from '../../gather/target.js';
import type { GitHub, Reply } from '../../github/client.js';
import { getJob, getRun, type Run } from '../../github/runs.js';
import type { Arguments } from '../arguments.js';
import { Exit, WRONG_USAGE } from '../command.js';
import { progress } from '../progress.js';
import { isCheckoutOf } from './checkout.js';
import { inRepositories } from './in-repositories.js';
import { type Linked, parseLink } from './links.js';
import { type Server, serverFromEnvironment } from './server.js';
import { accessOf, type Triaged, triageFrom } from './triage-on-github.js';
import { withWorkflowSettings } from './workflow-settings.js';

type Named = Partial<Linked>;

/** Triages the one run, or the one job, that the command line names. */
export async function triageRun(given: Arguments): Promise<Triaged> {
  const server = serverFromEnvironment();
  const named = parseNamed(given.positionals[0] ?? '', server);
  const access = await accessOf(given, server);

  progress.say('Finding the run');
  const { repository, found } = await inRepositories(access, {
    repo: named.repo,
    look: (github) => find(github, named),
    what: (repo) => `${named.job ? `job ${named.job}` : `run ${named.run}`} of ${repo}`,
    permission: 'actions: read',
  }).finally(progress.clear);
  const isOwn = !named.repo || (await isCheckoutOf(repository));
  const taken = isOwn ? await withWorkflowSettings(given, repository, access.token) : null;
  const { run, only } = found;
  const start = { headSha: run.head_sha, pull: null, event: run.event, branch: run.head_branch ?? null, trigger: run };
  return triageFrom(
    { ...repository, ...start, only },
    taken ?? { settings: given.settings, notices: [] },
    access.token,
  );
}

function parseNamed(given: string, server: Server): Named {
  const named: Named = parseLink(given, server) ?? { run: Number(/^\d{1,15}$/.exec(given)?.[0]) };
  if (named.run || named.job) return named;
  const hint = named.pull ? ' For a pull request, use: system1-triage pr' : '';
  throw new Exit(WRONG_USAGE, `run needs the address or the id of a run or a job.${hint}`);
}

async function find(
  github: GitHub,
  { repo, run: id, attempt, job }: Named,
): Promise<Reply<{ run: Run; only: OneRun }>> {
  if (job === undefined) {
    const run = await getRun(github, id ?? 0);
    // A bare number may be a job's.
    if (!run.ok) return !repo && run.reason.code === 'not_found' ? find(github, { job: id }) : run;
    const only = { attempt: attempt ?? run.value.run_attempt };
    return only.attempt <= run.value.run_attempt ? ok({ run: run.value, only }) : refused({ code: 'not_found' });
  }
  const listed = await getJob(github, job);
  if (!listed.ok) return listed;
  const run = await getRun(github, listed.value.run_id);
  return run.ok ? ok({ run: run.value, only: { attempt: listed.value.run_attempt, job } }) : run;
}
