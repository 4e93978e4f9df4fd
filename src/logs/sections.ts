import { effortOf, onlyExits } from '../shell/script.js';
import type { LogLine } from './log-line.js';
import { scriptOf } from './step-script.js';
import type { Step } from './steps.js';

/** The kept output of one step, without its echoed script. */
export interface Section {
  step: Step;
  lines: LogLine[];
  /** `first` failed first, and `later` ones are often its fallout. `before` is the step that the first speaks for. */
  standing: 'first' | 'later' | 'before';
  /** The scripts that ran before it. Their lines are not redacted, so they are never shown. */
  earlier?: Output[];
}

export type Output = Omit<Section, 'standing'>;

const LINES_AFTER_A_FATAL_MARK = 12;

export function sectionsOf(steps: readonly Step[], lines: readonly LogLine[]): Output[] {
  const sections = steps.map((step) => ({ step, lines: [] as LogLine[] }));
  let current = 0;
  for (const line of lines) {
    while (line.number >= (steps[current + 1]?.start ?? Infinity)) current++;
    const section = sections[current];
    if (section && isOutput(line.number, section.step)) section.lines.push(line);
  }
  return sections;
}

/** A step may print an error annotation and carry on to pass. */
function endsInFailure({ step, lines }: Output): boolean {
  return (
    step.exitCode !== null ||
    step.verdict === 'failed' ||
    (lines.at(-1)?.number ?? 0) - (step.failedAt ?? 0) <= LINES_AFTER_A_FATAL_MARK
  );
}

function isOutput(number: number, { start, echoEnd, repeatedAt, failedAt, exitCode }: Step): boolean {
  if (number <= echoEnd) return false;
  if (exitCode === null || failedAt === null) return true;
  // A repeated command is as long as its echo was.
  if (repeatedAt !== null && number !== failedAt) return number < repeatedAt && number > start + failedAt - repeatedAt;
  return number <= failedAt;
}

/** A step that only announces another step's failure, in words of its own. One that is silent announces nothing. */
function onlyPassesOn({ step, lines }: Output): boolean {
  const speaks = lines.some(({ bare, signal }) => bare !== '' && signal !== 'exit');
  return speaks && step.script.length > 0 && effortOf(scriptOf(step)) === 'announces';
}

/** The sections in which the cause may be. When the runner blames no step, any that is not a clean-up may hold it. */
export function suspectSections(all: readonly Output[]): Section[] {
  const marked = all.filter(({ step }) => step.failedAt !== null);
  const real = marked.find(({ step }) => step.verdict !== 'passed');
  // A step that does nothing but fail the job speaks for the tolerated failures before it.
  const spokenForUpTo = real && (onlyPassesOn(real) || onlyExits(scriptOf(real.step))) ? real.step.start : 0;
  const failed = marked.filter(
    ({ step }) =>
      step.verdict !== 'passed' || (step.start < spokenForUpTo && (step.exitCode !== null || step.isAction)),
  );
  const first = failed.find(endsInFailure) ?? failed.findLast(({ step }) => !step.cleanup) ?? failed[0];
  if (!first) {
    const spoken = all.filter(({ lines }) => lines.some(({ bare }) => bare !== ''));
    const open = spoken.filter(({ step }) => step.verdict !== 'passed');
    const working = open.filter(({ step }) => !step.cleanup);
    return (
      working.length > 0 ? working : open.length > 0 ? open : spoken.filter(({ step }) => step.failedAt === null)
    ).map((section, at, { length }) => ({
      ...section,
      standing: at === length - 1 ? 'first' : 'later',
    }));
  }
  const before = onlyPassesOn(first)
    ? all.slice(0, all.indexOf(first)).findLast(({ step }) => step.script.length > 0)
    : undefined;
  return [
    ...(before ? [{ ...before, standing: 'before' as const }] : []),
    ...failed.map((section): Section => ({ ...section, standing: section === first ? 'first' : 'later' })),
  ];
}
