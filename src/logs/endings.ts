import { groupBy } from '../base/collections.js';
import type { Wait } from './background-waits.js';
import { namesAFinding } from './kept-lines.js';
import { isMarkedError, type LogLine } from './log-line.js';
import { type Output, sectionsOf } from './sections.js';
import { STRONG } from './signals.js';
import type { StepTracker } from './step-tracker.js';
import { type ErrorMark, type JobStep, newStep, type Step } from './steps.js';

/** Works out which steps failed and what each printed, from the log's own marks and GitHub's list of the job's steps. */

/** GitHub's list gives whole seconds. */
const SECOND = 1_000;
/** The runner's own steps print no "Run" header. */
const HAS_NO_HEADER = /^(?:Set up job|Complete job|(?:Initialize|Stop) containers|Post .*)$/;
const WAITS = /^(?:Parallel group|Wait for all background steps)$/;

/** A step that failed, or whose failure was tolerated, where its mark need not be under its own header. */
interface Ending {
  mark: ErrorMark;
  listed?: JobStep | undefined;
  header?: Step | undefined;
}

export function outputsOf(tracker: StepTracker, lines: readonly LogLine[], all: readonly JobStep[] = []): Output[] {
  const { steps, marks, waits } = tracker;
  const listed = withoutWaits(all, waits);
  const headers = headersOf(listed, steps);
  passAnnotatedScripts(steps);
  if (listed.some(({ failed }) => failed)) applyList(listed, headers, steps);

  const mixed = stepsSideBySide(tracker, listed);
  const inMixed = marks.filter(({ step }) => mixed.has(step));
  const endings = listed.some(({ failed }) => failed)
    ? listedEndings(tracker, listed, headers, mixed)
    : loggedEndings(tracker, inMixed);
  const exits = inMixed.filter(({ exitCode }) => exitCode !== null);
  // With no mark to go by, any of them may hold the failure.
  const isPlaced = endings.length > 0 || exits.length > 0 || steps.some((step) => !mixed.has(step) && step.failedAt);
  for (const step of mixed) {
    const mayHaveFailed = step.mayHaveFailed || exits.some(({ line }) => line > step.start);
    Object.assign(step, {
      failedAt: null,
      exitCode: null,
      verdict: isPlaced ? 'passed' : null,
      isMixed: true,
      mayHaveFailed,
    });
  }
  const outputs = sectionsOf(steps, lines);
  if (endings.length === 0) return outputs;

  // Of two exit codes in one moment, either may be the failed step's, so neither takes lines away from it.
  const mayEnd = (exit: ErrorMark, { mark }: Ending): boolean =>
    exit === mark || (!exit.isTolerated && exit.line < mark.line && mark.time - exit.time < SECOND);
  const tolerated = exits.filter((exit) => !endings.some((ending) => mayEnd(exit, ending)));
  const pool = outputs.filter(({ step }) => mixed.has(step) || endings.some(({ mark }) => mark.step === step));
  const shared = shareOut(
    pool.flatMap((output) => output.lines),
    endings,
    tolerated,
  );
  return [...outputs, ...shared].sort((a, b) => a.step.start - b.step.start);
}

/** Unknown times rule nothing out. */
function ranAt({ startedAt, endedAt }: JobStep, time: number): boolean {
  return !(time < startedAt || time >= endedAt + SECOND);
}

function isHeaderOf({ echoEnd, isInner, script }: Step, name: string): boolean {
  return echoEnd > 0 && !isInner && name === `Run ${script[0]?.trim()}`;
}

/** A step that waits for others fails when one of them does, and may have any name. */
function withoutWaits(listed: readonly JobStep[], waits: readonly Wait[]): JobStep[] {
  const failedWaits = waits
    .filter(({ failed }) => failed.length > 0)
    .map(({ startedAt, endedAt, members }) => {
      const fitting = listed.filter(
        (step) => step.failed && !members.includes(step.name) && ranAt(step, startedAt) && ranAt(step, endedAt),
      );
      return fitting.find(({ name }) => /wait|^Parallel group$/i.test(name)) ?? fitting.at(-1);
    });
  return listed.filter((step) => !WAITS.test(step.name) && !failedWaits.includes(step));
}

/** The header of each listed step, where its name or its place among those that started in one second shows which. */
function headersOf(listed: readonly JobStep[], steps: readonly Step[]): Map<JobStep, Step> {
  const secondOf = ({ startedAt }: { startedAt: number }): number => Math.floor(startedAt / SECOND);
  const logged = groupBy(
    steps.filter(({ echoEnd, isInner }) => echoEnd > 0 && !isInner),
    secondOf,
  );
  const headers = new Map<JobStep, Step>();
  const expected = listed.filter(({ name }) => !HAS_NO_HEADER.test(name));
  for (const own of expected) {
    const isFree = (step: Step): boolean => ![...headers.values()].includes(step);
    const named = steps.find((step) => isHeaderOf(step, own.name) && ranAt(own, step.startedAt) && isFree(step));
    if (named) headers.set(own, named);
  }
  const taken = new Set(headers.values());
  for (const [second, together] of groupBy(
    expected.filter((own) => !headers.has(own)),
    secondOf,
  )) {
    const free = logged.get(second)?.filter((step) => !taken.has(step)) ?? [];
    // Steps that start side by side print their headers in any order.
    const areInOrder = together.slice(0, -1).every(({ startedAt, endedAt }) => !(endedAt > startedAt));
    if (free.length === together.length && areInOrder)
      for (const [at, own] of together.entries()) headers.set(own, free[at] as Step);
  }
  return headers;
}

/** A script that fails gets an exit code from the runner. One with only a problem matcher's marks has passed. */
function passAnnotatedScripts(steps: readonly Step[]): void {
  if (!steps.some(({ exitCode, verdict }) => exitCode !== null && verdict !== 'passed')) return;
  for (const step of steps) if (step.isOnlyAnnotated && step.failedAt !== null) step.verdict ??= 'passed';
}

/** GitHub lists a step whose failure was tolerated as a success. */
function applyList(listed: readonly JobStep[], headers: ReadonlyMap<JobStep, Step>, steps: readonly Step[]): void {
  const ownerOf = new Map([...headers].map(([own, step]) => [step, own]));
  let owners: readonly JobStep[] = [];
  for (const step of steps) {
    const own = ownerOf.get(step);
    // Only an action has steps inside it, so a script's step has no other header than its own.
    const mayHold = (each: JobStep): boolean => ranAt(each, step.startedAt) && headers.get(each)?.hasShell !== true;
    if (!step.isInner) owners = own ? [own] : step.start > 1 ? listed.filter(mayHold) : listed.slice(0, 1);
    const failed = owners.filter((each) => each.failed);
    if (failed.length === 1) step.listed = failed[0];
    if (own?.failed && !own.wasStopped) step.verdict = 'failed';
    else if (owners.length > 0 && failed.length === 0) step.verdict = 'passed';
  }
}

/** The steps under whose headers another step may have printed. */
function stepsSideBySide({ steps, waits }: StepTracker, listed: readonly JobStep[]): Set<Step> {
  const lineAt = (time: number): number => steps.find(({ startedAt }) => startedAt >= time)?.start ?? Infinity;
  const awaited = waits.flatMap(({ members, to }) => members.map((name) => ({ name, to })));
  const overlapping = listed.filter(
    (own, at) => !HAS_NO_HEADER.test(own.name) && (listed[at + 1]?.startedAt ?? Infinity) < own.endedAt,
  );
  const stretches = [
    ...awaited,
    ...overlapping.flatMap(({ name }) => (awaited.some((each) => each.name === name) ? [] : { name, to: Infinity })),
  ].map(({ name, to }) => {
    const own = listed.findLast((each) => each.name === name && each.endedAt > 0 && lineAt(each.startedAt) < to);
    const header = steps.findLast((step) => step.start < to && isHeaderOf(step, name));
    return {
      from: header?.start ?? (own ? lineAt(own.startedAt) : (waits.findLast((wait) => wait.to < to)?.to ?? 2)),
      to: Math.min(to, own ? lineAt(own.endedAt + SECOND) : to),
    };
  });
  return new Set(steps.filter(({ start }) => stretches.some(({ from, to }) => start >= from && start < to)));
}

/** Each failed step that has no mark under a header of its own ends at the last mark of its time. */
function listedEndings(
  { steps, marks }: StepTracker,
  listed: readonly JobStep[],
  headers: ReadonlyMap<JobStep, Step>,
  mixed: ReadonlySet<Step>,
): Ending[] {
  const failed = listed.filter((own) => own.failed);
  const counted = failed.every(({ wasStopped }) => wasStopped) ? failed : failed.filter((own) => !own.wasStopped);
  const free = new Set(
    marks.filter(({ step, isTolerated }) => !isTolerated && (mixed.has(step) || step.verdict === 'passed')),
  );
  const standsAlone = (own: JobStep): boolean =>
    steps.some(
      (step) =>
        !mixed.has(step) &&
        (step === headers.get(own) ||
          (step.failedAt !== null && step.verdict !== 'passed' && ranAt(own, step.startedAt))),
    );
  return counted
    .filter((own) => !standsAlone(own))
    .reverse()
    .sort((a, b) => b.endedAt - a.endedAt)
    .flatMap((own) => {
      const during = [...free].filter(({ time }) => ranAt(own, time));
      const closing = during.filter(({ exitCode, time }) => exitCode !== null && !(time < own.endedAt - SECOND));
      const mark = closing.at(-1) ?? during.at(-1);
      return mark && free.delete(mark) ? { mark, listed: own, header: headers.get(own) } : [];
    });
}

/** With no list, each exit code is a failed step's, unless it came during a wait for steps that all succeeded. */
function loggedEndings({ steps, waits, marks: all }: StepTracker, inMixed: readonly ErrorMark[]): Ending[] {
  const marks = inMixed.filter(
    ({ line, isTolerated }) =>
      !isTolerated && !waits.some(({ from, to, failed }) => line > from && line < to && failed.length === 0),
  );
  const names = waits.flatMap(({ failed }) => failed);
  const exits = marks.filter(({ exitCode }) => exitCode !== null);
  // An action fails with no exit code.
  const missing = Math.max(names.length - exits.length, Number(all.every(({ exitCode }) => exitCode === null)));
  const others = marks.filter(({ exitCode }) => exitCode === null).reverse();
  const ends = [...exits, ...others.slice(0, missing)];
  const only = ends.length === 1 && names.length === 1 ? names[0] : undefined;
  return ends.map((mark) => ({ mark, header: only ? steps.findLast((step) => isHeaderOf(step, only)) : undefined }));
}

/**
 * Nothing says which step printed a line. A step that fails nearly always says why just before it ends, so where its
 * last moments hold an error it gets those alone. Otherwise it gets all that no other step has taken.
 */
function shareOut(lines: readonly LogLine[], endings: readonly Ending[], tolerated: readonly ErrorMark[]): Output[] {
  const left = new Set(lines);
  const inOrder = [...endings, ...tolerated.map((mark): Ending => ({ mark }))].sort(
    (a, b) => a.mark.line - b.mark.line,
  );
  return inOrder.flatMap(({ mark, listed, header }) => {
    const all = [...left].filter(({ number }) => number > (header?.start ?? 0) && number <= mark.line);
    const last = all.filter(({ number }) => number >= mark.since);
    // A test runner reports failures as it goes.
    const isWhole = last.some(tellsWhy) && !last.some(({ tools }) => tools.some(({ tool }) => tool.checks === 'test'));
    const own = isWhole || tolerated.includes(mark) ? last : all;
    for (const line of own) left.delete(line);
    if (tolerated.includes(mark) || !own[0]) return [];
    const step: Step = {
      ...(header ?? newStep(0)),
      start: own[0].number,
      echoEnd: 0,
      failedAt: mark.line,
      exitCode: mark.exitCode,
      timing: null,
      verdict: 'failed',
      isMixed: true,
      listed,
    };
    return { step, lines: own };
  });
}

function tellsWhy(line: LogLine): boolean {
  const { signal } = line;
  if (signal === 'exit' || signal === 'fallout') return false;
  return STRONG.has(signal) || signal === 'complaint' || isMarkedError(line) || namesAFinding(line);
}
