import { sha256, stableId } from '../base/hash.js';
import { readUnifiedDiff } from '../diff/unified.js';
import { readReport } from '../reports/read-report.js';
import { gap, type Notice, notice } from '../result/notice.js';
import { clean } from '../text/clean.js';
import { endingLinesAtCr } from '../text/lines.js';
import { redact } from '../text/redact.js';
import { safeLine } from '../text/safe-line.js';
import { type Bytes, EMPTY, FULL_OF_NUL, type Problem, TextStream } from '../text/text-stream.js';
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

const NAMED_AS_A_REPORT = /\.(?:xml|trx|tap|jsonl?)(?:\.gz)?$/i;

export async function takeReport(input: Input): Promise<Part> {
  const text = new TextStream(input.bytes, 'report');
  const { run, problem } = await readReport(text);
  const isBinary = text.problem === FULL_OF_NUL && !NAMED_AS_A_REPORT.test(input.name);
  const isReport = problem?.code !== 'unrecognised' && !isBinary;
  if (input.discovered && !isReport) return {};
  const { source, notices } = received('report', input, text, problem);
  return { notices, reports: isReport ? [{ source, run, job: input.job ?? null }] : [] };
}

const ENDS_EARLY: Problem = { code: 'truncated', detail: 'ends before the job did' };

/** A log, and why it could not be read whole. */
export type TakenLog = GatheredLog & { problem: Problem | null };

export async function logFrom(input: Input): Promise<TakenLog> {
  const text = new TextStream(input.bytes);
  const { readLog } = await import(/* webpackChunkName: "logs" */ '../logs/read-log.js');
  const reading = await readLog(text, {
    knownToFail: Boolean(input.job),
    listed: input.job?.steps,
    ruleMatches: input.ruleMatches,
  });
  const problem = text.problem ?? (reading.outcome === 'empty' ? EMPTY : null);
  const source = { ...sourceOf('log', input, text, problem), jobId: input.job?.id ?? undefined };
  return { source, reading, job: input.job ?? null, problem };
}

/** A file may hold a whole run, as `gh run view --log` prints it. Each of its jobs is then a log of its own. */
export async function takeLog(input: Omit<Input, 'job'>): Promise<Part> {
  const text = new TextStream(input.bytes);
  const { readJobs } = await import(/* webpackChunkName: "logs" */ '../logs/run-log.js');
  const jobs = await readJobs(text, { ruleMatches: input.ruleMatches });
  const someFailed = jobs.some(({ ended }) => ended === 'failed');
  const parts = jobs.map(({ name: jobName, ended, reading }, index): Part => {
    const name = jobName === null ? input.name : `${jobName} (in ${input.name})`;
    // Fail-fast stops a failed job's siblings, which says nothing about them.
    if (ended === 'cancelled' && someFailed)
      return { notices: [notice('job_cancelled', `The job ${quoted(safeLine(jobName ?? '', 200))} was cancelled.`)] };
    const ownProblem = ended === 'cut-off' ? ENDS_EARLY : reading.outcome === 'empty' ? EMPTY : null;
    const problem = (index === jobs.length - 1 ? text.problem : null) ?? ownProblem;
    const source = sourceOf('log', { ...input, name }, text, problem, jobName === null ? '' : ` ${index}`);
    return {
      logs: [{ source, reading, job: null }],
      notices: problem ? [problemNotice('log', name, problem)] : [],
    };
  });
  return { logs: parts.flatMap(({ logs = [] }) => logs), notices: parts.flatMap(({ notices = [] }) => notices) };
}

export async function takeDiff(input: Input): Promise<Part> {
  const text = new TextStream(input.bytes);
  const { change, problem } = await readUnifiedDiff(endingLinesAtCr(text));
  if (input.discovered && problem?.code === 'unrecognised') return {};
  const { source, notices } = received('diff', input, text, problem);
  const isUsable = source.complete || change.files.length > 0;
  return { notices, diff: isUsable ? { source, change: { ...change, cutOff: !source.complete } } : null };
}

export function describedAs(title: string, body: string, judged = true): Description {
  const source = sourceOfText('description', 'title and description', `${title}\n${body}`);
  return { source, title: redact(clean(title)), body: redact(clean(body)), judged };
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

/** `part` tells apart the jobs of one file, whose names may be the same. */
function sourceOf(type: Source['type'], input: Input, text: TextStream, problem: Problem | null, part = ''): Source {
  const name = safeLine(input.name, 200);
  const { sha256: hash, bytes } = text;
  return {
    ref: stableId(type, `${input.job?.id} ${name} ${hash}${part}`),
    type,
    name,
    sha256: hash,
    bytes,
    complete: !problem,
  };
}
