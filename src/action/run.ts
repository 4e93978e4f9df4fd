import { getInput } from '@actions/core';
import { type Outcome, ok, refused } from '../base/outcome.js';
import type { Start } from '../gather/target.js';
import { connect } from '../github/connect.js';
import { gap, notice } from '../result/notice.js';
import { saysRetest, startOfRetest } from '../run/act/retest.js';
import { runPipeline } from '../run/pipeline.js';
import { type Schedule, scheduleOf } from '../run/schedule.js';
import { readSettings, type Settings } from '../settings/settings.js';
import { readComment, readEvent } from './event.js';
import { runHealth } from './health.js';
import { annotate, ignore, report, warn } from './step.js';
import type { Supervise } from './supervisor.js';

const MOST_WARNINGS = 8;

export async function runAction(supervise: Supervise): Promise<void> {
  const { settings, problems } = await readSettings(getInput);
  const notices = problems.map(({ message, consequence }) => notice('bad_setting', `${message} ${consequence}`));
  const event = await readEvent();
  if (!event.ok)
    notices.push(gap('event_unreadable', `The event file ${event.reason}, so the pull request is unknown.`));
  const schedule = scheduleOf(settings['timeout-seconds']);
  const heard = event.ok && event.value ? await afterAComment(event.value, settings, schedule) : ok(null);
  if (!heard.ok) {
    for (const { message } of notices) warn(message);
    return ignore(`The comment was ignored, because ${heard.reason}.`);
  }
  const start = heard.value;

  // Beside other parts, `health` is for the runs that have no commit to triage.
  const { assess } = settings;
  const isTimer = start?.event === 'schedule' || start?.event === 'workflow_dispatch';
  if (assess.includes('health') && (assess.every((part) => part === 'health') || (isTimer && !start?.trigger))) {
    for (const { message } of notices) warn(message);
    return runHealth({ settings, schedule }, supervise);
  }

  // A run for a comment has none of the pull request's work, so neither its files nor its status say anything of it.
  const workspace = { root: process.env.GITHUB_WORKSPACE || '.', discover: !start?.retest };
  const { result, published } = await runPipeline(
    start,
    { settings: start?.retest ? { ...settings, 'job-status': '' } : settings, schedule, notices, workspace },
    { supervise: (order) => supervise('triage', order), post: true },
  );

  const { commentUrl, warnings, withheld } = published;
  const worrying = result.notices.filter(
    ({ code, gap: isGap }) => isGap || code === 'bad_setting' || code === 'not_acted',
  );
  for (const message of [...warnings, ...worrying.slice(0, MOST_WARNINGS).map((each) => each.message)]) warn(message);
  // A run for a `workflow_run` or a comment belongs to the default branch, so its annotations would land on the wrong commit.
  if (settings.annotations && !start?.trigger && !start?.retest) annotate(result);
  await report(result, commentUrl, withheld ? [withheld] : warnings);
}

/** What is to be triaged, if a comment started the workflow. A refusal completes "…, because". */
async function afterAComment(start: Start, settings: Settings, schedule: Schedule): Promise<Outcome<Start>> {
  const said = start.event === 'issue_comment' && (await readComment());
  if (!said) return ok(start);
  const isRetest = await saysRetest(said);
  // A workflow of the project's own may run its tests for a comment, and have this step explain them.
  if (!settings.rerun) return isRetest ? refused('`rerun` is off') : ok(start);
  if (!isRetest) return refused('it is no new `/retest` on a pull request');
  return startOfRetest(start, said, (await connect(start, settings.token))(schedule.find));
}
