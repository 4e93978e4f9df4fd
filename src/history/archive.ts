import type { Change } from '../diff/change.js';
import { readFileList } from '../diff/file-list.js';
import type { Failure } from '../failure/failure.js';
import { readArtifacts } from '../gather/actions/artifacts.js';
import { fetchLog } from '../gather/actions/job-log.js';
import { jobOf, type RunJobs, sortJobs } from '../gather/actions/run-jobs.js';
import type { GatheredLog } from '../gather/gathered.js';
import type { GitHub, Listing } from '../github/client.js';
import { explain } from '../github/failure.js';
import { type Comparison, compareCommits, listFiles, listPullRequests, type PullRequest } from '../github/pulls.js';
import { listJobs, listRuns, listRunsOfCommit, type Run, type RunFilter, type RunJob } from '../github/runs.js';
import { type Notice, notice } from '../result/notice.js';
import { type Answer, found } from './answers.js';

/** What history reads other runs from. */
export interface Archive {
  /** The newest first. */
  runs(filter: RunFilter, most: number): Promise<Answer<Run[]>>;
  runsOfCommit(sha: string): Promise<Answer<Run[]>>;
  jobs(run: Run): Promise<Answer<RunJobs>>;
  log(of: RunJobs, job: RunJob): Promise<Answer<GatheredLog>>;
  reportedFailures(of: RunJobs): Promise<Failure[]>;
  /** The most lately updated pull requests into a branch. */
  pullRequests(base: string): Promise<Answer<PullRequest[]>>;
  /** What the pull request changes. Its head was `sha` when the run in question tested it. */
  changeOf(pull: PullRequest, sha: string): Promise<Answer<Change>>;
  /** Null when GitHub will not say, as after a force-push or without `contents: read`. */
  compare(from: string, to: string): Promise<Comparison | null>;
}

export interface ArchiveOptions {
  rules: ReadonlyArray<{ match: string }>;
  artifacts: readonly string[];
}

const MOST_FILES = 300;

/** Reads from GitHub, nothing twice, and keeps a notice of whatever it could not read. */
export class GitHubArchive implements Archive {
  readonly notices: Notice[] = [];
  /** Why something that is there could not be read. Each completes "…, because". */
  readonly failures: string[] = [];
  private readonly fetched = new Map<string, Promise<unknown>>();

  constructor(
    private readonly github: GitHub,
    private readonly options: ArchiveOptions,
  ) {}

  runs(filter: RunFilter, most: number): Promise<Answer<Run[]>> {
    return this.listed(`runs ${JSON.stringify(filter)} ${most}`, 'Other runs', () =>
      listRuns(this.github, filter, most),
    );
  }

  runsOfCommit(sha: string): Promise<Answer<Run[]>> {
    return this.listed(`commit ${sha}`, "The base commit's runs", () => listRunsOfCommit(this.github, sha));
  }

  jobs(run: Run): Promise<Answer<RunJobs>> {
    return this.once(`sorted jobs ${run.id}`, async () => {
      const jobs = await this.listed(`jobs ${run.id}`, 'The jobs of some other runs', () =>
        listJobs(this.github, run.id),
      );
      return jobs.state === 'found' ? found(sortJobs(run, jobs.value, null)) : jobs;
    });
  }

  log(of: RunJobs, job: RunJob): Promise<Answer<GatheredLog>> {
    return this.once(`log ${job.id}`, async () => {
      const log = await fetchLog(
        this.github,
        job,
        jobOf(of, job),
        this.options.rules.map(({ match }) => match),
      );
      if (log.ok && !log.value.problem) return found(log.value);
      const why = log.ok
        ? 'they are empty or cut off'
        : log.reason.code === 'not_found'
          ? 'GitHub has none'
          : explain(log.reason, 'actions: read');
      const isGone = !log.ok && (log.reason.code === 'not_found' || log.reason.code === 'expired');
      return this.unread('Some logs of other runs', why, isGone);
    });
  }

  /** Spares downloading a log that has been read already. */
  remember(log: GatheredLog): void {
    this.fetched.set(`log ${log.job?.id}`, Promise.resolve(found(log)));
  }

  reportedFailures(of: RunJobs): Promise<Failure[]> {
    return this.once(`reports ${of.run.id}`, async () => {
      const { reports, notices } = await readArtifacts(this.github, of, this.options.artifacts);
      if (notices.length > 0) this.unread('Some reports of other runs', 'their artifacts could not be');
      return reports.flatMap(({ run }) => run.failures);
    });
  }

  pullRequests(base: string): Promise<Answer<PullRequest[]>> {
    const list = () => listPullRequests(this.github, { state: 'all', base });
    return this.listed(`pulls ${base}`, 'Other pull requests', list, 'pull-requests: read');
  }

  async changeOf({ number }: PullRequest): Promise<Answer<Change>> {
    const list = () => listFiles(this.github, number, MOST_FILES);
    const files = await this.listed(`files ${number}`, "Some other pull requests' files", list, 'pull-requests: read');
    return files.state === 'found'
      ? found({ ...readFileList(files.value), cutOff: files.value.length >= MOST_FILES })
      : files;
  }

  compare(from: string, to: string): Promise<Comparison | null> {
    return this.once(`compare ${from} ${to}`, async () => {
      const comparison = await compareCommits(this.github, from, to);
      return comparison.ok && comparison.value.files.length < MOST_FILES ? comparison.value : null;
    });
  }

  private listed<Item>(
    key: string,
    what: string,
    list: () => Promise<Listing<Item>>,
    permission = 'actions: read',
  ): Promise<Answer<Item[]>> {
    return this.once(key, async () => {
      const { items, failure } = await list();
      return failure ? this.unread(what, explain(failure, permission)) : found(items);
    });
  }

  private unread(what: string, why: string, isGone = false): Answer<never> {
    if (!isGone) this.failures.push(why);
    this.notices.push(
      notice('history_unread', `${what} were not read, because ${why}. An older failure may have been missed.`),
    );
    return { state: 'unread', isGone };
  }

  private once<Value>(key: string, fetch: () => Promise<Value>): Promise<Value> {
    if (!this.fetched.has(key)) this.fetched.set(key, fetch());
    return this.fetched.get(key) as Promise<Value>;
  }
}
