import { uniqueBy } from '../base/collections.js';
import { causesOf, type Grouped } from '../causes/causes.js';
import { withKnownSymptoms } from '../causes/known-symptoms.js';
import { applyRules, type Rule } from '../causes/rules.js';
import { sinceLastPush } from '../causes/since-last-push.js';
import { keysOf } from '../failure/keys.js';
import type { History } from '../history/answers.js';
import type { Result } from '../result/result.js';
import type { PathPolicy } from '../review/risk.js';
import type { Asking } from './ask/ask.js';
import { changeBatch } from './ask/batches.js';
import { withChosenLine } from './ask/cause-line.js';
import { changeStateOf, isSlight } from './ask/change-state.js';
import type { Answers } from './ask/providers.js';
import { answeredQuestions, type MaintainerQuestion, opinionReasons, withOpinion } from './ask/remote-questions.js';
import { evidenceList } from './evidence-list.js';
import { type Labelling, plainFacts } from './facts.js';

export interface AssessOptions extends Labelling {
  assess: readonly string[];
  rules: readonly Rule[];
  paths: PathPolicy;
  'failure-issues': boolean;
  questions: readonly MaintainerQuestion[];
}

/** What the facts alone say, and what is left to ask. */
export interface Assessment {
  undecided: Result;
  asking: Asking;
}

const MOST_CAUSES = 100;

export async function assess(grouped: Grouped, history: History, options: AssessOptions): Promise<Assessment> {
  const { gathered, index } = grouped;
  const { diff, description, occasion } = gathered;
  const { rules, paths } = options;
  const found = causesOf(grouped, history);
  const causes = found.slice(0, MOST_CAUSES).map(({ cause, lead, failures }) => {
    const keys = options['failure-issues'] ? keysOf(failures, lead.job?.name) : undefined;
    const keyed = { ...cause, facts: { ...cause.facts, keys } };
    return { lead, failures, cause: applyRules(withKnownSymptoms(keyed, lead.failure), rules) };
  });

  const review = diff && (await import(/* webpackChunkName: "review" */ '../review/risk.js'));
  // By the time that a change is queued or merged, it has been reviewed.
  const isUnderReview = occasion !== 'merge-queue' && occasion !== 'merged';
  const risk =
    review && isUnderReview && options.assess.includes('risk')
      ? review.riskFacts(index, paths, description?.title)
      : null;
  const described = options.assess.includes('clarity') ? description : null;
  const size = changeStateOf(review ? review.countedFiles(diff.change.files, paths) : null);
  const change = changeBatch(size, { risk: risk !== null, description: described?.judged ? described : null });

  const listed = causes.map(({ cause }) => cause);
  const flakes = [...history.flakes, ...gathered.flakes];
  const undecided: Result = {
    ...plainFacts({ ...gathered, flakes, notices: [...gathered.notices, ...history.notices] }, options),
    causes: listed,
    unlistedCauses: found.length - causes.length,
    sinceLastPush: sinceLastPush(gathered, history),
    risk,
    clarity: described && { level: 'unknown', score: null, missing: [], slight: isSlight(size) },
    evidence: evidenceList(gathered, listed),
  };
  return {
    undecided,
    asking: { causes, change, questions: isUnderReview ? options.questions : [], index, description },
  };
}

/** The result with what the providers answered, ready for `decide`. */
export function withAnswers(
  { undecided, asking }: Assessment,
  { judgments, notices }: Answers,
  calls: Result['calls'],
): Result {
  const { risk } = undecided;
  return {
    ...undecided,
    causes: asking.causes.map(({ cause, lead }) =>
      withOpinion(withChosenLine(cause, lead.failure, judgments), judgments),
    ),
    risk: risk && { ...risk, reasons: [...risk.reasons, ...opinionReasons(judgments)] },
    questions: answeredQuestions(asking.questions, judgments),
    judgments,
    calls,
    notices: [...undecided.notices, ...uniqueBy(notices, ({ message }) => message)],
  };
}
