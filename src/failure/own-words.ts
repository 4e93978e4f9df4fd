import { isFrame } from './frames.js';
import { symptomsIn } from './symptoms/index.js';

/** The label under which a runner shows what a test printed, as "Captured stdout call" and "console.error" are. */
export const PRINTED_BELOW =
  /^\s{0,20}(?:-{3,100} (?:>> begin )?captured |(?:● )?console(?:\.\w{1,20}(?: \S{1,300}:\d{1,7})?)?$|std(?:out|err) \| |(?:(?:standard|captured|test|console) )?(?:std(?:out|err)|output|error(?= messages)|testcontext|debug trace)(?: messages)?:$|the following output was logged:$)/i;

const GOES_ON = /^\s{0,40}(?:$|\[?cause|suppressed|\.\.\. \d|-{3}|(?:>? ?\d{1,7} *)?\|)/i;
/** GoogleTest and Rust print a failure among the test's own output, under a line that gives its place. */
const FAILED_HERE = /^(?:\S{1,300}:\d{1,7}|unknown file): Failure$| panicked at \S{1,300}:$/;

const GO_ENTRY = /^\s{1,80}[\w.-]{1,200}\.go:\d{1,7}:(?: |$)/;
const GO_CRASH = /^(?:panic: |fatal error: |WARNING: DATA RACE)/;
const FINDS_FAULT =
  /\b(?:want(?:ed|s)?|expect(?:ed|ing|s)?|should|must|mismatch|differs?|wrong|incorrect|got\b.{1,200}\b(?:not|instead))\b|!=/i;
const COMPLAINS = /\b(?:got|not|never|but|failed|error|unexpected|missing|invalid|bad|too|returned)\b|n't\b/i;
const CONNECTION = /\bdial (?:tcp|udp|unix)|connection refused/i;

type Span = [start: number, end: number];

const depthOf = (line = ''): number => line.search(/\S|$/);

/** The part of a failed test's text that the runner wrote about the failure. The rest is what tests printed. */
export function ownWordsIn(lines: readonly string[], speaks: (line: string) => boolean): Span {
  const entries = goEntriesIn(lines);
  const last = entries.at(-1);
  // `t.Fatal` ends a Go test, so a late entry is the likeliest failure when none is plainly one.
  if (last) return plainGoFailureIn(lines) ?? entries.findLast(({ text }) => says(COMPLAINS, text))?.span ?? last.span;
  const start = Math.max(
    0,
    lines.findIndex((line) => FAILED_HERE.test(line)),
  );
  const first = lines.findIndex((line, at) => at >= start && speaks(line));
  let inTrace = false;
  const end = lines.findIndex((line, at) => {
    if (at <= first) return false;
    // Python prints its frames above the message, so there the failure does not end with them.
    inTrace ||= isFrame(line) && !line.includes('File "');
    const isPastTrace = inTrace && !isFrame(line) && depthOf(line) <= depthOf(lines[first]) && !GOES_ON.test(line);
    const endsGoogleTest = line === '' && lines[start]?.endsWith(': Failure');
    return isPastTrace || endsGoogleTest || PRINTED_BELOW.test(line);
  });
  return [start, end < 0 ? lines.length : end];
}

/**
 * Go prints `t.Log` and `t.Error` alike, as an entry under the place that wrote it. This finds what is plainly a failure:
 * a crash, or else testify's entry, or else the first entry that finds fault with a value.
 */
export function plainGoFailureIn(lines: readonly string[]): Span | undefined {
  const entries = goEntriesIn(lines);
  const failure = (
    entries.find(({ text }) => text.includes('Error Trace:')) ?? entries.find(({ text }) => says(FINDS_FAULT, text))
  )?.span;
  const crash = lines.findIndex((line) => GO_CRASH.test(line));
  return crash >= 0 && crash < (failure?.[0] ?? Infinity) ? [crash, lines.length] : failure;
}

function goEntriesIn(lines: readonly string[]): Array<{ span: Span; text: string }> {
  return lines.flatMap((line, start) => {
    if (!GO_ENTRY.test(line)) return [];
    let end = start + 1;
    while (end < lines.length && depthOf(lines[end]) > depthOf(line)) end++;
    return [{ span: [start, end] as Span, text: lines.slice(start, end).join('\n') }];
  });
}

/** Tests log the connections that they failed to make in just these words, so such an entry does not count. */
function says(words: RegExp, entry: string): boolean {
  return (
    words.test(entry) && !CONNECTION.test(entry) && !symptomsIn(entry).some(({ kind }) => kind === 'infrastructure')
  );
}
