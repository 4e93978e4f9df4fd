import { uniqueBy } from '../base/collections.js';
import type { Description, Gathered } from '../gather/gathered.js';
import { notice } from '../result/notice.js';
import type { Policy, Result } from '../result/result.js';
import { type Batch, causeBatch, changeBatch } from './ask/batches.js';
import { type Answers, askProviders, type Providers } from './ask/providers.js';
import { RemotePlanner } from './ask/remote-plan.js';
import { answeredQuestions, type MaintainerQuestion, opinionReasons, withOpinion } from './ask/remote-questions.js';
import { byUsefulness, findCases, withRecurringFlakes } from './causes/cases.js';
import type { Case } from './causes/cause.js';
import { applyRules, type Rule } from './causes/rules.js';
import { ChangeIndex } from './change/change-index.js';
import { changeStateOf, isSlight } from './change/change-state.js';
import { countedFiles, type PathPolicy, riskFacts } from './change/risk.js';
import { decide } from './decide.js';
import { evidenceList } from './evidence-list.js';
import { plainFacts } from './facts.js';

export interface TriageOptions {
  policy: Policy;
  commentKey: string;
  assess: ReadonlyArray<'failures' | 'risk' | 'clarity'>;
  rules: readonly Rule[];
  paths: PathPolicy;
  questions: readonly MaintainerQuestion[];
}

const MOST_JUDGED = 10;
const MOST_CAUSES = 100;

/** Establishes the facts, asks about what is left, and applies the thresholds. */
export async function triage(gathered: Gathered, providers: Providers, options: TriageOptions): Promise<Result> {
  const { diff, description } = gathered;
  const { assess } = options;
  const index = new ChangeIndex(diff?.change ?? { files: [], totalFiles: 0 }, gathered.blobUrl);

  const found = assess.includes('failures') ? await findCases(gathered, index) : [];
  const cases = found.slice(0, MOST_CAUSES).map((each) => applyRules(each, options.rules));
  const risk = diff && assess.includes('risk') ? riskFacts(index, options.paths) : null;
  const size = changeStateOf(diff && countedFiles(diff.change.files, options.paths));
  const change = changeBatch(size, {
    risk: risk !== null,
    description: description?.judged && assess.includes('clarity') ? description : null,
  });

  const { judgments, notices } = await ask(
    providers,
    { cases, change, questions: options.questions },
    index,
    description,
  );
  const traced = await Promise.all(cases.map((each) => withRecurringFlakes(each, gathered, judgments)));
  const causes = traced.map((cause) => withOpinion(cause, judgments)).sort(byUsefulness);

  const facts = plainFacts(gathered, options);
  const undecided: Result = {
    ...facts,
    causes,
    unlistedCauses: found.length - causes.length,
    risk: risk && { ...risk, reasons: [...risk.reasons, ...opinionReasons(judgments)] },
    clarity:
      description && assess.includes('clarity')
        ? { level: 'unknown', score: null, missing: [], slight: isSlight(size) }
        : null,
    questions: answeredQuestions(options.questions, judgments),
    evidence: evidenceList(gathered, causes),
    judgments,
    calls: providers.ledger.rows,
    notices: [...facts.notices, ...uniqueBy(notices, ({ message }) => message)],
  };
  return decide(undecided, options.policy);
}

/** One batch for each cause, one for risk and clarity, and one for the maintainer's questions. */
async function ask(
  providers: Providers,
  { cases, change, questions }: { cases: readonly Case[]; change: Batch; questions: readonly MaintainerQuestion[] },
  index: ChangeIndex,
  description: Description | null,
): Promise<Answers> {
  const open = cases.slice(0, MOST_JUDGED).filter(({ cause }) => !cause.facts.settledKind);
  const planner = providers.remote && new RemotePlanner(providers.remote.consent, index, description);
  const remote: Array<Batch | null> = planner
    ? await Promise.all([
        ...open.map((each) => planner.forCause(causeBatch(each), each)),
        planner.forChange(change),
        planner.forMaintainer(change, questions),
      ])
    : [];
  const answered = await askProviders(
    providers,
    [...open.map(causeBatch), change],
    remote.filter((batch) => batch !== null),
  );
  if (!planner && questions.length > 0) {
    answered.notices.push(
      notice(
        'questions_need_remote',
        'The `questions` setting needs a remote provider and `allow-remote`, so they were not asked.',
      ),
    );
  }
  return { ...answered, notices: [...answered.notices, ...(planner?.notices ?? [])] };
}
