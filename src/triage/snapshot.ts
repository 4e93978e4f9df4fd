import { groupBy, sumOf } from '../base/collections.js';
import { shortHash } from '../base/hash.js';
import type { Gathered } from '../gather/gathered.js';
import type { Result, Snapshot } from '../result/result.js';

const MOST_FINDINGS = 60;
const MOST_WORKFLOWS = 40;

/**
 * The notices that mean that something could not be read, and that another try might read it. Each has the part of
 * the result that it puts in doubt. A workflow whose own jobs or logs went unread is known from the run itself.
 */
const FAULTS: Readonly<
  Record<string, 'everything' | 'all runs' | 'failed runs' | 'change' | 'checks' | 'nothing else'>
> = {
  crashed: 'everything',
  out_of_memory: 'everything',
  deadline: 'everything',
  runs_unread: 'all runs',
  jobs_unread: 'nothing else',
  log_unread: 'nothing else',
  history_unread: 'nothing else',
  artifacts_unread: 'failed runs',
  artifact_unread: 'failed runs',
  diff_unreadable: 'change',
  remote_fallback: 'change',
  checks_unread: 'checks',
  siblings_unread: 'nothing else',
};

/** A brief record of what a result found, and of what it could not read. Undefined unless there is a pull request. */
export function snapshotOf(result: Result, { runs, readAt, pullHead, logs }: Gathered): Snapshot | undefined {
  if (pullHead === null || readAt === null) return undefined;
  const faults = result.notices.filter(({ code }) => Object.hasOwn(FAULTS, code));
  const isInDoubt = (part: string): boolean =>
    faults.some(({ code }) => FAULTS[code] === part || FAULTS[code] === 'everything');
  const newestLast = runs.toSorted((a, b) => a.id - b.id).slice(-MOST_WORKFLOWS);
  const workflowsOf = (some: typeof runs): string[] => [...new Set(some.map(({ workflow }) => shortHash(workflow)))];

  const runOfJob = new Map(logs.map(({ job }) => [job?.url, job?.runId]));
  const workflowOfJob = (url: string | null): string => {
    const run = runs.find(({ id }) => id === runOfJob.get(url) || url?.includes(`/runs/${id}/`));
    return run ? shortHash(run.workflow) : 'checks';
  };
  const downloaded = groupBy(
    logs.filter(({ job, source }) => job?.name === source.name),
    ({ job }) => workflowOfJob(job?.url ?? null),
  );
  const { causes, jobs, checks, risk, clarity, questions } = result;
  const findings: Snapshot['findings'] = [
    ...causes.flatMap(({ jobs: [job], headline, origin, count, suspects }): Snapshot['findings'] => [
      [workflowOfJob(job?.url ?? null), shortHash(headline.text, origin, count, suspects.length > 0)],
    ]),
    ...(checks?.failed ?? []).map(({ name }): [string, string] => ['checks', shortHash(name)]),
    ...[
      risk?.level,
      ...(risk?.reasons.map(({ code }) => code) ?? []),
      ...(clarity?.missing ?? []),
      ...questions.filter(({ fired }) => fired).map(({ id }) => id),
    ]
      .filter((what) => what && what !== 'low')
      .map((what): [string, string] => ['change', shortHash(what)]),
    ...jobs.failed.map(({ name, url }): [string, string] => [workflowOfJob(url), shortHash(name)]),
  ];
  return {
    readAt,
    pullHead,
    versions: Object.fromEntries(
      [...groupBy(newestLast.toReversed(), ({ workflow }) => workflow)].map(([workflow, [newest, ...older]]) => [
        shortHash(workflow),
        [newest?.id, newest?.attempt, ...older.map(({ id }) => id)].join('.'),
      ]),
    ),
    logBytes: Object.fromEntries(
      [...downloaded].map(([workflow, some]) => [workflow, sumOf(some, ({ source }) => source.bytes)]),
    ),
    unpassed: workflowsOf(newestLast.filter(({ passed }) => !passed)),
    unread: [
      ...workflowsOf(
        newestLast.filter(
          ({ isWhole, passed }) => !isWhole || isInDoubt('all runs') || (!passed && isInDoubt('failed runs')),
        ),
      ),
      ...['change', 'checks'].filter(isInDoubt),
    ],
    faults: faults.slice(0, MOST_WORKFLOWS).map(({ message }) => shortHash(message)),
    findings: findings.slice(0, MOST_FINDINGS),
  };
}
