import { group, needsOf } from '../causes/causes.js';
import type { Gathered } from '../gather/gathered.js';
import { type History, type Needs, NO_HISTORY } from '../history/answers.js';
import type { Result } from '../result/result.js';
import { pathPolicyOf } from '../settings/path-policy.js';
import { policyOf, type Settings, secretsOf } from '../settings/settings.js';
import { withoutKnownSecrets } from '../text/redact.js';
import { ask } from '../triage/ask/ask.js';
import { assess, withAnswers } from '../triage/assessment.js';
import { decide } from '../triage/decide.js';
import type { Labelling } from '../triage/facts.js';
import { snapshotOf } from '../triage/snapshot.js';
import { ModelCalls } from './model-calls.js';

/** Time to finish after the last remote call is given up. */
const MARGIN_MS = 300;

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
  const assessment = await assess(grouped, history, options);
  const answers = await ask(await modelCalls.providers(callsEndBy), assessment.asking);
  const decided = decide(withAnswers(assessment, answers, modelCalls.ledger.rows), options.policy);

  const system2 = settings['explain-model']
    ? await import(/* webpackChunkName: "providers" */ './explanation.js')
    : null;
  const explanation = (await system2?.explanationOf(decided, settings, modelCalls, callsEndBy)) ?? null;
  return finished({ ...decided, explanation, dryRun: modelCalls.previews }, gathered, settings);
}

export function finished(result: Result, gathered: Gathered, settings: Settings): Result {
  const safe = withoutKnownSecrets({ ...result, snapshot: snapshotOf(result, gathered) }, secretsOf(settings));
  // A patch that lost a secret would write the mask into the file.
  const causes = safe.causes.map((cause, at) =>
    cause.patch?.text === result.causes[at]?.patch?.text ? cause : { ...cause, patch: null },
  );
  return { ...safe, causes };
}

export function labellingOf(settings: Settings): Labelling {
  return { policy: policyOf(settings), commentKey: settings['comment-key'] };
}

/** For a pull request, the consent `git:tracked` covers every file of its diff. */
function trackedFilesOf({ subject, diff }: Gathered): Set<string> | undefined {
  return subject?.pr && diff ? new Set(diff.change.files.map(({ path }) => path)) : undefined;
}
