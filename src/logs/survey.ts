import { detach } from '../text/bytes.js';
import { forEachLine } from '../text/lines.js';
import type { Chunks } from '../text/text-stream.js';
import { containing } from '../text/wildcard.js';
import { type Candidate, candidatesIn } from './candidates.js';
import { type Environment, EnvironmentReader } from './environment/environment.js';
import type { Finding } from './finding.js';
import { findingsIn } from './findings.js';
import { KeptLines } from './kept-lines.js';
import { LogLine, visibleText } from './log-line.js';
import { type Section, sectionsOf, suspectSections } from './sections.js';
import { StepTracker } from './steps.js';
import { type ToolLine, toolLinesOf } from './tool-lines.js';

export interface SurveyedSection {
  section: Section;
  toolLines: ToolLine[];
  findings: Finding[];
  candidates: Candidate[];
}

/** What a log holds, before anything is chosen. */
export interface Survey {
  lines: number;
  ending: StepTracker['ending'];
  /** The base commit that the checkout merged with. */
  mergedWith: string | null;
  sections: SurveyedSection[];
  droppedFindings: number;
  environment: Environment;
}

/** The one streaming pass, then a closer look at the steps that may hold the cause. */
export async function surveyLog(chunks: Chunks, ruleMatches: readonly string[] = []): Promise<Survey> {
  const tracker = new StepTracker();
  const wanted = ruleMatches.map(containing);
  const kept = new KeptLines();
  const versions = new EnvironmentReader();
  let mergedWith: string | null = null;
  const lines = await forEachLine(chunks, (raw, number) => {
    const text = visibleText(raw);
    tracker.push(raw, text, number);
    if (text.startsWith('HEAD is now at '))
      mergedWith ??= / Merge [\da-f]{40} into ([\da-f]{40})$/.exec(text)?.[1] ?? null;
    const line = new LogLine(text, number);
    versions.push(line);
    if (wanted.some((holds) => holds(text))) line.signal = 'rule-match';
    kept.push(line);
  });
  const sections = suspectSections(sectionsOf(tracker.steps, kept.lines)).map((section) => {
    const toolLines = toolLinesOf(section.lines);
    const findings = findingsIn(section.lines, toolLines);
    return { section, toolLines, findings, candidates: candidatesIn(section, findings) };
  });
  return {
    lines,
    ending: tracker.ending,
    mergedWith: mergedWith && detach(mergedWith),
    sections,
    droppedFindings: kept.droppedFindings,
    environment: versions.environment,
  };
}
