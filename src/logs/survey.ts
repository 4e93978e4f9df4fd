import { detach } from '../text/bytes.js';
import { endingLinesAtCr, forEachLine, withoutCutEdges } from '../text/lines.js';
import { redactLines } from '../text/redact.js';
import type { Chunks } from '../text/text-stream.js';
import { containing } from '../text/wildcard.js';
import { afterRetries } from '../tools/retries.js';
import type { ToolLine } from '../tools/tool.js';
import { type Candidate, candidatesIn } from './candidates.js';
import { outputsOf } from './endings.js';
import { type Environment, EnvironmentReader } from './environment/environment.js';
import type { Finding } from './finding.js';
import { findingsIn } from './findings.js';
import { KeptLines } from './kept-lines.js';
import { LogLine, visibleText } from './log-line.js';
import { withPatch } from './patch/patch.js';
import { diffsIn } from './patch/printed-diffs.js';
import { Prefixes } from './prefixes.js';
import { redactLog } from './redact-log.js';
import { type Section, suspectSections } from './sections.js';
import { ofFailedService } from './services.js';
import { StepTracker } from './step-tracker.js';
import type { Header, JobStep } from './steps.js';
import { restoreSymbols } from './symbols.js';
import { isOfPassedTask, markTasks, ofFailedTasks } from './tasks.js';
import { toolLinesOf } from './tool-lines.js';
import { type WorkDone, workDoneIn } from './work-done.js';

export interface SurveyedSection {
  section: Section;
  toolLines: ToolLine[];
  findings: Finding[];
  candidates: Candidate[];
}

/** What a log holds, before anything is chosen. All its text is redacted. */
export interface Survey {
  lines: number;
  ending: StepTracker['ending'];
  /** The base commit that the checkout merged with. */
  mergedWith: string | null;
  sections: SurveyedSection[];
  droppedFindings: number;
  environment: Environment;
  headers: Header[];
  steps: WorkDone[];
}

/** Takes one job's lines in a single pass, and then looks closely at the steps that may hold the cause. */
export class Surveyor {
  private readonly tracker = new StepTracker();
  private readonly prefixes = new Prefixes();
  private readonly kept = new KeptLines();
  private readonly versions = new EnvironmentReader();
  private readonly wanted: ReadonlyArray<(text: string) => boolean>;
  private mergedWith: string | null = null;
  private lines = 0;

  constructor(ruleMatches: readonly string[] = []) {
    this.wanted = ruleMatches.map(containing);
  }

  push(raw: string, number: number, endsInCr = false): void {
    const text = visibleText(raw);
    this.lines++;
    if (!this.tracker.push(raw, text, number)) return;
    if (text[0] === 'H' && text.startsWith('HEAD is now at '))
      this.mergedWith ??= / Merge [\da-f]{40} into ([\da-f]{40})$/.exec(text)?.[1] ?? null;
    const line = new LogLine(text, number, this.prefixes.strip(text));
    line.raw = raw;
    line.endsInCr = endsInCr;
    this.versions.push(line);
    for (const holds of this.wanted) if (holds(text)) line.signal = 'rule-match';
    this.kept.push(line);
  }

  finish(listed?: readonly JobStep[]): Survey {
    const { tracker, kept, mergedWith } = this;
    // Before anything parses a script, since what is parsed is remembered.
    for (const step of tracker.steps) step.script = redactLines(step.script).map(withoutCutEdges);
    const all = outputsOf(tracker, kept.finish(), listed);
    const sections = suspectSections(all).map((section) => {
      const diffs = diffsIn(section.lines);
      section.earlier = all.filter(
        ({ step }) => !step.isAction && step.script.length > 0 && step.start < section.step.start,
      );
      restoreSymbols(section.lines);
      // Redacting every line of a huge log would be slow. Only these sections leave the survey, so only they need it.
      redactLog(section.lines);
      markTasks(section);
      const toolLines = afterRetries(toolLinesOf(section.lines, section.step.script)).filter(
        ({ at }) => !isOfPassedTask(section.lines[at]),
      );
      const found = ofFailedTasks(section.lines, findingsIn(section.lines, toolLines));
      const findings = withPatch(section, diffs, ofFailedService(section, found));
      return { section, toolLines, findings, candidates: candidatesIn(section, findings) };
    });
    return {
      lines: this.lines,
      ending: tracker.waits.some(({ failed }) => failed.length > 0) ? 'badly' : tracker.ending,
      mergedWith: mergedWith && detach(mergedWith),
      sections,
      droppedFindings: kept.droppedFindings,
      environment: this.versions.environment,
      headers: all
        .filter(({ step }) => step.echoEnd > 0 || step.listed)
        .map(({ step: { start, startedAt, isAction, isMixed, listed, echoEnd } }) => ({
          start,
          startedAt,
          isAction,
          isCounted: !isMixed && echoEnd > 0,
          listed,
        })),
      steps: all.filter(({ step }) => step.script.length > 0).map((section) => workDoneIn(section)),
    };
  }
}

export async function surveyLog(
  chunks: Chunks,
  ruleMatches: readonly string[] = [],
  listed?: readonly JobStep[],
): Promise<Survey> {
  const surveyor = new Surveyor(ruleMatches);
  await forEachLine(endingLinesAtCr(chunks), (raw, number, endsInCr) => surveyor.push(raw, number, endsInCr));
  return surveyor.finish(listed);
}
