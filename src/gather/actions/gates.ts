import { type RunJob, timeOf } from '../../github/runs.js';
import type { GatheredLog } from '../gathered.js';
import { passedSteps } from './run-jobs.js';

const GATE_NAME =
  /\ball.{0,20}(?:green|checks?|tests?|jobs?|pass|good|done)|\bgate|required|conclusion|summary|\b(?:status|results?|success(?:ful)?|passed|ok|done|complete|final|finish)\b|^(?:ci|check)$/i;
/** alls-green is a composite action, so the step that fails is the script inside it. */
const GATE_ACTION =
  /^\S*(?:alls-green|workflow-conclusion|wait-(?:for|on)-(?:checks?|jobs|status)|merge-gatekeeper)\S*@|^python3? -\w*m normalize_needed_jobs_status\b/im;
/** The runner fills in `needs.*.result` before it echoes a script, so the words of the results show. */
const JOB_RESULTS =
  /["' ](?:failure|cancelled)["' ].{0,40}success|success["' ].{0,40}\b(?:failure|cancelled)\b|"result": ?"(?:failure|cancelled)/;

const SPEAKS_OF_OTHER_JOBS =
  /\bjobs?\b|result|\b(?:checks?|tests?|builds?|matrix|upstream|dependenc\w+|CI)\b.{0,40}\b(?:fail|not (?:pass|succe))|\b(?:success|failure|cancelled|skipped)\b/i;

/**
 * Whether a job failed only because others did: it waited for them, and did no work of its own. Its words prove
 * nothing, since any script can print "some checks failed". `troubled` holds the failed and cancelled jobs.
 */
export function isGate(job: RunJob, log: GatheredLog | null, troubled: readonly RunJob[]): boolean {
  const others = troubled.filter(({ id }) => id !== job.id);
  const [failure, ...more] = log?.reading.failures ?? [];
  const clues = failure?.clues;
  const anotherStepFailed = log?.reading.leftovers.some((other) => other.failure.clues?.stepStart !== clues?.stepStart);
  if (others.length === 0 || clues?.tool || more.length > 0 || anotherStepFailed) return false;

  const script = clues?.step ?? '';
  if (GATE_ACTION.test(script) || (JOB_RESULTS.test(script) && clues?.effort !== 'works')) return true;

  const awaited = others.filter(({ completed_at: ended }) => timeOf(ended) <= timeOf(job.started_at));
  if (awaited.length === 0) return false;
  const isNamed = GATE_NAME.test(job.name.replaceAll('_', ' '));
  const workedEarlier = passedSteps(job).some(({ name }) => !/^Run (?:echo|exit|if)\b/.test(name));
  if (!failure || script === '') return isNamed && !workedEarlier && (!failure || clues?.signal === 'exit');
  // Whatever it is called, a job that gives a reason of its own is no gate.
  if (clues?.effort === 'announces' && /\becho\b/.test(script) && !SPEAKS_OF_OTHER_JOBS.test(script)) return false;
  // A busy queue can start any job late, so a job that says why it failed must also be named, or speak of other jobs.
  if (clues?.effort === 'announces') return isNamed || (!workedEarlier && /^(?:exit 1|false)$|\bjobs?\b/i.test(script));
  return isNamed && !workedEarlier && awaited.some(({ name }) => givesResultOf(name, failure.message));
}

/** As in "install: failure", which a gate written in another language prints. */
function givesResultOf(jobName: string, message: string): boolean {
  const key = jobName.replace(/ \(.*/, '').toLowerCase();
  const after = message.toLowerCase().split(key)[1] ?? '';
  return /^\W{1,4}(?:(?:job|result|status|has|was)\W{1,4}){0,2}(?:failure|cancelled)\b/.test(after);
}
