import { memoised, uniqueBy } from '../base/collections.js';
import { failureFrom } from '../failure/build.js';
import type { Excerpt, Failure } from '../failure/failure.js';
import { fromFolder, isProjectPath, type Location, locationsIn } from '../failure/frames.js';
import { signatureOf } from '../failure/identity.js';
import { withoutMargin } from '../failure/message.js';
import { shortened } from '../failure/shortened.js';
import { condensed, effortOf } from '../shell/script.js';
import { oneLine } from '../text/clean.js';
import { shortLine } from '../text/safe-line.js';
import { sortOf } from './candidates.js';
import { folderAt } from './commands/echoes.js';
import { offerFor } from './commands/offer.js';
import { stepCommandFor, testsRunBy } from './commands/step-command.js';
import { narrowedTo } from './commands/task-command.js';
import type { SectionFinding } from './excerpts.js';
import type { Finding } from './finding.js';
import { says } from './findings.js';
import { isMarkedError } from './log-line.js';
import { missingPermission } from './permissions.js';
import { loggedInFull } from './reason.js';
import { remedyFor } from './remedy.js';
import type { Section } from './sections.js';
import { failedService } from './services.js';
import { STRONG } from './signals.js';
import { silentHeadline } from './silence.js';
import { scriptOf } from './step-script.js';
import { sentenceAt } from './wrapped.js';

const MOST_FRAME_LINES = 80;
const MOST_ERRORS = 50;
const ANNOUNCED_WITHIN = 6;
const HEADLINE_KEPT_BYTES = 500;

/** Hundreds of findings can share one step. */
const summaryOf = memoised((step: Section['step']) => ({
  step: step.script.join('\n') || null,
  work: condensed(scriptOf(step)),
  effort: effortOf(scriptOf(step)),
}));

/** Searching the log costs too much to do for each of thousands of findings. */
interface Wanted {
  /** It is the first of its sort, and so is likely to lead a cause. */
  leads?: boolean;
  /** Given when a command should be offered: every finding of its step that counts. */
  siblings?: readonly Finding[] | undefined;
}

/** A finding in the shape that reports share. */
export function failureOf(placed: SectionFinding, excerpts: Excerpt[], { leads, siblings }: Wanted = {}): Failure {
  const { section, finding } = placed;
  const { step, lines } = section;
  const at = finding.headlineAt ?? finding.at;
  const line = lines[at];
  const short = (text: string | null): string | null => text && shortLine(text);
  const message = shortLine(finding.message);
  const frames = locationsOf(placed);
  const task = lines[finding.at]?.task;
  const folder = task?.folder || folderAt(section, finding.from);
  const testPath = finding.test?.path ?? null;
  const testPlace = frames.find(({ path }) => path === testPath) ?? (testPath && { path: testPath, line: null });
  return failureFrom({
    type: finding.type,
    test: finding.test && {
      name: shortLine(finding.test.name),
      path: short(testPlace ? fromFolder(folder, testPlace).path : null),
    },
    headline: {
      text:
        ((finding.test || finding.patch) && finding.headlineAt === undefined && message) ||
        (line?.signal === 'exit' && silentHeadline(section)) ||
        headlineAt(lines, at),
      line: line?.number ?? null,
    },
    message,
    locations: frames
      .map((location) => fromFolder(folder, location))
      .map((location) => ({ ...location, path: shortLine(location.path) })),
    excerpts,
    ownLines: ownLinesOf(placed),
    alsoSaid: short(finding.alsoSaid ?? (leads ? loggedInFull(lines, finding) : null)) ?? undefined,
    count: 1,
    task: task?.name && task.result === 'failed' ? shortLine(task.name) : undefined,
    clues: {
      tool: finding.tool?.name ?? null,
      signal: lines[finding.at]?.signal === 'cancelled' && step.hung ? 'hung' : line ? sortOf(finding, line) : 'plain',
      stepStart: step.start,
      ...summaryOf(step),
      action: step.isAction ? short(step.script[0] ?? null) : null,
      command: (leads || siblings) && !step.isMixed ? narrowedTo(task, stepCommandFor(section, finding)) : null,
      offer: step.isMixed ? null : siblings && offerFor({ ...placed, frames, siblings }),
      patch: finding.patch,
      // A tool that reports its own timeout breaks the silence by doing so.
      timing: step.hung || (line && isMarkedError(line)) ? step.timing : null,
      exitCode: step.exitCode,
      tests: leads && !finding.tool && !step.isMixed ? testsRunBy(section, finding) : undefined,
      fault: leads ? (failedService(placed) ?? missingPermission(placed)) : undefined,
      errors: finding.tool ? [] : errorsIn(section),
      remedy: leads && !step.isMixed ? remedyFor(lines, finding) : null,
    },
  });
}

function ownLinesOf({
  section: { lines },
  finding: { type, message, at, saidUpTo = at },
}: SectionFinding): Failure['ownLines'] {
  const [first, last] = [lines[at], lines[saidUpTo]];
  return type === 'test' && message && first && last ? { first: first.number, last: last.number } : undefined;
}

/** A line that ends in a colon only announces the next one that says something. */
export function headlineAt(lines: Section['lines'], at: number): string {
  const text = sentenceAt(lines, at);
  const next =
    text.endsWith(':') && !lines[at]?.tools.some(({ role }) => role === 'diagnostic')
      ? lines.slice(at + 1, at + ANNOUNCED_WITHIN).find(says)
      : undefined;
  const whole = next ? `${text} ${next.bare.replace(/^\[ERROR\]/, '').trim()}` : text;
  const tidy = oneLine(
    whole
      .replace(/^\s{0,40}(?:[│•]|\|(?=[^|]*$)) /, '')
      .replace(/\.{6,}/, '...')
      .replace(/ {3,}/g, '  '),
  );
  return shortened(tidy, HEADLINE_KEPT_BYTES);
}

function locationsOf({ section: { lines }, finding: { type, test, at, from, to, place } }: SectionFinding): Location[] {
  const given = place && isProjectPath(place.path) ? [place] : [];
  if (type === 'diagnostic' || (!test && given.length > 0)) return given;
  const texts = (start: number, end: number): string[] =>
    lines.slice(Math.max(0, start), end + 1).map(({ bare }) => bare);
  if (test)
    return uniqueBy(
      [
        ...locationsIn(texts(from + Number(lines[from]?.tools.some(({ role }) => role !== 'output')), to), test.name),
        ...given,
      ],
      ({ path, line }) => `${path}:${line}`,
    );

  // A bare error owns only the stack trace that touches it: Python's is above, and the others' below.
  const isTrace = (index: number): boolean => lines[index]?.signal === 'frame' || /^\s/.test(lines[index]?.bare ?? '');
  let [top, bottom] = [at, at];
  while (at - top < MOST_FRAME_LINES && isTrace(top - 1)) top--;
  while (
    bottom - at < MOST_FRAME_LINES &&
    (isTrace(bottom + 1) || lines[bottom + 2]?.signal === 'frame' || lines[bottom + 4]?.signal === 'frame')
  )
    bottom++;
  return locationsIn(lines[top - 1]?.bare.startsWith('Traceback') ? texts(top, at) : texts(at, bottom));
}

const errorsIn = memoised(({ lines }: Section): string[] => {
  const errors = lines.filter((line) => STRONG.has(line.signal) || isMarkedError(line)).slice(-MOST_ERRORS);
  return [...new Set(errors.flatMap(({ bare }) => signatureOf(withoutMargin(bare)) ?? []))];
});
