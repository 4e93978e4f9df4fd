import type { LogLine } from './log-line.js';
import { STRONG } from './signals.js';
import type { Survey, SurveyedSection } from './survey.js';

const CLOSING_LINES = 3;
const CLOSING_LINES_OF_A_CONTAINER = 30;

/** A test run starts, or reports one test. After the last totals, that is a run whose end is missing. */
const RUN_IN_PROGRESS =
  /^running \d+ tests?|^\s{0,9}(?:Running (?:tests\/|unittests |\d+ tests? using)|Doc-tests \w)|= test session starts =|^ ?RUN {2}v\d|^=== RUN |^\[ RUN {6}\]|^\[INFO\] Running |^Test project |^bun test v|^> (?:\S{1,100}@\S{1,40} )?[\w:-]{0,30}test|\.\.\. ok$|::\S{1,300} PASSED|^ ?PASS {1,2}\S{1,300}\.\w{2,4}\b/;
/** The run stopped early, and its totals count only the tests that it got to. */
const STOPPED_EARLY =
  /^!{3,100} .{1,200} !{3,100}$|^ {0,4}\d+ (?:interrupted|did not run)$|^(?:The active test run was aborted|Test Run Aborted|Bail out!|signal: (?:interrupt|killed|terminated)|Cancell?ing due to (?:signal|interrupt))|^[ℹ#] cancelled [1-9]|^RSpec is shutting down|^Interrupted\. Exiting/;

/** A log shows success only by saying so. One that is cut off or unfamiliar does not. */
export function showsSuccess({ ending, sections }: Survey): boolean {
  if (ending === 'badly' || sections.some(({ section }) => section.step.failedAt !== null)) return false;
  if (ending === 'well') return true;
  if (sections.some(endsInTrouble)) return false;
  if (ending === 'finished') return true;
  const [only, ...others] = sections;
  return only !== undefined && others.length === 0 && only.section.step.script.length === 0 && endsInAPass(only);
}

/** With no runner to say so, a test tool's passing totals must be the last news, and no check may have said no. */
function endsInAPass({ section: { lines }, toolLines, findings }: SurveyedSection): boolean {
  const passedAt = toolLines.findLast(({ totals }) => totals.passed > 0)?.at;
  if (passedAt === undefined) return false;
  if (findings.some(({ tool, isWarning, isVerdict }) => isVerdict || (tool?.checks && !isWarning))) return false;
  if (lines.some(({ bare, symptom }) => symptom?.topic === 'coverage' || STOPPED_EARLY.test(bare))) return false;
  // Tests print errors of their own, so only what comes before the first of them counts against the log.
  const startedAt = lines.findIndex(({ bare, signal }) => signal === 'passing' || RUN_IN_PROGRESS.test(bare));
  return !lines.slice(0, Math.max(0, startedAt)).some(isFailedCheck) && !lines.slice(passedAt + 1).some(isNews);
}

function isFailedCheck({ signal, symptom }: LogLine): boolean {
  return signal === 'fallout' || (signal !== 'warning' && symptom?.kind === 'lint' && STRONG.has(signal));
}

function isNews({ bare, signal, symptom }: LogLine): boolean {
  const isQuiet = signal === null || signal === 'passing' || signal === 'chatter' || signal === 'warning';
  return symptom !== null || !isQuiet || RUN_IN_PROGRESS.test(bare);
}

/** Container actions, and steps that carry on after an error, can fail with no mark from the runner. */
function endsInTrouble({ section, findings, toolLines }: SurveyedSection): boolean {
  const inContainer = section.step.isAction && section.lines.slice(0, 3).some(({ bare }) => /\bdocker run /.test(bare));
  // What precedes a runner's passing totals is its tests' own output, or a try that it has since repeated.
  const passedAt = toolLines.findLast(({ totals }) => totals.passed > 0)?.at ?? -1;
  const closing = section.lines
    .slice(toolLines.some(({ rule }) => rule.role === 'superseded') ? passedAt + 1 : 0)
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
