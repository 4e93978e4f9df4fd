import { getInput } from '@actions/core';
import { startGathering, type Target } from '../gather/target.js';
import { GitHub } from '../github/client.js';
import { gap, notice } from '../result/notice.js';
import type { Notice, Result } from '../result/result.js';
import { NOT_PUBLISHED, publish, SUPERSEDED } from '../run/publish.js';
import { REQUESTS, scheduleOf } from '../run/schedule.js';
import { policyOf, readSettings, type Settings, secretsOf } from '../settings/settings.js';
import { withoutKnownSecrets } from '../text/redact.js';
import { plainFacts } from '../triage/facts.js';
import { readEvent } from './event.js';
import { withPullRequest } from './find-target.js';
import { annotate, report, warn } from './step.js';
import type { Supervise } from './supervisor.js';

const MOST_WARNINGS = 8;

export async function runAction(supervise: Supervise): Promise<void> {
  const { settings, problems } = readSettings(getInput);
  const schedule = scheduleOf(settings['timeout-seconds']);
  const notices = problems.map(({ message, consequence }) => notice('bad_setting', `${message} ${consequence}`));

  const event = await readEvent();
  if (!event.ok)
    notices.push(gap('event_unreadable', `The event file ${event.reason}, so the pull request is unknown.`));
  const connect = (place: Target, deadline: number, maxRequests: number): GitHub =>
    new GitHub({ ...place, token: settings.token, deadline, maxRequests });
  const found =
    event.ok && event.value
      ? await withPullRequest(event.value, connect(event.value, schedule.findBy, REQUESTS.find))
      : null;
  const target = found?.target ?? null;
  notices.push(...(found?.notices ?? []));

  const judged = await supervise({ settings, target, notices, schedule });
  const result = judged.ok ? judged.value : unjudged(target, [...notices, judged.reason], settings);

  const { commentUrl, warnings, superseded } = target
    ? await publish(result, connect(target, schedule.publishBy, REQUESTS.publish), settings)
    : NOT_PUBLISHED;

  const worrying = result.notices.filter(({ code, gap: isGap }) => isGap || code === 'bad_setting');
  for (const message of [...warnings, ...worrying.slice(0, MOST_WARNINGS).map((each) => each.message)]) warn(message);
  // A `workflow_run` belongs to the default branch, so its annotations would land on the wrong commit.
  if (settings.annotations && !target?.trigger) annotate(result);
  await report(result, commentUrl, superseded ? [SUPERSEDED] : warnings);
}

/** Stands in when the worker gave no result, so that an earlier comment is not left to speak for this run. */
function unjudged(target: Target | null, notices: Notice[], settings: Settings): Result {
  const gathered = { ...startGathering(target), notices };
  const result = plainFacts(gathered, { policy: policyOf(settings), commentKey: settings['comment-key'] });
  return withoutKnownSecrets(result, secretsOf(settings));
}
