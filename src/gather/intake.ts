import { sha256, stableId } from '../base/hash.js';
import { readUnifiedDiff } from '../diff/unified.js';
import { readLog } from '../logs/read-log.js';
import { readReport } from '../reports/read-report.js';
import { gap, type Notice } from '../result/notice.js';
import { safeLine } from '../text/safe-line.js';
import { type Bytes, EMPTY, type Problem, TextStream } from '../text/text-stream.js';
import { quoted } from '../text/words.js';
import type { Description, GatheredLog, Job, Part, Source } from './gathered.js';

/** Bytes from anywhere: a file, a download, an archive's entry. */
export interface Input {
  name: string;
  bytes: Bytes;
  job?: Job | null;
  /** Found by its name alone, so it is no loss if it turns out to be something else. */
  discovered?: boolean;
  /** For a log: the `match` of each of the maintainer's rules. */
  ruleMatches?: readonly string[];
}

export async function takeReport(input: Input): Promise<Part> {
  const text = new TextStream(input.bytes);
  const { run, problem } = await readReport(text);
  const isReport = problem?.code !== 'unrecognised';
  if (input.discovered && !isReport) return {};
  const { source, notices } = received('report', input, text, problem);
  return { notices, reports: isReport ? [{ source, run, job: input.job ?? null }] : [] };
}

/** A log, and why it could not be read whole. */
export type TakenLog = GatheredLog & { problem: Problem | null };

export async function logFrom(input: Input): Promise<TakenLog> {
  const text = new TextStream(input.bytes);
  const reading = await readLog(text, { knownToFail: Boolean(input.job), ruleMatches: input.ruleMatches });
  const problem = text.problem ?? (reading.outcome === 'empty' ? EMPTY : null);
  return { source: sourceOf('log', input, text, problem), reading, job: input.job ?? null, problem };
}

export async function takeLog(input: Input): Promise<Part> {
  const log = await logFrom(input);
  return { logs: [log], notices: log.problem ? [problemNotice('log', input.name, log.problem)] : [] };
}

export async function takeDiff(input: Input): Promise<Part> {
  const text = new TextStream(input.bytes);
  const { change, problem } = await readUnifiedDiff(text);
  if (input.discovered && problem?.code === 'unrecognised') return {};
  const { source, notices } = received('diff', input, text, problem);
  const isUsable = source.complete || change.files.length > 0;
  return { notices, diff: isUsable ? { source, change: { ...change, cutOff: !source.complete } } : null };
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

function received(
  type: Source['type'],
  input: Input,
  text: TextStream,
  readersProblem: Problem | null,
): { source: Source; notices: Notice[] } {
  // When the stream broke, whatever the reader says of the part that arrived is only a consequence.
  const problem = text.problem ?? readersProblem;
  const notices = problem ? [problemNotice(type, input.name, problem)] : [];
  return { source: sourceOf(type, input, text, problem), notices };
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
