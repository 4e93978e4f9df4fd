import { sha256, stableId } from '../base/hash.js';
import { readUnifiedDiff } from '../diff/unified.js';
import { gap, type Notice } from '../result/notice.js';
import { safeLine } from '../text/safe-line.js';
import { type Bytes, EMPTY, type Problem, TextStream } from '../text/text-stream.js';
import { quoted } from '../text/words.js';
import type { Description, Gathered, GatheredLog, Job, Source } from './gathered.js';

/** Bytes from anywhere: a file, a download, an archive's entry. */
export interface Input {
  name: string;
  bytes: Bytes;
  job?: Job | null;
  /** Found by its name alone, so it is no loss if it turns out to be something else. */
  discovered?: boolean;
}

export async function takeReport(gathered: Gathered, input: Input): Promise<void> {
  const { readReport } = await import('../reports/read-report.js');
  const text = new TextStream(input.bytes);
  const { run, problem } = await readReport(text);
  if (input.discovered && problem?.code === 'unrecognised') return;
  const source = receive(gathered, 'report', input, text, problem);
  if (problem?.code !== 'unrecognised') gathered.reports.push({ source, run, job: input.job ?? null });
}

/** An input, and why it could not be read whole. */
export type Taken<Value> = Value & { problem: Problem | null };

export async function logFrom(input: Input, singledOut: readonly string[]): Promise<Taken<GatheredLog>> {
  const { readLog } = await import('../logs/read-log.js');
  const text = new TextStream(input.bytes);
  const reading = await readLog(text, { knownToFail: Boolean(input.job), singledOut });
  const problem = text.problem ?? (reading.outcome === 'empty' ? EMPTY : null);
  return { source: sourceOf('log', input, text, problem), reading, job: input.job ?? null, problem };
}

export async function takeLog(gathered: Gathered, input: Input): Promise<void> {
  const log = await logFrom(input, gathered.singledOut);
  if (log.problem) gathered.notices.push(problemNotice('log', input.name, log.problem));
  gathered.logs.push(log);
}

export async function takeDiff(gathered: Gathered, input: Input): Promise<void> {
  const text = new TextStream(input.bytes);
  const { change, problem } = await readUnifiedDiff(text);
  if (input.discovered && problem?.code === 'unrecognised') return;
  const source = receive(gathered, 'diff', input, text, problem);
  if (source.complete || change.files.length > 0)
    gathered.diff = { source, change: { ...change, cutOff: !source.complete } };
}

export function describedAs(title: string, body: string, judged = true): Description {
  return { source: sourceOfText('description', 'title and description', `${title}\n${body}`), title, body, judged };
}

/** For an input that did not come as a stream. */
export function sourceOfText(type: Source['type'], name: string, text: string, complete = true): Source {
  const hash = sha256(text);
  return { ref: stableId(type, hash), type, name, sha256: hash, bytes: Buffer.byteLength(text), complete };
}

export function problemNotice(type: Source['type'], name: string, { code, detail }: Problem): Notice {
  return gap(`${type}_${code}`, `The ${type} ${quoted(safeLine(name, 200))} ${detail}.`);
}

function receive(
  gathered: Gathered,
  type: Source['type'],
  input: Input,
  text: TextStream,
  read: Problem | null,
): Source {
  // When the stream broke, whatever the reader made of the stump is only a consequence.
  const problem = text.problem ?? read;
  if (problem) gathered.notices.push(problemNotice(type, input.name, problem));
  return sourceOf(type, input, text, problem);
}

function sourceOf(type: Source['type'], input: Input, text: TextStream, problem: Problem | null): Source {
  const name = safeLine(input.name, 200);
  const { sha256: hash, bytes } = text;
  return {
    ref: stableId(type, `${input.job?.id} ${name} ${hash}`),
    type,
    name,
    sha256: hash,
    bytes,
    complete: !problem,
  };
}
