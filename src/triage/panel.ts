import type { Judgment, Notice } from '../result.js';
import type { Ledger } from '../system1/ledger.js';
import { notice } from '../text/notice.js';
import { type Adviser, consult } from './adviser.js';
import type { Batch } from './batches.js';

/** Who answers the questions of one run. */
export interface Panel {
  local: Adviser;
  ledger: Ledger;
}

export interface Hearing {
  judgments: Judgment[];
  notices: Notice[];
}

export async function hear(panel: Panel, batches: readonly Batch[]): Promise<Hearing> {
  const hearing: Hearing = { judgments: [], notices: [] };
  for (const batch of batches.filter(({ questions }) => questions.length > 0)) {
    const { status, reason, answers, provider } = await consult(panel.local, batch);
    if (status === 'unavailable')
      hearing.notices.push(notice('unjudged', `A ${batch.purpose} was not judged (${reason}).`));
    for (const [question, answer] of Object.entries(answers)) {
      hearing.judgments.push({ subject: batch.subject, question, provider: provider.name, answer });
    }
  }
  return hearing;
}
