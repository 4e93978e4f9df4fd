import { symptomsIn } from './symptoms/index.js';

/** The label under which a runner shows what a test printed, as "Captured stdout call" and "console.error" are. */
export const PRINTED_BELOW =
  /^\s{0,20}(?:-{3,100} (?:>> begin )?captured |(?:● )?console(?:\.\w{1,20}(?: \S{1,300}:\d{1,7})?)?$|std(?:out|err) \| |(?:(?:standard|captured|test|console) )?(?:std(?:out|err)|output|error(?= messages)|testcontext|debug trace)(?: messages)?:$|the following output was logged:$)/i;

/** A frame of a stack trace that is printed below its message. Python's are above. */
const FRAME_BELOW =
  /^\s{0,40}(?:at \S.{0,400}[\d)]$|❯ .{1,400}:\d|# \S{1,300}:\d|(?:\(.{1,80}\) )?\S{1,300}\.exs?:\d{1,7}: )/;
const GOES_ON = /^\s{0,40}(?:$|\[?cause|suppressed|\.\.\. \d|-{3}|(?:>? ?\d{1,7} *)?\|)/i;
/** GoogleTest and Rust print a failure among the test's own output, under a line that gives its place. */
const FAILED_HERE = /^\S{1,300}:\d{1,7}: Failure$| panicked at \S{1,300}:$/;

const GO_ENTRY = /^\s{1,80}[\w.-]{1,200}\.go:\d{1,7}:(?: |$)/;
const GO_CRASH = /^(?:panic: |fatal error: |WARNING: DATA RACE)/;
const FINDS_FAULT =
  /\b(?:want(?:ed|s)?|expect(?:ed|ing|s)?|should|must|mismatch|differs?|wrong|incorrect|got\b.{1,200}\b(?:not|instead))\b|!=/i;

type Span = [start: number, end: number];

const depthOf = (line = ''): number => line.search(/\S|$/);

/** The part of a failed test's text that the runner wrote about the failure. The rest is what tests printed. */
export function ownWordsIn(lines: readonly string[], speaks: (line: string) => boolean): Span {
  const entry = goFailureIn(lines);
  if (entry) return entry;
  const start = Math.max(
    0,
    lines.findIndex((line) => FAILED_HERE.test(line)),
  );
  const first = lines.findIndex((line, at) => at >= start && speaks(line));
  let inTrace = false;
  const end = lines.findIndex((line, at) => {
    if (at <= first) return false;
    const isFrame = FRAME_BELOW.test(line);
    inTrace ||= isFrame;
    const isPastTrace = inTrace && !isFrame && depthOf(line) <= depthOf(lines[first]) && !GOES_ON.test(line);
    return isPastTrace || PRINTED_BELOW.test(line);
  });
  return [start, end < 0 ? lines.length : end];
}

/**
 * Go prints `t.Log` and `t.Error` alike. So the failure is a crash, or else testify's entry, or else the first entry
 * that finds fault with a value, or else the last one, since `t.Fatal` ends the test.
 */
function goFailureIn(lines: readonly string[]): Span | null {
  const entries = lines.flatMap((line, start) => {
    if (!GO_ENTRY.test(line)) return [];
    let end = start + 1;
    while (end < lines.length && depthOf(lines[end]) > depthOf(line)) end++;
    return [{ span: [start, end] as Span, text: lines.slice(start, end).join('\n') }];
  });
  if (entries.length === 0) return null;
  const crash = lines.findIndex((line) => GO_CRASH.test(line));
  const failure =
    entries.find(({ text }) => text.includes('Error Trace:')) ?? entries.find(({ text }) => findsFault(text));
  if (crash >= 0 && (!failure || crash < failure.span[0])) return [crash, lines.length];
  return (failure ?? entries.at(-1))?.span ?? null;
}

function findsFault(text: string): boolean {
  return FINDS_FAULT.test(text) && !symptomsIn(text).some(({ kind }) => kind === 'infrastructure');
}

/** Whether a Go test's message could as well be from `t.Log`. It is taken to be when a failed subtest explains the failure. */
export function mayBeLogged(message: string): boolean {
  return GO_ENTRY.test(` ${message}`) && !findsFault(message);
}
