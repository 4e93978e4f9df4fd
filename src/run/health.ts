import { type Outcome, ok, refused } from '../base/outcome.js';
import type { Repository } from '../gather/target.js';
import { connect } from '../github/connect.js';
import { explain } from '../github/failure.js';
import { keepIssue } from '../github/issues.js';
import { type OnProgress, readHealth } from '../health/health.js';
import type { Judge } from '../health/red-attempts.js';
import { DAY_MS } from '../health/window.js';
import { HEALTH_MARKER, renderHealthMarkdown } from '../render/health/markdown.js';
import type { Health } from '../result/health-schema.js';
import { type Settings, secretsOf } from '../settings/settings.js';
import { withoutKnownSecrets } from '../text/redact.js';
import { judge } from './judge.js';
import type { Schedule } from './schedule.js';

export interface HealthOrder {
  repository: Repository;
  settings: Settings;
  schedule: Schedule;
}

/** Of a workflow token's 1,000 an hour, this leaves a good share for the repository's other workflows. */
const MOST_REQUESTS = 700;

/** A refusal completes "…, because". It only reads, and asks no remote provider whatever the settings say. */
export async function reportHealth(
  { repository, settings, schedule }: HealthOrder,
  onProgress: OnProgress = () => {},
): Promise<Outcome<Health>> {
  const github = await connect(repository, settings.token);
  const locally: Settings = {
    ...settings,
    provider: 'local',
    assess: ['failures'],
    questions: [],
    'explain-model': '',
  };
  const judgeLocally: Judge = (gathered, history) => judge(gathered, locally, { history });
  const to = Date.now();
  const window = { from: to - settings['health-since'] * DAY_MS, to };
  const client = github({ deadline: schedule.history.deadline, maxRequests: MOST_REQUESTS, priority: 'needed' });
  const { health, failure } = await readHealth(client, {
    repository,
    window,
    settings,
    judge: judgeLocally,
    onProgress,
  });
  return failure ? refused(explain(failure, 'actions: read')) : ok(withoutKnownSecrets(health, secretsOf(settings)));
}

/** Returns the issue's address. A refusal completes "…, because". */
export async function publishHealth(
  health: Health,
  { repository, settings, schedule }: HealthOrder,
): Promise<Outcome<string>> {
  const github = (await connect(repository, settings.token))({ ...schedule.publish, maxRequests: 50 });
  const issue = await keepIssue(github, HEALTH_MARKER, { title: 'CI health', body: renderHealthMarkdown(health) });
  return issue.ok ? ok(issue.value.html_url) : refused(explain(issue.reason, 'issues: write'));
}
