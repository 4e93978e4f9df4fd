import { signalAt } from '../base/deadline.js';
import { type Outcome, ok } from '../base/outcome.js';
import { group, needsOf } from '../causes/causes.js';
import { runSeen } from '../gather/actions/workflows.js';
import { findTarget } from '../gather/find-target.js';
import { gatherFromGitHub } from '../gather/from-github.js';
import { combined, type Gathered } from '../gather/gathered.js';
import { discoverReports, gatherNamedFiles } from '../gather/local-files.js';
import { knownOf, type Start, type Target } from '../gather/target.js';
import { connect } from '../github/connect.js';
import { timeOf } from '../github/runs.js';
import type { History, Needs } from '../history/answers.js';
import { GitHubArchive } from '../history/archive.js';
import { lookBack, NO_HISTORY } from '../history/look-back.js';
import type { Notice, Result } from '../result/result.js';
import { pathPolicyOf } from '../settings/path-policy.js';
import { policyOf, type Settings, secretsOf } from '../settings/settings.js';
import { withoutKnownSecrets } from '../text/redact.js';
import { ask } from '../triage/ask/ask.js';
import { assess, withAnswers } from '../triage/assessment.js';
import { decide } from '../triage/decide.js';
import { type Labelling, plainFacts } from '../triage/facts.js';
import { snapshotOf } from '../triage/snapshot.js';
import { explanationOf } from './explanation.js';
import { ModelCalls } from './model-calls.js';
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

/** Time to finish after the last remote call is given up. */
const MARGIN_MS = 300;

/** Find, analyse, publish. The Action and `pr` both run this. */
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
  const result = analysed.ok ? analysed.value : unjudged(order, analysed.reason);

  const published =
    post && found ? await publish(result, found.target, github(schedule.publish), settings) : NOT_PUBLISHED;
  return { result, published };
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
  return judge(gathered, settings, { deadline: schedule.judgeBy, history });
}

export interface Judging {
  /** On the clock of `Date.now()`. */
  deadline?: number;
  /** Looks back at other runs. Local files have none. */
  history?: (needs: Needs) => Promise<History>;
}

/** Group, look back, ask, decide. Only looking back and asking do any I/O. */
export async function judge(gathered: Gathered, settings: Settings, judging: Judging = {}): Promise<Result> {
  const callsEndBy = (judging.deadline ?? Date.now() + 60_000) - MARGIN_MS;
  const modelCalls = new ModelCalls(settings, trackedFilesOf(gathered));
  const options = { ...settings, ...labellingOf(settings), paths: pathPolicyOf(settings) };

  const grouped = group(gathered, options);
  const history = (await judging.history?.(needsOf(grouped))) ?? NO_HISTORY;
  const assessment = assess(grouped, history, options);
  const answers = await ask(modelCalls.providers(callsEndBy), assessment.asking);
  const decided = decide(withAnswers(assessment, answers, modelCalls.ledger.rows), options.policy);

  const explanation = await explanationOf(decided, settings, modelCalls, callsEndBy);
  return finished({ ...decided, explanation, dryRun: modelCalls.previews }, gathered, settings);
}

/** Stands in when the analysis gave no result, so that the run says so and is not taken for a pass. */
function unjudged({ target, notices, settings }: Order, why: Notice): Result {
  const runs = target?.trigger ? [runSeen(target.trigger, false)] : [];
  const gathered = combined([target ? knownOf(target) : {}, { runs, notices: [...notices, why] }]);
  return finished(plainFacts(gathered, labellingOf(settings)), gathered, settings);
}

function finished(result: Result, gathered: Gathered, settings: Settings): Result {
  return withoutKnownSecrets({ ...result, snapshot: snapshotOf(result, gathered) }, secretsOf(settings));
}

function labellingOf(settings: Settings): Labelling {
  return { policy: policyOf(settings), commentKey: settings['comment-key'] };
}

/** For a pull request, the consent `git:tracked` covers every file of its diff. */
function trackedFilesOf({ subject, diff }: Gathered): Set<string> | undefined {
  return subject?.pr && diff ? new Set(diff.change.files.map(({ path }) => path)) : undefined;
}
