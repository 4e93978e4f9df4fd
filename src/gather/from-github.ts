import type { GitHub } from '../github/client.js';
import { RunHistory } from '../history/run-history.js';
import { gap } from '../result/notice.js';
import { listed, quoted } from '../text/words.js';
import { mergeArtifacts, readArtifacts } from './actions/artifacts.js';
import { recoveredJobs } from './actions/flakes.js';
import { gatherJobs, type JobOptions } from './actions/jobs.js';
import { hasFailed } from './actions/run-jobs.js';
import { gatherWorkflows } from './actions/workflows.js';
import type { Gathering } from './gathered.js';
import { gatherPullRequestDiff } from './pull-request.js';
import type { Target } from './target.js';

export interface GitHubSettings {
  logs: readonly string[];
  diff: string;
  artifacts: readonly string[];
  'ignore-jobs': readonly string[];
  'history-runs': number;
}

/** A green run's reports give only totals and retries, so few are worth the requests. */
const MOST_GREEN_RUNS_WITH_ARTIFACTS = 5;

/** Everything that GitHub knows about the commit. Requests go first to what matters most: the failed jobs' logs. */
export async function gatherFromGitHub(
  gathered: Gathering,
  github: GitHub,
  target: Target,
  settings: GitHubSettings,
  onProgress?: JobOptions['onProgress'],
): Promise<void> {
  const { artifacts } = settings;
  const diff = target.pull && !settings.diff ? gatherPullRequestDiff(gathered, github, target.pull) : null;
  const runs = await gatherWorkflows(gathered, github, target, settings['ignore-jobs']);
  await Promise.all([diff, gatherJobs(gathered, github, runs, { readLogs: settings.logs.length === 0, onProgress })]);

  const red = runs.filter(({ current }) => current.some(hasFailed));
  // A run that is red only through ignored jobs would bring their failures back in its reports.
  const green = runs.filter((of) => !red.includes(of) && !hasFailed(of.run));
  const withArtifacts = [...red, ...green.slice(0, MOST_GREEN_RUNS_WITH_ARTIFACTS)];
  const found = await Promise.all(
    withArtifacts.map(async (of) => ({ of, held: await readArtifacts(github, of, artifacts) })),
  );
  for (const { of, held } of found) mergeArtifacts(gathered, held, of, artifacts.length > 0 && !settings.diff);
  if (
    artifacts.length > 0 &&
    found.every(({ held }) => held.reports.length + held.logs.length + held.notices.length === 0 && !held.diff)
  ) {
    gathered.notices.push(
      gap(
        'artifacts_missing',
        `No artifact that matches ${listed(artifacts.map(quoted), 3)} holds a report, a log or a diff.`,
      ),
    );
  }

  gathered.flakes.push(...(await recoveredJobs(github, runs)));
  gathered.history = new RunHistory(github, target, runs, gathered, { depth: settings['history-runs'], artifacts });
}
