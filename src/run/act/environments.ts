import { parseDocument } from 'yaml';
import * as z from 'zod';
import { type Outcome, ok, refused } from '../../base/outcome.js';
import type { Target } from '../../gather/target.js';
import type { GitHub } from '../../github/client.js';
import { explain, isNotPermitted } from '../../github/failure.js';
import { getFile } from '../../github/repository.js';
import type { UnpassedRun } from '../../result/result.js';

/** A re-run repeats the jobs that need a failed one too, and a deployment that was approved once is not asked about again. */

/** GitHub allows ten levels of workflows that call each other. */
const MOST_LEVELS = 10;
const CALL = /^(?<from>\.|[\w-]+\/[\w.-]+)\/(?<file>[^@]+)(?:@(?<at>.+))?$/;

const jobSchema = z.object({
  name: z.coerce.string().optional(),
  needs: z.union([z.string(), z.array(z.string())]).nullish(),
  environment: z.unknown().optional(),
  uses: z.string().optional(),
});
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema.catch({})) });

type Job = z.infer<typeof jobSchema> & { key: string };

/**
 * Whether re-running these jobs would reach one that has an environment. The run's workflow may be that of the pull
 * request's head, of its base or of the default branch, so each is read. A refusal completes "…, because".
 */
export async function leadsToAnEnvironment(
  github: GitHub,
  { path, event, jobs: unpassed }: UnpassedRun,
  { repo, headSha, base }: Pick<Target, 'repo' | 'headSha' | 'base'>,
): Promise<Outcome<boolean>> {
  let unread: string | undefined;
  const jobsIn = async (file: string, ref: string | undefined): Promise<Job[]> => {
    const text = await getFile(github, file, ref);
    // Without the file, or leave to read it, there is no telling. Any other failure may pass, so it holds the re-run back.
    if (!text.ok && !isNotPermitted(text.reason)) unread = explain(text.reason, 'contents: read');
    return text.ok ? jobsOf(text.value) : [];
  };
  const deploys = async (jobs: readonly Job[], ref: string | undefined, level: number): Promise<boolean> => {
    if (jobs.some(({ environment }) => environment)) return true;
    for (const uses of level < MOST_LEVELS ? new Set(jobs.map((job) => job.uses ?? '')) : []) {
      const { from, file, at = ref } = CALL.exec(uses)?.groups ?? {};
      const isOurs = file && (from === '.' || from?.toLowerCase() === repo.toLowerCase());
      if (isOurs && (await deploys(await jobsIn(file, at), at, level + 1))) return true;
    }
    return false;
  };

  const names = unpassed.map(({ name }) => name);
  const found = await Promise.all(
    (path ? [event === 'pull_request' ? headSha : undefined, base?.branch] : []).map(async (ref) =>
      deploys(runAgain(await jobsIn(path?.replace(/@.*/, '') ?? '', ref), names), ref, 1),
    ),
  );
  return found.includes(true) || !unread ? ok(found.includes(true)) : refused(unread);
}

function jobsOf(workflow: string): Job[] {
  try {
    const { jobs } = workflowSchema.parse(parseDocument(workflow).toJS());
    return Object.entries(jobs).map(([key, job]) => ({ ...job, key }));
  } catch {
    return [];
  }
}

/** The named jobs and all that need them. A name that fits none could be any of them. */
function runAgain(jobs: readonly Job[], names: readonly string[]): Job[] {
  const fitting = names.map((name) => jobs.filter((job) => isListedAs(job, name)));
  const again = new Set(fitting.flatMap((some) => (some.length > 0 ? some : jobs)));
  for (const { key } of again) for (const job of jobs) if ([job.needs].flat().includes(key)) again.add(job);
  return [...again];
}

/** GitHub fills in a name's expressions, and adds a matrix's values or the name of a called workflow's job. */
function isListedAs({ key, name: written = key }: Job, name: string): boolean {
  const [start = '', ...rest] = written.split('${{');
  return rest.length > 0
    ? name.startsWith(start)
    : name === start || name.startsWith(`${start} (`) || name.startsWith(`${start} / `);
}
