import type { Failure } from '../failure/failure.js';
import { readArtifacts } from '../gather/actions/artifacts.js';
import { fetchLog } from '../gather/actions/job-log.js';
import { hasFailed, jobOf, otherAttempts, type RunJobs, sortJobs } from '../gather/actions/run-jobs.js';
import type { Gathering, History, Job, PastJob } from '../gather/gathered.js';
import type { Target } from '../gather/target.js';
import type { GitHub } from '../github/client.js';
import { explain } from '../github/failure.js';
import { listJobs, listRunsOfBranch, listRunsOfCommit, type Run, type RunJob } from '../github/runs.js';
import { notice } from '../result/notice.js';

const MOST_PAST_LOGS = 40;

/** Other runs of a job, fetched when first asked for and never twice. */
export class RunHistory implements History {
  readonly branch: string;
  private readonly fetched = new Map<string, Promise<unknown>>();
  private pastLogs = 0;

  constructor(
    private readonly github: GitHub,
    private readonly target: Target,
    private readonly runs: readonly RunJobs[],
    private readonly gathered: Gathering,
    private readonly options: { depth: number; artifacts: readonly string[] },
  ) {
    this.branch = target.pull?.base?.ref ?? '';
  }

  attempts(job: Job): PastJob[] {
    const of = this.runOf(job);
    const latest = [...(of?.current ?? []), of?.own].find((each) => each?.id === job.id);
    return of && latest ? otherAttempts(of, latest).flatMap((attempt) => this.past(of, attempt)) : [];
  }

  async base(job: Job): Promise<PastJob | null> {
    const run = await this.baseRun(job);
    return (run && (await this.namesakes(run, job)).at(-1)) ?? null;
  }

  async fixedSince(job: Job): Promise<PastJob | null> {
    const [[newest], base] = await Promise.all([this.branchRuns(job), this.baseRun(job)]);
    const latest = newest && base && newest.id > base.id ? (await this.namesakes(newest, job)).at(-1) : undefined;
    return latest?.passed ? latest : null;
  }

  async recent(job: Job): Promise<PastJob[]> {
    const runs = (await this.branchRuns(job)).toReversed();
    const troubled = runs.filter((run) => run.conclusion !== 'success' || run.run_attempt > 1);
    if (troubled.length < 2) return [];
    const clean = (run: Run): PastJob[] => [{ passed: true, url: run.html_url ?? null, failures: async () => [] }];
    return (
      await Promise.all(runs.map((run) => (troubled.includes(run) ? this.namesakes(run, job) : clean(run))))
    ).flat();
  }

  private runOf(job: Job): RunJobs | undefined {
    return this.runs.find(({ run }) => run.id === job.runId);
  }

  /** The workflow's latest finished runs on the base branch, newest first. */
  private async branchRuns(job: Job): Promise<Run[]> {
    const workflow = this.runOf(job)?.run.workflow_id;
    const { depth } = this.options;
    if (workflow === undefined || !this.branch || depth === 0) return [];
    const { items, failure } = await this.once(`branch ${workflow}`, () =>
      listRunsOfBranch(this.github, workflow, this.branch, depth),
    );
    if (failure)
      this.gathered.notices.push(
        notice('history_unread', `The base branch's runs were not read, because ${explain(failure, 'actions: read')}.`),
      );
    return items
      .filter((run) => this.isOfBase(run))
      .sort((a, b) => b.id - a.id)
      .slice(0, depth);
  }

  /** The checkout's own words are best: by now the pull request may name a later base than the one that was tested. */
  private async baseRun(job: Job): Promise<Run | undefined> {
    const { pull } = this.target;
    const run = this.runOf(job)?.run;
    const sha =
      this.gathered.logs.find((log) => log.job?.runId === job.runId && log.reading.mergedWith)?.reading.mergedWith ??
      run?.pull_requests?.find((each) => each?.number === pull?.number)?.base?.sha ??
      pull?.base?.sha;
    if (!sha || !this.branch || this.options.depth === 0) return undefined;
    const recent = (await this.branchRuns(job)).find((each) => each.head_sha === sha);
    if (recent) return recent;
    const { items } = await this.once(`commit ${sha}`, () => listRunsOfCommit(this.github, sha));
    return items
      .filter((each) => each.workflow_id === run?.workflow_id && this.isOfBase(each))
      .sort((a, b) => b.id - a.id)[0];
  }

  /** A fork's pull request from a branch of the same name is listed under that name too. */
  private isOfBase({ event, head_branch: branch, conclusion }: Run): boolean {
    return !event.startsWith('pull_request') && branch === this.branch && conclusion !== 'skipped';
  }

  /** The job's attempts in another run, oldest first. */
  private async namesakes(run: Run, job: Job): Promise<PastJob[]> {
    const of = await this.once(`jobs ${run.id}`, async () =>
      sortJobs(run, (await listJobs(this.github, run.id)).items, null),
    );
    const latest = of.current.find((each) => jobOf(of, each).name === job.name);
    return latest ? [...otherAttempts(of, latest).reverse(), latest].flatMap((attempt) => this.past(of, attempt)) : [];
  }

  private past(of: RunJobs, attempt: RunJob): PastJob[] {
    const passed = attempt.conclusion === 'success';
    if (!passed && !hasFailed(attempt)) return [];
    const logged = async (): Promise<Failure[]> => {
      const log =
        this.pastLogs++ < MOST_PAST_LOGS
          ? await fetchLog(this.github, attempt, jobOf(of, attempt), this.gathered.ruleMatches)
          : null;
      if (!log?.ok)
        this.gathered.notices.push(
          notice(
            'history_unread',
            'Some logs of earlier runs could not be read, so an older failure may have been missed.',
          ),
        );
      return log?.ok ? log.value.reading.failures : [];
    };
    const reported = async (): Promise<Failure[]> =>
      (await readArtifacts(this.github, of, this.options.artifacts)).reports.flatMap(({ run }) => run.failures);
    const failures = async (from: 'log' | 'report'): Promise<Failure[]> => {
      if (from === 'log') return this.once(`log ${attempt.id}`, logged);
      // Artifacts belong to a run's latest attempt.
      return of.current.includes(attempt) ? this.once(`reports ${of.run.id}`, reported) : [];
    };
    return [{ passed, url: attempt.html_url ?? null, failures: passed ? async () => [] : failures }];
  }

  private once<Value>(key: string, fetch: () => Promise<Value>): Promise<Value> {
    if (!this.fetched.has(key)) this.fetched.set(key, fetch());
    return this.fetched.get(key) as Promise<Value>;
  }
}
