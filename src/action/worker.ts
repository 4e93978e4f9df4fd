import { signalAt } from '../base/deadline.js';
import { gatherFromGitHub } from '../gather/from-github.js';
import { absorb } from '../gather/gathered.js';
import { discoverReports, gatherNamedFiles } from '../gather/local-files.js';
import { startGathering, type Target } from '../gather/target.js';
import { GitHub } from '../github/client.js';
import type { Notice, Result } from '../result/result.js';
import { judge } from '../run/pipeline.js';
import { REQUESTS, type Schedule } from '../run/schedule.js';
import type { Settings } from '../settings/settings.js';
import { messageOf } from '../text/words.js';

export interface Order {
  settings: Settings;
  target: Target | null;
  notices: Notice[];
  schedule: Schedule;
}

export type Report = { result: Result } | { error: string };

/** The child process: it handles all untrusted evidence, and writes nowhere but to its parent. */
export async function work(order: Order): Promise<void> {
  const report: Report = await gatherAndJudge(order).then(
    (result) => ({ result }),
    (error) => ({ error: messageOf(error) }),
  );
  process.send?.(report, () => process.exit(0));
}

async function gatherAndJudge({ settings, target, notices, schedule }: Order): Promise<Result> {
  const gathered = startGathering(target, settings.rules);
  gathered.notices.push(...notices);
  const workspace = { root: process.env.GITHUB_WORKSPACE || '.', signal: signalAt(schedule.gatherBy) };
  absorb(gathered, await gatherNamedFiles(settings, workspace));
  if (settings.reports.length === 0) absorb(gathered, await discoverReports(workspace));
  if (target) {
    const github = new GitHub({
      ...target,
      token: settings.token,
      deadline: schedule.gatherBy,
      maxRequests: REQUESTS.gather,
    });
    await gatherFromGitHub(gathered, github, target, settings);
  }
  return judge(gathered, settings, schedule.judgeBy);
}
