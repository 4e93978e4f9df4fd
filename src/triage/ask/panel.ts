import { notice } from '../../result/notice.js';
import type { Judgment, Notice } from '../../result/result.js';
import type { Consent } from '../../system1/consent.js';
import type { Evaluation } from '../../system1/evaluation.js';
import type { Ledger } from '../../system1/ledger.js';
import { type Adviser, consult } from './adviser.js';
import type { Batch } from './batches.js';

/** Who answers the questions of one run. */
export interface Panel {
  local: Adviser;
  remote: (Adviser & { consent: Consent; maxHandles: number; signal: AbortSignal | undefined }) | null;
  ledger: Ledger;
}

export interface Hearing {
  judgments: Judgment[];
  notices: Notice[];
}

/** After one of these, the next batch would only wait to hear the same. */
const LASTING = ['timeout', 'network', 'auth', 'billing', 'rate_limit', 'overloaded', 'not_approved', 'missing_key'];

/** Asks the remote provider first, and the local engine whatever is still open. */
export async function hear(panel: Panel, local: readonly Batch[], remote: readonly Batch[]): Promise<Hearing> {
  const hearing: Hearing = { judgments: [], notices: [] };
  const note = ({ subject }: Batch, { answers, provider, warnings }: Evaluation): void => {
    hearing.notices.push(...warnings.map((warning) => notice('near_token_window', warning)));
    for (const [question, answer] of Object.entries(answers))
      hearing.judgments.push({ subject, question, provider: provider.name, answer });
  };

  for (const [batch, evaluation] of await askRemotely(
    panel,
    remote.filter(({ questions }) => questions.length > 0),
  )) {
    note(batch, evaluation);
    if (evaluation.status === 'ok' || evaluation.reason === 'dry_run') continue;
    const instead =
      batch.subject === 'questions' ? "the maintainer's questions went unanswered" : 'the local engine answered';
    hearing.notices.push(
      notice('remote_fallback', `${evaluation.provider.name} gave no answer (${whyNot(evaluation)}), so ${instead}.`),
    );
  }
  for (const batch of local) {
    const questions = batch.questions.filter(
      ({ id }) => !hearing.judgments.some(({ subject, question }) => subject === batch.subject && question === id),
    );
    if (questions.length === 0) continue;
    const evaluation = await consult(panel.local, { ...batch, questions });
    note(batch, evaluation);
    if (evaluation.status === 'unavailable')
      hearing.notices.push(notice('unjudged', `A ${batch.purpose} was not judged (${whyNot(evaluation)}).`));
  }
  return hearing;
}

function whyNot({ status, reason, detail }: Evaluation): string {
  return [reason ?? status, detail?.replace(/\.$/, '')].filter(Boolean).join(': ');
}

/** As many batches at once as the store has handles for, so that no batch evicts another's refs. */
async function askRemotely({ remote }: Panel, batches: readonly Batch[]): Promise<Array<[Batch, Evaluation]>> {
  if (!remote) return [];
  const asked: Array<Promise<[Batch, Evaluation]>> = [];
  const pending = new Set<Promise<unknown>>();
  let handles = 0;
  let down = false;
  for (const batch of batches) {
    while (pending.size > 0 && handles + batch.evidence.length > remote.maxHandles) await Promise.race(pending);
    if (down) break;
    handles += batch.evidence.length;
    const call = consult(remote, batch, remote.signal).then((evaluation): [Batch, Evaluation] => {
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
