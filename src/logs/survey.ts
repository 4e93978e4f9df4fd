import { forEachLine } from '../text/lines.js';
import type { Chunks } from '../text/text-stream.js';
import { containing } from '../text/wildcard.js';
import { type Candidate, candidatesIn } from './candidates.js';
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
  sections: SurveyedSection[];
}

/** The one streaming pass, then a closer look at the steps that may hold the cause. */
export async function surveyLog(chunks: Chunks, singledOut: readonly string[] = []): Promise<Survey> {
  const tracker = new StepTracker();
  const wanted = singledOut.map(containing);
  const kept = new KeptLines();
  const { lines } = await forEachLine(chunks, (raw, number) => {
    const text = visibleText(raw);
    tracker.push(raw, text, number);
    const line = new LogLine(text, number);
    if (wanted.some((holds) => holds(text))) line.signal = 'singled-out';
    kept.push(line);
  });
  const sections = suspectSections(sectionsOf(tracker.steps, kept.lines)).map((section) => {
    const toolLines = toolLinesOf(section.lines);
    const findings = findingsIn(section.lines, toolLines);
    return { section, toolLines, findings, candidates: candidatesIn(section, findings) };
  });
  return { lines, ending: tracker.ending, sections };
}
