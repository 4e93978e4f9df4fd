import { getInput } from '@actions/core';
import { gap, notice } from '../result/notice.js';
import { runPipeline } from '../run/pipeline.js';
import { scheduleOf } from '../run/schedule.js';
import { readSettings } from '../settings/settings.js';
import { readEvent } from './event.js';
import { runHealth } from './health.js';
import { annotate, report, warn } from './step.js';
import type { Supervise } from './supervisor.js';

const MOST_WARNINGS = 8;

export async function runAction(supervise: Supervise): Promise<void> {
  const { settings, problems } = await readSettings(getInput);
  const notices = problems.map(({ message, consequence }) => notice('bad_setting', `${message} ${consequence}`));
  const event = await readEvent();
  if (!event.ok)
    notices.push(gap('event_unreadable', `The event file ${event.reason}, so the pull request is unknown.`));
  const start = event.ok ? event.value : null;

  const schedule = scheduleOf(settings['timeout-seconds']);
  // Beside other parts, `health` is for the runs that have no commit to triage.
  const { assess } = settings;
  const isTimer = start?.event === 'schedule' || start?.event === 'workflow_dispatch';
  if (assess.includes('health') && (assess.every((part) => part === 'health') || (isTimer && !start?.trigger))) {
    for (const { message } of notices) warn(message);
    return runHealth({ settings, schedule }, supervise);
  }

  const workspace = { root: process.env.GITHUB_WORKSPACE || '.', discover: true };
  const { result, published } = await runPipeline(
    start,
    { settings, schedule, notices, workspace },
    { supervise: (order) => supervise('triage', order), post: true },
  );

  const { commentUrl, warnings, withheld } = published;
  const worrying = result.notices.filter(({ code, gap: isGap }) => isGap || code === 'bad_setting');
  for (const message of [...warnings, ...worrying.slice(0, MOST_WARNINGS).map((each) => each.message)]) warn(message);
  // A `workflow_run` belongs to the default branch, so its annotations would land on the wrong commit.
  if (settings.annotations && !start?.trigger) annotate(result);
  await report(result, commentUrl, withheld ? [withheld] : warnings);
}
