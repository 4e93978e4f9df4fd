import { groupBy } from '../base/collections.js';
import { preCommit } from '../tools/any-language.js';
import { inRepository } from './commands/echoes.js';
import type { Finding } from './finding.js';
import { LogLine } from './log-line.js';
import { redactLog } from './redact-log.js';
import type { Output } from './sections.js';
import {
  ANY_PREFIX,
  ANY_RESULT,
  BLAMES,
  NOT_A_TASK,
  RUNNERS,
  type Runner,
  STOPS_THE_REST,
  type Task,
} from './task-runners.js';

type Groups = Partial<Record<string, string>>;

interface Found extends Task {
  known: Groups;
  /** Indexes into the section's lines. */
  own: number[];
  /** Nothing marks its end, so its last lines may be a later command's. */
  isOpen: boolean;
}

const MOST_TASKS = 500;
const NPM_FOLDER = /^npm (?:error|ERR!) +(?:location|at location:) (.+)/;
/** A shell gives 128 and the number of the signal to a process that was interrupted or told to stop. */
const STOPPED = ['130', '143'];

/** Tells each line of a step which task printed it, if a task is seen to fail there. */
export function markTasks({ step, lines }: Output): void {
  const texts = lines.map(({ text }) => text.replace(/^##\[group\]/, '').trimEnd());
  const shows = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  const runner = RUNNERS.find(({ failed, shownBy }) => (!shownBy || shows(shownBy)) && shows(failed));
  const byShape = runner?.prefix ? [] : tasksByShape(texts);
  if (byShape.length > 0) stripPrefixes(lines, byShape);
  const tasks = byShape.length > 0 || !runner ? byShape : tasksOf(runner, texts);
  for (const { name, result, folder, alone, own } of tasks) {
    const isWholeStep = tasks.length === 1 && step.script.some((line) => line.split(' ').includes(name ?? ''));
    const npmFolder = own.map((at) => NPM_FOLDER.exec(lines[at]?.bare ?? '')?.[1]).find(Boolean);
    // The hooks that rewrote files share one patch, and so are one thing to put right.
    const isShown = !isWholeStep && !own.some((at) => texts[at] === '- files were modified by this hook');
    const task = { name: isShown ? name : null, result, folder: folder ?? inRepository(npmFolder), alone };
    for (const at of own) Object.assign(lines[at] ?? {}, { task });
  }
}

function newTask(known: Groups): Found {
  const name = known.name ?? ([known.unit, known.script].filter(Boolean).join(':') || null);
  return { name, result: null, folder: known.folder ?? null, alone: undefined, known, own: [], isOpen: false };
}

function tasksOf({ starts, prefix, ends, failed, passed, alone }: Runner, texts: readonly string[]): Found[] {
  const tasks: Found[] = [];
  const named = ({ name, unit, script }: Groups): Found | undefined =>
    tasks.findLast(({ known }) => known.name === name && known.unit === unit && (!script || known.script === script));
  const add = (known: Groups): Found | undefined =>
    tasks.length < MOST_TASKS ? tasks[tasks.push(newTask(known)) - 1] : undefined;
  let current: Found | undefined;
  let unclaimed: number[] = [];
  texts.forEach((text, at) => {
    const started = starts?.exec(text)?.groups;
    if (started) {
      const before = named(started);
      current = before?.result === null ? before : add(started);
    }
    const streamed = started ? undefined : prefix?.exec(text)?.groups;
    const streaming = streamed && (named(streamed) ?? (streamed.script && !current ? add(streamed) : undefined));
    if (streaming && streaming !== current) current = undefined;
    if (ends?.test(text) && !streaming) current = undefined;
    ((streaming ?? current)?.own ?? unclaimed).push(at);

    const failure = failed.exec(text);
    const ended = failure ?? passed?.exec(text);
    if (!ended) return;
    const known: Groups = ended.groups ?? {};
    const task = starts ? named(known) : add(known);
    if (!task) return;
    if (!starts) [task.own, unclaimed] = [unclaimed, []];
    task.result = failure ? 'failed' : (task.result ?? 'passed');
    task.folder ??= inRepository(known.folder);
  });
  if (current) current.isOpen = true;
  // A failure that fits no task means that the marks were misread, and then no task is known to have passed.
  if (!tasks.some(({ result }) => result === 'failed')) return [];
  for (const task of tasks) {
    if (!passed && !task.isOpen) task.result ??= 'passed';
    const args = alone?.args.replace(/\{(\w+)\}/g, (_, group: string) => task.known[group] ?? '');
    if (alone && args && task.name) task.alone = { ...alone, args };
  }
  return tasks;
}

function tasksByShape(texts: readonly string[]): Found[] {
  const prefixed = texts.flatMap((text, at) => {
    const match = ANY_PREFIX.exec(text);
    const name = match?.groups?.name ?? match?.groups?.unit;
    return match && name ? [{ at, name, rest: text.slice(match[0].length).trim() }] : [];
  });
  const stoppedAt = texts.findIndex((text) => STOPS_THE_REST.test(text));
  const byName = groupBy(prefixed, ({ name }) => name);
  const blamed = new Set(texts.flatMap((text) => (BLAMES.test(text) ? text.split(/["'`]/).slice(1, -1) : [])));
  const blamedFrom = prefixed.find(({ name }) => blamed.has(name))?.at;
  const tasks = [...byName].flatMap(([name, own]): Found | [] => {
    if (NOT_A_TASK.test(name)) return [];
    const task = { ...newTask({ name }), own: own.map(({ at }) => at) };
    const last = own.findLast(({ rest }) => rest !== '');
    const ending = last && ANY_RESULT.exec(last.rest)?.groups;
    if (blamed.has(name)) return { ...task, result: 'failed' };
    // A runner that names the task which failed went on from those that were over before it began.
    const wasOver = last && blamedFrom !== undefined && last.at < blamedFrom && texts[last.at]?.startsWith('[');
    if (!ending) return wasOver ? { ...task, result: 'passed' } : [];
    const code = ending.code ?? ending.exit ?? (ending.failed ? '1' : '0');
    const wasStopped = STOPPED.includes(code) || (stoppedAt >= 0 && last.at > stoppedAt);
    return {
      ...task,
      result: wasStopped ? null : code === '0' ? 'passed' : 'failed',
      alone: ending.command ? { command: ending.command } : undefined,
    };
  });
  // A list of results, one line for each, holds nobody's output.
  const isRunner = tasks.length > 1 && tasks.some(({ own }) => own.length > 1);
  return isRunner && tasks.some(({ result }) => result === 'failed') ? tasks : [];
}

/** Such a prefix is known only once its task has ended, so the lines are read again without it. */
function stripPrefixes(lines: LogLine[], tasks: readonly Found[]): void {
  for (const at of tasks.flatMap(({ own }) => own)) {
    const line = lines[at];
    if (!line || line.bare !== line.text.trimEnd()) continue;
    const { text, number, raw, endsInCr, signal } = line;
    const reread = new LogLine(text, number, text.replace(ANY_PREFIX, ''));
    lines[at] = Object.assign(reread, { raw, endsInCr }, signal === 'rule-match' ? { signal } : {});
  }
  // Without the prefixes, a secret's name may stand next to its value.
  redactLog(lines);
}

/** What a passing task printed is never the cause, unless a rule of the project's asks for it. */
export function isOfPassedTask(line: LogLine | undefined): boolean {
  return line?.task?.result === 'passed' && line.signal !== 'rule-match' && line.signal !== 'exit';
}

/** Leaves out what passing tasks printed, and a runner's "Failed" above a task in which a tool says why. */
export function ofFailedTasks(lines: readonly LogLine[], findings: readonly Finding[]): Finding[] {
  const isHeading = ({ at, tool }: Finding): boolean => tool === preCommit && Boolean(lines[at]?.task);
  const explaining = findings.filter((each) => each.tool?.checks && !each.isWarning && (each.test || each.place?.line));
  const explained = new Set(explaining.map(({ at }) => lines[at]?.task));
  return findings.filter(
    (each) => !isOfPassedTask(lines[each.at]) && !(isHeading(each) && explained.has(lines[each.at]?.task)),
  );
}
