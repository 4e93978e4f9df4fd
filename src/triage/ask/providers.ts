import { notice } from '../../result/notice.js';
import type { Judgment, Notice } from '../../result/result.js';
import type { Consent } from '../../system1/consent.js';
import type { Evaluation } from '../../system1/evaluation.js';
import type { Ledger } from '../../system1/ledger.js';
import { counted } from '../../text/words.js';
import { type Asker, askBatch } from './asker.js';
import type { Batch } from './batches.js';

/** Who answers the questions of one run. */
export interface Providers {
  local: Asker;
  remote: (Asker & { consent: Consent; maxHandles: number; signal: AbortSignal | undefined }) | null;
  ledger: Ledger;
  /** Why the provider that was chosen is not among them, if it is not. */
  notices: Notice[];
}

export interface Answers {
  judgments: Judgment[];
  notices: Notice[];
}

/** After a failure of one of these kinds, the next batch would fail too, so no more are sent. */
const LASTING = ['timeout', 'network', 'auth', 'billing', 'rate_limit', 'overloaded', 'not_approved', 'missing_key'];

/** Asks the remote provider first, and the local engine whatever is still open. */
export async function askProviders(
  providers: Providers,
  local: readonly Batch[],
  remote: readonly Batch[],
): Promise<Answers> {
  const answered: Answers = { judgments: [], notices: [] };
  const note = ({ subject }: Batch, { answers, provider, warnings }: Evaluation): void => {
    answered.notices.push(...warnings.map((warning) => notice('near_token_window', warning)));
    for (const [question, answer] of Object.entries(answers))
      answered.judgments.push({ subject, question, provider: provider.name, answer });
  };

  for (const [batch, evaluation] of await askRemotely(
    providers,
    remote.filter(({ questions }) => questions.length > 0),
  )) {
    note(batch, evaluation);
    const refused = batch.questions.filter(({ id }) => !Object.hasOwn(evaluation.answers, id));
    if (refused.length === 0 || evaluation.reason === 'dry_run') continue;
    const instead =
      batch.subject === 'questions' ? "the maintainer's questions went unanswered" : 'the local engine answered';
    const what =
      evaluation.status === 'ok'
        ? `refused ${counted(refused.length, 'question')}, so those have only what the local engine can answer`
        : `gave no answer (${whyNot(evaluation)}), so ${instead}`;
    answered.notices.push(notice('remote_fallback', `${evaluation.provider.name} ${what}.`));
  }
  for (const batch of local) {
    const questions = batch.questions.filter(
      ({ id }) => !answered.judgments.some(({ subject, question }) => subject === batch.subject && question === id),
    );
    if (questions.length === 0) continue;
    const evaluation = await askBatch(providers.local, { ...batch, questions });
    note(batch, evaluation);
    if (evaluation.status === 'unavailable')
      answered.notices.push(notice('unjudged', `A ${batch.purpose} was not judged (${whyNot(evaluation)}).`));
  }
  return answered;
}

function whyNot({ status, reason, detail }: Evaluation): string {
  return [reason ?? status, detail?.replace(/\.$/, '')].filter(Boolean).join(': ');
}

/** As many batches at once as the store has handles for, so that no batch evicts another's refs. */
async function askRemotely({ remote }: Providers, batches: readonly Batch[]): Promise<Array<[Batch, Evaluation]>> {
  if (!remote) return [];
  const asked: Array<Promise<[Batch, Evaluation]>> = [];
  const pending = new Set<Promise<unknown>>();
  let handles = 0;
  let down = false;
  for (const batch of batches) {
    while (pending.size > 0 && handles + batch.evidence.length > remote.maxHandles) await Promise.race(pending);
    if (down) break;
    handles += batch.evidence.length;
    const call = askBatch(remote, batch, remote.signal).then((evaluation): [Batch, Evaluation] => {
      handles -= batch.evidence.length;
      down ||= LASTING.includes(evaluation.reason ?? '');
      pending.delete(call);
      return [batch, evaluation];
    });
    pending.add(call);
    asked.push(call);
  }
  return Promise.all(asked);
}
