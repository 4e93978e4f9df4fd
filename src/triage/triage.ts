import type { Gathered } from '../gather/gathered.js';
import type { Policy, Result } from '../result.js';
import { causeBatch, changeBatch } from './batches.js';
import { byUsefulness, findCases, withRecurringFlakes } from './cases.js';
import { ChangeIndex } from './change-index.js';
import { changeStateOf } from './change-state.js';
import { decide } from './decide.js';
import { evidenceList } from './evidence-list.js';
import { plainFacts } from './facts.js';
import { hear, type Panel } from './panel.js';
import { riskFacts } from './risk.js';
import { type Rule, settle } from './settle.js';

export interface TriageOptions {
  policy: Policy;
  commentKey: string;
  rules: readonly Rule[];
  assess: ReadonlyArray<'failures' | 'risk' | 'clarity'>;
}

const MOST_JUDGED = 10;
const MOST_CAUSES = 100;

/** Establishes the facts, asks about what is left, and applies the thresholds. */
export async function triage(gathered: Gathered, panel: Panel, options: TriageOptions): Promise<Result> {
  const { diff, description } = gathered;
  const { assess, policy } = options;
  const index = new ChangeIndex(diff?.change ?? { files: [], totalFiles: 0 }, gathered.blobUrl);

  const found = assess.includes('failures') ? await findCases(gathered, index) : [];
  const cases = found.slice(0, MOST_CAUSES).map((each) => settle(each, options.rules));
  const risk = diff && assess.includes('risk') ? riskFacts(index) : null;
  const described = assess.includes('clarity') ? description : null;

  const { judgments, notices } = await hear(panel, [
    ...cases
      .slice(0, MOST_JUDGED)
      .filter(({ cause }) => !cause.facts.settledKind)
      .map(causeBatch),
    changeBatch(changeStateOf(diff?.change.files ?? null), {
      risk: risk !== null,
      description: described?.judged ? described : null,
    }),
  ]);

  const causes = (await Promise.all(cases.map((each) => withRecurringFlakes(each, gathered, judgments)))).sort(
    byUsefulness,
  );
  const facts = plainFacts(gathered, options);
  return decide(
    {
      ...facts,
      causes,
      unlistedCauses: found.length - causes.length,
      risk,
      clarity: described && { level: 'unknown', score: null, missing: [] },
      evidence: evidenceList(gathered, causes),
      judgments,
      calls: panel.ledger.rows,
      notices: [...facts.notices, ...notices],
    },
    policy,
  );
}
