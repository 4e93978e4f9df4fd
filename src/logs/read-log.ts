import { groupBy, sumOf, uniqueBy } from '../base/collections.js';
import type { Failure, Leftover } from '../failure/failure.js';
import { shapeOf } from '../failure/identity.js';
import type { Chunks } from '../text/text-stream.js';
import type { Ranked } from './candidates.js';
import type { Environment } from './environment/environment.js';
import { chooseLines, type SectionFinding, shareOut } from './excerpts.js';
import { failureOf } from './failure-of.js';
import { isFallout } from './fallout.js';
import { lineFinding } from './findings.js';
import { leftoversIn } from './leftovers.js';
import { isMarkedError } from './log-line.js';
import { doubtsAbout, matchesARule, type RankingOptions, rank } from './ranking.js';
import { withReason } from './reason.js';
import type { Section } from './sections.js';
import { gaveNoReason } from './silence.js';
import type { Header, JobStep } from './steps.js';
import { showsSuccess } from './success.js';
import { type Survey, surveyLog } from './survey.js';
import type { Task } from './task-runners.js';
import type { WorkDone } from './work-done.js';

export interface LogReading {
  lines: number;
  outcome: 'failed' | 'passed' | 'empty';
  /** The most telling first. */
  failures: Failure[];
  /** The tests and findings past the cap on `failures`. They have no excerpts, and are only counted and compared. */
  overflow: Failure[];
  /** How many more there were still, of which nothing was kept. */
  dropped: number;
  /** What else looks wrong in the failed steps. It is usually noise, and matters when `failures` are about to be excused. */
  leftovers: Leftover[];
  environment: Environment;
  /** By the test runner's own totals, where it printed them. */
  failedTests: number;
  mergedWith: string | null;
  /** The line that starts each step, and those that a composite action prints for the steps inside it. */
  headers: Header[];
  /** What each step really did. It is only compared, and never shown. */
  steps: WorkDone[];
}

export interface LogOptions extends RankingOptions {
  /** GitHub says that the job failed, whatever its log seems to show. */
  knownToFail?: boolean;
  /** GitHub's list of the job's steps, which says which of them failed. */
  listed?: readonly JobStep[] | undefined;
  /** Literal text with `*`. A failed step's line that holds any of it leads. */
  ruleMatches?: readonly string[];
}

const MOST_FAILURES = 500;
const MOST_IN_OVERFLOW = 5_000;
const MOST_WITH_EXCERPTS = 10;
const MOST_FAILED_STEPS = 20;
const MOST_WITH_COMMANDS = 100;
/** A tool's findings are a cause too when the best of them scores within this of the headline. */
const CLOSE_ENOUGH = 3;

export async function readLog(chunks: Chunks, options: LogOptions = {}): Promise<LogReading> {
  return readSurvey(await surveyLog(chunks, options.ruleMatches, options.listed), options);
}

export function readSurvey(survey: Survey, options: LogOptions): LogReading {
  const { lines, mergedWith, environment, sections, headers, steps } = survey;
  const totals = sections.flatMap(({ section, toolLines }) => (section.standing === 'before' ? [] : toolLines));
  const failedTests = sumOf(totals, (line) => line.totals.failed);
  const basics = {
    lines,
    failedTests,
    mergedWith,
    environment,
    headers,
    steps,
    failures: [],
    overflow: [],
    dropped: 0,
    leftovers: [],
  };
  if (!options.knownToFail && showsSuccess(survey)) return { ...basics, outcome: 'passed' };

  const everyRanked = rank(survey, options);
  const ranked = failedInSilence(survey) ? [] : everyRanked;
  const first = sections.find(({ section }) => section.standing === 'first')?.section;
  const main = ranked[0]
    ? causesOf(survey, withReason(leaderOf(ranked[0], ranked), ranked), ranked)
    : lastResort(first);
  const ofSteps = [...main, ...inOtherSteps(survey, main, everyRanked)];
  const found = withPatches(survey, [...ofSteps, ...inOtherTasks(survey, ofSteps, everyRanked)]);
  if (found.length === 0) return { ...basics, outcome: 'empty' };
  const causes = found.slice(0, MOST_FAILURES);

  const distinct = uniqueBy(
    causes,
    ({ section, finding }) =>
      `${section.step.start} ${finding.type === 'diagnostic' && taskOf({ section, finding })?.name} ${finding.type === 'diagnostic' ? finding.tool?.name : shapeOf(finding.message)}`,
  );
  const leading = distinct.slice(0, MOST_WITH_EXCERPTS);
  const chosen = chooseLines(leading, ranked.length > 0 ? ranked : causes.map((cause) => ({ ...cause, score: 0 })));
  const owners = causes.filter((cause) => cause.finding.type !== 'diagnostic' || distinct.includes(cause));
  const excerpts = shareOut(chosen, owners);
  const bySection = new Map(
    [...groupBy(found, ({ section }) => section)].map(([section, some]) => [
      section,
      some.map(({ finding }) => finding),
    ]),
  );
  const failures = causes.map((cause, at) => {
    const leads = distinct.includes(cause);
    const isAdvised = at < MOST_WITH_COMMANDS || leading.includes(cause);
    const siblings = isAdvised ? bySection.get(cause.section) : undefined;
    return failureOf(cause, excerpts[owners.indexOf(cause)] ?? [], { leads, siblings });
  });
  if (failures[0] && ranked.length > 0) Object.assign(failures[0], doubtsAbout(found, ranked, options));
  const overflow = found.slice(MOST_FAILURES, MOST_FAILURES + MOST_IN_OVERFLOW).map((each) => failureOf(each, []));
  return {
    ...basics,
    outcome: 'failed',
    dropped: found.length - failures.length - overflow.length + survey.droppedFindings,
    // A clone holds no slices of the chunks that its text came from.
    ...structuredClone({
      failures,
      overflow,
      leftovers: leftoversIn(
        sections.map(({ section }) => section),
        found,
      ),
    }),
  };
}

/**
 * A general line gives way to the step that failed before its own, and to a tool's finding beside it,
 * which it most likely sums up, unless it blames something else.
 */
function leaderOf(top: Ranked, ranked: readonly Ranked[]): Ranked {
  const followsAnother =
    top.section.standing === 'later' && top.section.step.failedAt !== null && !top.finding.tool && !matchesARule(top);
  const reach = top.line.symptom && !top.line.symptom.weak ? CLOSE_ENOUGH : 3 * CLOSE_ENOUGH;
  const earlier =
    followsAnother &&
    ranked.find(
      ({ section, finding, score }) =>
        section.standing === 'first' && (finding.tool?.checks || score >= top.score - reach),
    );
  if (earlier) return leaderOf(earlier, ranked);

  const stopped =
    top.finding.test &&
    !matchesARule(top) &&
    ranked.find((each) => each.section === top.section && isRunnersFault(each));
  if (stopped) return stopped;

  const { symptom, signal } = top.line;
  const blamesElsewhere =
    symptom && !symptom.weak && ['infrastructure', 'timeout', 'dependency', 'config'].includes(symptom.kind);
  if (signal === 'cancelled' && top.section.step.hung) return withWhatHung(top);
  if (top.finding.tool || blamesElsewhere || matchesARule(top)) return top;
  const margin = signal === 'cancelled' ? Infinity : CLOSE_ENOUGH;
  return (
    ranked.find(
      ({ finding, section, score }) =>
        finding.tool?.checks && !finding.isWarning && section === top.section && score >= top.score - margin,
    ) ?? top
  );
}

/** The CI runner's own word that the machine failed. A failed test beside it stays a cause, but must not hide it. */
function isRunnersFault({ finding, line }: Ranked): boolean {
  const { symptom } = line;
  return !finding.tool && isMarkedError(line) && symptom?.kind === 'infrastructure' && !symptom.weak && !symptom.topic;
}

/** A tool that said it could not exit explains the silence better than the runner's "canceled" does. */
function withWhatHung(top: Ranked): Ranked {
  const at = top.section.lines.findLastIndex(({ symptom }) => symptom?.topic === 'hang');
  return at < 0 ? top : { ...top, finding: { ...top.finding, headlineAt: at } };
}

/** The headline's finding, then every other that a tool named and that is no mere noise beside it. */
function causesOf({ sections }: Survey, top: Ranked, ranked: readonly Ranked[]): SectionFinding[] {
  const likely = ranked.filter(({ finding, section, score }) => {
    const failedStep = section.standing !== 'before' && !finding.isWarning;
    return (
      finding.tool === top.finding.tool ||
      (failedStep && (finding.test !== null || (finding.tool?.checks && score >= top.score - CLOSE_ENOUGH)))
    );
  });
  const others = uniqueBy(likely, ({ section, finding }) => `${section.step.start} ${finding.tool?.name}`).flatMap(
    ({ section, finding: { tool } }) => {
      const findings = sections.find((each) => each.section === section)?.findings ?? [];
      const counts = tool && (section.standing !== 'before' || section === top.section);
      return counts
        ? findings
            .filter((finding) => finding.tool === tool && finding.at !== top.finding.at)
            .map((finding) => ({ section, finding }))
        : [];
    },
  );
  return [top, ...others];
}

/** Every other step that is known to have failed is a cause too, unless it is only the fallout of the first. */
function inOtherSteps(survey: Survey, main: readonly SectionFinding[], ranked: readonly Ranked[]): SectionFinding[] {
  const failed = survey.sections
    .map(({ section }) => section)
    .filter(
      ({ standing, step }) =>
        standing !== 'before' && step.failedAt !== null && (step.exitCode !== null || step.verdict === 'failed'),
    )
    .slice(0, MOST_FAILED_STEPS);
  if (failed.length < 2 && !failed.some(({ step }) => step.verdict === 'failed')) return [];
  const bySection = groupBy(ranked, ({ section }) => section);
  const ofEach = failed.map((section) => {
    const own = bySection.get(section) ?? [];
    return own[0] && !gaveNoReason(section, own)
      ? causesOf(survey, withReason(leaderOf(own[0], own), own), own)
      : lastResort(section);
  });
  const first = main.find(({ section }) => section.standing !== 'later') ?? ofEach[0]?.[0];
  return ofEach.flatMap((found) => {
    const [lead] = found;
    if (!lead || !first || main.some(({ section }) => section === lead.section)) return [];
    return lead !== first && isFallout(lead, first) ? [] : found;
  });
}

function taskOf({ section, finding }: SectionFinding): Task | null {
  return section.lines[finding.at]?.task ?? null;
}

/** Every failed task of a failed step is a cause too, if it said more than that it failed. */
function inOtherTasks(survey: Survey, found: readonly SectionFinding[], ranked: readonly Ranked[]): SectionFinding[] {
  const [sections, told] = [new Set(found.map(({ section }) => section)), new Set(found.map(taskOf))];
  const telling = ranked.filter(({ section, sort }) => sections.has(section) && sort !== 'fallout');
  const failed = [...groupBy(telling, taskOf)].filter(([task]) => task?.result === 'failed' && task.name);
  // Where only one task failed, a general line outside it tells of that same failure.
  if (failed.length === 1 && !found.some(({ finding }) => finding.tool?.checks)) return [];
  return failed
    .filter(([task]) => !told.has(task))
    .slice(0, MOST_FAILED_STEPS)
    .flatMap(([task, own]) =>
      own[0]
        ? causesOf(survey, withReason(leaderOf(own[0], own), own), own).filter((each) => taskOf(each) === task)
        : [],
    );
}

/** Every file of a failed step's patch is a failure, however its lines rank. */
function withPatches({ sections }: Survey, found: readonly SectionFinding[]): SectionFinding[] {
  const patched = sections
    .filter(({ section }) => found.some((each) => each.section === section))
    .flatMap(({ section, findings }) => findings.filter(({ patch }) => patch).map((finding) => ({ section, finding })));
  return uniqueBy([...found, ...patched], ({ finding }) => finding);
}

/** Such a step leads whatever failed after it, unless a known tool says otherwise. */
function failedInSilence({ sections }: Survey): boolean {
  const first = sections.find(({ section }) => section.standing === 'first');
  const isSilent = first !== undefined && gaveNoReason(first.section, first.candidates);
  return (
    isSilent && !sections.some(({ candidates }) => candidates.some((each) => each.finding.tool || matchesARule(each)))
  );
}

/** A step that failed in silence still has a last line, if only the runner's. */
function lastResort(section: Section | undefined): SectionFinding[] {
  const at = section?.lines.findLastIndex(({ bare }) => bare !== '') ?? -1;
  return section && at >= 0 ? [{ section, finding: lineFinding(section.lines, at) }] : [];
}
