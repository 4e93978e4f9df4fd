import { clip, KiB, lineBytes, takeWithin } from '../text/bytes.js';
import type { Failure } from '../text/failure.js';
import { forEachLine } from '../text/lines.js';
import { locationsIn } from '../text/locations.js';
import { redactLines } from '../text/redact.js';
import { signatureOf } from '../text/signature.js';
import type { Chunks } from '../text/text-stream.js';
import { type LogLine, unmarked, visibleText } from './log-line.js';
import { StepTracker } from './steps.js';

export interface LogReading {
  lines: number;
  outcome: 'failed' | 'passed' | 'empty';
  /** The most telling first. */
  failures: Failure[];
}

const TAIL_LINES = 200;

/** Reads the end of the first step that failed. */
export async function readLog(chunks: Chunks): Promise<LogReading> {
  const tracker = new StepTracker();
  const tail: LogLine[] = [];
  const { lines } = await forEachLine(chunks, (raw, number) => {
    const text = visibleText(raw);
    tracker.push(raw, text, number);
    if (tracker.steps.some((step) => step.exitCode !== null && number > (step.failedAt ?? 0))) return;
    if (tail.push({ number, text }) > TAIL_LINES) tail.shift();
  });
  if (tail.every(({ text }) => text.trim() === '')) return { lines, outcome: 'empty', failures: [] };

  const step = tracker.steps.find(({ failedAt }) => failedAt !== null);
  const output = tail.filter(({ number }) => number > (step?.echoEnd ?? 0));
  const safe = redactLines((output.length > 0 ? output : tail).map(({ text }) => clip(text, 500)));
  const shown = takeWithin(safe.toReversed(), 8 * KiB, lineBytes).reverse();
  const startLine = (tail.at(-1)?.number ?? 0) - shown.length + 1;
  const telling = shown.findIndex((text) => /error|fail/i.test(text) && signatureOf(text));
  const index = telling >= 0 ? telling : shown.length - 1;
  const message = unmarked(shown[index] ?? '').trim();
  const script = step ? redactLines(step.script).join('\n') : null;
  const failure: Failure = {
    type: 'error',
    test: null,
    headline: { text: message, line: startLine + index },
    message,
    locations: locationsIn(shown.slice(index)),
    excerpts: [{ startLine, lines: shown }],
    count: 1,
    clues: {
      tool: null,
      signal: 'error',
      step: script,
      command: step?.script.length === 1 && !step.isAction ? script : null,
      exitCode: step?.exitCode ?? null,
      remedy: null,
    },
  };
  return { lines, outcome: 'failed', failures: [failure] };
}
