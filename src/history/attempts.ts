import { isGate } from '../gather/actions/gates.js';
import { hasFailed, linkTo, otherAttempts, type RunJobs } from '../gather/actions/run-jobs.js';
import type { Run } from '../github/runs.js';
import type { Flake } from '../result/result.js';
import { ABSENT, found, type JobHistory } from './answers.js';
import type { Archive } from './archive.js';
import { hasPassed, type Inquiry, type JobInRun, outline, readPast } from './past-job.js';
import { workOf } from './witness.js';

const MOST_LOGS = 5;
const MOST_OTHER_RUNS = 2;

/** The job's other tries on this commit. Only the latest one's log is read, to see whether it failed the same way. */
export async function attemptsOf(inquiry: Inquiry, position: number): Promise<JobHistory['attempts']> {
  const { of, job } = inquiry;
  const attempts = otherAttempts(of, job).filter((each) => hasFailed(each) || workOf(each, inquiry) === 'passed');
  const [latest, ...older] = [
    ...attempts.map((attempt) => ({ of, job: attempt })),
    ...(await failuresInOtherRuns(inquiry)),
  ];
  if (!latest) return ABSENT;
  const read = position < MOST_LOGS ? await readPast(latest, inquiry) : ABSENT;
  return found([read.state === 'found' ? read.value : outline(latest), ...older.map(outline)]);
}

/** A pass in another run would prove no flake, since a label or an input may have given that run other work. */
async function failuresInOtherRuns({ archive, of: { run: ours }, job, depth }: Inquiry): Promise<JobInRun[]> {
  const listed = depth > 0 && ours.head_branch ? await archive.runs({ branch: ours.head_branch }, 100) : ABSENT;
  const isAnotherTry = (run: Run): boolean =>
    run.id !== ours.id && run.head_sha === ours.head_sha && run.workflow_id === ours.workflow_id && hasFailed(run);
  const runs = (listed.state === 'found' ? listed.value : []).filter(isAnotherTry).slice(0, MOST_OTHER_RUNS);
  return (await Promise.all(runs.map((run) => archive.jobs(run)))).flatMap((jobs) => {
    const same = jobs.state === 'found' && jobs.value.current.find((each) => each.name === job.name && hasFailed(each));
    return same ? { of: jobs.value, job: same } : [];
  });
}

/** Each job that has passed, with its failed attempts before that, newest first. */
export function recoveredIn(of: RunJobs): Array<{ passed: JobInRun; failed: JobInRun[] }> {
  return of.current.filter(hasPassed).flatMap((job) => {
    const failed = otherAttempts(of, job)
      .filter(hasFailed)
      .map((attempt) => ({ of, job: attempt }));
    return failed.length > 0 ? [{ passed: { of, job }, failed }] : [];
  });
}

export async function recoveredJobs(archive: Archive, runs: readonly RunJobs[]): Promise<Flake[]> {
  const flakes = runs.flatMap(recoveredIn).map(async ({ passed, failed: [failed] }, position): Promise<Flake[]> => {
    if (!failed) return [];
    const fetched = position < MOST_LOGS ? await archive.log(failed.of, failed.job) : ABSENT;
    const log = fetched.state === 'found' ? fetched.value : null;
    if (isGate(failed.job, log, failed.of.earlier.filter(hasFailed))) return [];
    const { name, url } = linkTo(passed.job);
    const test = log?.reading.failures[0]?.test?.name;
    return [{ name: test ? `${name}: ${test}` : name, proof: { text: 'passed on a re-run', url } }];
  });
  return (await Promise.all(flakes)).flat();
}
