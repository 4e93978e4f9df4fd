import { effortOf } from '../shell/script.js';
import type { SectionFinding } from './excerpts.js';
import { scriptOf } from './step-script.js';

/** It lacks what the step that failed before it should have made or started. */
const LACKS_SOMETHING =
  /\bno such\b|\bnot (?:be )?found\b|\bENOENT\b|\b(?:cannot|can't|could not|couldn't|unable to|failed to) (?:find|open|stat|access|read|locate|connect)\b|\b(?:does not|doesn't) exist|\bno\b.{0,60}\b(?:found|to (?:upload|report|publish|combine))\b|\bno (?:\w{1,20} ){0,2}(?:reports?|results?|artifacts?)\b|\bis not running\b|\bNo module named\b/i;
/** Its job is to pass on what other steps made, or to tidy up after them. */
const REPORTS =
  /\b(?:upload|publish|report(?:er)?|codecov|coveralls|notify|comment|summary|teardown|clean ?up|logs|down|stop|kill)\b/i;

/** Whether a step that failed after `first` most likely failed only because that one had. */
export function isFallout({ section: { step, lines }, finding }: SectionFinding, first: SectionFinding): boolean {
  const line = lines[finding.at];
  if (step.cleanup || line?.signal === 'cancelled') return true;
  if (finding.test || (finding.tool?.checks && !finding.isWarning)) return false;
  if (step.script.length > 0 && !step.isAction && effortOf(scriptOf(step)) === 'announces') return true;
  // Steps that run side by side do not wait for each other's work.
  if (step.isMixed && first.section.step.isMixed) return false;
  if (step.exitCode === 127 || LACKS_SOMETHING.test(finding.message) || REPORTS.test(step.script[0] ?? '')) return true;
  // After a broken download or install, only a crash or a check's own verdict is news.
  const [before, now] = [first.section.lines[first.finding.at]?.symptom, line?.symptom];
  const isAboutSetUp = (kind?: string): boolean => ['infrastructure', 'dependency', 'config'].includes(kind ?? '');
  const isNews = line?.signal === 'crash' || (now && !now.weak && !isAboutSetUp(now.kind));
  return isAboutSetUp(before?.kind) && !before?.weak && !isNews;
}
