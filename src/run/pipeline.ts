import { signalAt } from '../base/deadline.js';
import { type Outcome, ok } from '../base/outcome.js';
import { runSeen } from '../gather/actions/workflows.js';
import { findTarget } from '../gather/find-target.js';
import { gatherFromGitHub } from '../gather/from-github.js';
import { combined } from '../gather/gathered.js';
import { discoverReports, gatherNamedFiles } from '../gather/local-files.js';
import { knownOf, type Start, type Target } from '../gather/target.js';
import type { GitHub } from '../github/client.js';
import { connect } from '../github/connect.js';
import { timeOf } from '../github/runs.js';
import type { Needs } from '../history/answers.js';
import { GitHubArchive } from '../history/archive.js';
import { lookBack } from '../history/look-back.js';
import type { Notice, Result } from '../result/result.js';
import type { Settings } from '../settings/settings.js';
import { plainFacts } from '../triage/facts.js';
import { finished, judge, labellingOf } from './judge.js';
import { NOT_PUBLISHED, type Published, publish } from './publish.js';
import type { Schedule } from './schedule.js';

/** Everything that a triage is given. It is plain data, so that it can be sent to another process. */
export interface Order {
  settings: Settings;
  schedule: Schedule;
  /** Null outside a workflow, and when the event could not be read. */
  target: Target | null;
  notices: Notice[];
  /** The folder of local files, and whether to look for reports in it that were not named. */
  workspace: { root: string; discover: boolean };
}

export interface Caller {
  /** Runs `analyse` somewhere that it can be stopped. By default it runs in this process. */
  supervise?: (order: Order) => Promise<Outcome<Result, Notice>>;
  onProgress?: (done: number, total: number) => void;
  post: boolean;
}

/** Find, analyse, act, publish. The Action and `pr` both run this. */
export async function runPipeline(
  start: Start | null,
  given: Omit<Order, 'target'>,
  { supervise, onProgress, post }: Caller,
): Promise<{ result: Result; published: Published }> {
  const { settings, schedule } = given;
  const github = start && (await connect(start, settings.token));
  const found = github && (await findTarget(start, github(schedule.find)));
  const order = { ...given, target: found?.target ?? null, notices: [...given.notices, ...(found?.notices ?? [])] };

  const analysed = supervise ? await supervise(order) : ok(await analyse(order, onProgress));
  const judged = analysed.ok ? analysed.value : unjudged(order, analysed.reason);
  if (!post || !found) return { result: judged, published: NOT_PUBLISHED };

  // Acting comes first, so that the comment can say what was done.
  const result = await act(judged, found.target, github(schedule.act), settings);
  return { result, published: await publish(result, found.target, github(schedule.publish), settings) };
}

/** Nothing is done, or even loaded, unless a maintainer has asked for it. */
async function act(judged: Result, target: Target, github: GitHub, settings: Settings): Promise<Result> {
  if (!settings.rerun && !settings['failure-issues']) return judged;
  return (await import(/* webpackChunkName: "act" */ './act/act.js')).act(judged, target, github, settings);
}

/** Gathers the evidence, and judges it with GitHub's history at hand. All untrusted evidence is handled in here. */
export async function analyse(order: Order, onProgress?: Caller['onProgress']): Promise<Result> {
  const { settings, schedule, target, notices } = order;
  const workspace = { root: order.workspace.root, signal: signalAt(schedule.gather.deadline) };
  // A runner may keep its workspace, so a report from before the end of the triggering run is another job's.
  const discoverSince = timeOf(target?.trigger?.updated_at) || 0;
  const local = combined([
    target ? knownOf(target) : {},
    { notices },
    await gatherNamedFiles(settings, workspace),
    order.workspace.discover && settings.reports.length === 0 ? await discoverReports(workspace, discoverSince) : {},
  ]);
  if (!target) return judge(local, settings, { deadline: schedule.judgeBy });

  const github = await connect(target, settings.token);
  const { gathered, runs } = await gatherFromGitHub(github(schedule.gather), { target, local, settings }, onProgress);
  const archive = new GitHubArchive(github(schedule.history), settings);
  const present = { target, gathered, runs, depth: settings['history-runs'] };
  const history = async (needs: Needs) => ({ ...(await lookBack(archive, present, needs)), notices: archive.notices });
  const result = await judge(gathered, settings, { deadline: schedule.judgeBy, history });
  if (!settings['failure-issues']) return result;
  const { withDefaultBranch } = await import(/* webpackChunkName: "act" */ './default-branch.js');
  return withDefaultBranch(result, present, github(schedule.issues), settings);
}

/** Stands in when the analysis gave no result, so that the run says so and is not taken for a pass. */
function unjudged({ target, notices, settings }: Order, why: Notice): Result {
  const runs = target?.trigger ? [runSeen(target.trigger, false)] : [];
  const gathered = combined([target ? knownOf(target) : {}, { runs, notices: [...notices, why] }]);
  return finished(plainFacts(gathered, labellingOf(settings)), gathered, settings);
}
