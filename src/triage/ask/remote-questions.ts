import type { Cause, Judgment, Result, RiskReason } from '../../result/result.js';
import type { Answer } from '../../system1/answers.js';
import type { Question } from '../../system1/questions.js';
import { SURE, verdictOf } from '../../system1/verdict.js';
import { safeLine } from '../../text/safe-line.js';

/** Questions that only a remote provider can answer, and what its answers add to a result. */

export type MaintainerQuestion = Question & { threshold?: number | undefined; label?: string | undefined };

export const EXPLAINS_QUESTION = {
  id: 'triage_explains',
  type: 'predicate',
  instructions: 'Would the changed lines in the diff produce the failure that the output shows?',
} satisfies Question;

/** Narrow questions work far better on such models than "is it risky?". */
const DIFF_CHECKS = [
  {
    code: 'weakens_test',
    topic: 'weaker_checks',
    floor: 'medium',
    text: 'weakens a test',
    ask: 'Does the diff make an existing test check less than it did, or stop it from running?',
  },
  {
    code: 'changes_access',
    topic: 'access',
    floor: 'high',
    text: 'changes access control',
    ask: 'Does the diff change who is let in, or what they are allowed to do?',
  },
  {
    code: 'loses_data',
    topic: 'data_loss',
    floor: 'high',
    text: 'can lose data',
    ask: 'Can the changed code delete or overwrite stored data in a way that cannot be undone?',
  },
  {
    code: 'breaks_interface',
    topic: 'breaking_api',
    floor: 'medium',
    text: 'breaks a public interface',
    ask: 'Does the diff remove or alter a public interface so that its existing users would break?',
  },
  {
    code: 'beyond_description',
    topic: undefined,
    floor: 'medium',
    text: 'goes beyond its description',
    ask: 'Does the diff change behaviour that the title and description do not mention?',
  },
] as const;

export function diffQuestions(hasDescription: boolean): Question[] {
  const checks = DIFF_CHECKS.filter(({ code }) => hasDescription || code !== 'beyond_description');
  return checks.map(({ code, ask }) => ({ id: `triage_${code}`, type: 'predicate', instructions: ask }));
}

type Answered = Judgment & { answer: Answer };

function find(judgments: readonly Judgment[], subject: string, question: string): Answered | undefined {
  return judgments.find((each): each is Answered => each.subject === subject && each.question === question);
}

export function opinionReasons(judgments: readonly Judgment[]): RiskReason[] {
  return DIFF_CHECKS.flatMap(({ code, topic, floor, text }) => {
    const judgment = find(judgments, 'change', `triage_${code}`);
    const reason = {
      code,
      topic,
      floor,
      text: `${text}, in ${judgment?.provider}'s opinion`,
      path: null,
      line: null,
      url: null,
    };
    return judgment && verdictOf(judgment.answer, SURE) ? [reason] : [];
  });
}

export function isUnproven({ origin }: Cause): boolean {
  return origin === 'unknown' || origin === 'likely-this-change';
}

/** It is only ever a note. Origin needs proof. */
export function withOpinion(cause: Cause, judgments: readonly Judgment[]): Cause {
  const judgment = find(judgments, cause.id, EXPLAINS_QUESTION.id);
  const verdict = judgment && isUnproven(cause) ? verdictOf(judgment.answer, SURE) : null;
  if (verdict === null) return cause;
  return {
    ...cause,
    notes: [
      ...cause.notes,
      `${verdict ? 'caused by' : 'unrelated to'} this change in ${judgment?.provider}'s opinion, which is no proof`,
    ],
  };
}

export function answeredQuestions(
  questions: readonly MaintainerQuestion[],
  judgments: readonly Judgment[],
): Result['questions'] {
  return questions.map(({ id, instructions, threshold = SURE, label = null }) => {
    const answer = find(judgments, 'questions', id)?.answer;
    return {
      id,
      text: safeLine(instructions, 300),
      threshold,
      label,
      ...(answer ? readAnswer(answer, threshold) : { answer: null, fired: false }),
    };
  });
}

function readAnswer(answer: Answer, threshold: number): { answer: string; fired: boolean } {
  if (answer.type === 'predicate') {
    const fired = answer.probabilityTrue >= threshold;
    return { answer: fired ? 'yes' : answer.probabilityTrue < 0.5 ? 'no' : 'unsure', fired };
  }
  if (answer.type === 'ordinal')
    return {
      answer: safeLine(answer.legend[Math.round(answer.score)] ?? '', 200),
      fired: answer.normalizedScore >= threshold,
    };
  const isNamed = answer.choice !== 'other' && answer.choice !== 'unknown';
  return {
    answer: safeLine(answer.choice, 200),
    fired: isNamed && (answer.probabilities?.[answer.choice] ?? -1) >= threshold,
  };
}
