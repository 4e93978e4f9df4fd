import { symptomsIn } from '../../failure/symptoms/index.js';
import type { RunJob } from '../../github/runs.js';
import type { GatheredLog } from '../gathered.js';

const GATE_NAME =
  /\ball.{0,20}(?:green|checks?|tests?|jobs?|pass|good|done)|\bgate|required|conclusion|summary|\b(?:status|results?|success(?:ful)?|passed|ok|done|complete|final|finish)\b|^(?:ci|check)$/i;
/** The runner fills in `needs.*.result` before it echoes a script, so the words of the results show. */
const RELAYS =
  /alls-green|\bneeds\b\W|["' ](?:failure|cancelled)["' ].{0,40}success|"result": ?"(?:failure|cancelled)|conclusion: failure|\b(?:required|dependent|needed|upstream|other|previous|some|or more)\b.{0,30}\b(?:jobs?|checks?)\b.{0,40}(?:fail|cancel|not succe|not pass)/i;
const ONLY_EXITS = /^(?:echo .*\n)*(?:exit 1|false)$/;

/** Whether a job failed only because others did. `troubled` holds the run's failed and cancelled jobs. */
export function isGate(job: RunJob, log: GatheredLog | null, troubled: readonly RunJob[]): boolean {
  const others = troubled.filter(({ id }) => id !== job.id);
  const [failure] = log?.reading.failures ?? [];
  const symptom = symptomsIn(failure?.message ?? '').find(({ weak, kind }) => !weak && kind !== 'test');
  if (others.length === 0 || failure?.clues?.tool || symptom) return false;

  const script = failure?.clues?.step ?? '';
  if (RELAYS.test(`${script}\n${failure?.message}`)) return true;
  const waited = others.some(({ completed_at: ended }) => ended && job.started_at && ended <= job.started_at);
  const onlyExits = ONLY_EXITS.test(script) || (script === '' && failure?.clues?.signal === 'exit');
  const named = GATE_NAME.test(job.name.replaceAll('_', ' '));
  return onlyExits ? named || waited : named && waited && (!failure || failure.clues?.signal === 'exit');
}
