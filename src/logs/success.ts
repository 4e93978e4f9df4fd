import { STRONG } from './signals.js';
import type { Survey, SurveyedSection } from './survey.js';

const CLOSING_LINES = 3;
const CLOSING_LINES_OF_A_CONTAINER = 30;

/** A log shows success only by saying so. One that is cut off or unfamiliar does not. */
export function showsSuccess({ ending, sections }: Survey): boolean {
  if (ending === 'badly' || sections.some(({ section }) => section.step.failedAt !== null)) return false;
  if (ending === 'well') return true;
  if (sections.some(endsInTrouble)) return false;
  if (ending === 'finished') return true;

  // With no runner to say so, a test tool's passing totals must be the last news, in a log that has no steps.
  const [only, ...others] = sections;
  const passedAt = only?.toolLines.findLast(({ totals }) => totals.passed > 0)?.at;
  if (!only || others.length > 0 || only.section.step.script.length > 0 || passedAt === undefined) return false;
  return !only.section.lines
    .slice(passedAt + 1)
    .some(({ signal, symptom }) => symptom || (signal && !['passing', 'chatter', 'warning'].includes(signal)));
}

/** Container actions, and steps that carry on after an error, can fail with no mark from the runner. */
function endsInTrouble({ section, findings, toolLines }: SurveyedSection): boolean {
  const inContainer = section.step.isAction && section.lines.slice(0, 3).some(({ bare }) => /\bdocker run /.test(bare));
  const closing = section.lines
    .filter(({ bare }) => bare !== '')
    .slice(inContainer ? -CLOSING_LINES_OF_A_CONTAINER : -CLOSING_LINES);
  return (
    findings.some(({ tool, isWarning, test }) => test || (tool?.checks === 'compile' && !isWarning)) ||
    toolLines.some(({ totals }) => totals.failed > 0) ||
    closing.some(
      ({ signal }) =>
        STRONG.has(signal) || signal === 'fallout' || (inContainer && (signal === 'mention' || signal === 'complaint')),
    )
  );
}
