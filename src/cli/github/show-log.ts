import { sumOf } from '../../base/collections.js';
import { indexOfHeadline } from '../../failure/headline-line.js';
import { explain } from '../../github/failure.js';
import { JOB_LOG } from '../../github/runs.js';
import type { ShownLog } from '../../render/shown-log.js';
import type { Cause, Result } from '../../result/result.js';
import { secretsOf } from '../../settings/settings.js';
import { clip, KiB, lineBytes } from '../../text/bytes.js';
import { withoutKnownSecrets } from '../../text/redact.js';
import { TextStream } from '../../text/text-stream.js';
import { counted, size } from '../../text/words.js';
import { Exit, NO_INPUT, WRONG_USAGE } from '../command.js';
import type { Triaged } from './triage-on-github.js';

export const CONTEXT = { usual: 40, most: 500 };
const LINE_BYTES = 500;
const MOST_BYTES = 48 * KiB;

/** The lines around one cause. A job's log is downloaded again, only as far as those lines. */
export async function logAround(triaged: Triaged, number: number, context: number): Promise<ShownLog> {
  const { result, settings } = triaged;
  const cause = result.causes[number - 1];
  if (!cause)
    throw new Exit(
      WRONG_USAGE,
      `--show is ${number}, but the verdict lists ${counted(result.causes.length, 'cause')}.`,
    );
  const place = placeInJobLog(cause, result);
  if (!place) return fromExcerpt(cause, number, result);

  const { jobId, name, line } = place;
  const reach = Math.min(context, CONTEXT.most);
  const startLine = Math.max(1, line - reach);
  const { linesBetween } = await import(/* webpackChunkName: "logs" */ '../../logs/lines-around.js');
  const github = await triaged.github();
  const read = await github.download(JOB_LOG, { id: jobId }, async (bytes) => {
    const text = new TextStream(bytes);
    return { lines: await linesBetween(text, startLine, line + reach), problem: text.problem };
  });
  const whyNot = read.ok
    ? read.value.problem && `it ${read.value.problem.detail}`
    : explain(read.reason, 'actions: read');
  if (!read.ok || whyNot) throw new Exit(NO_INPUT, `Cannot show the log of ${name}, because ${whyNot}.`);

  const lines = withoutKnownSecrets(read.value.lines, secretsOf(settings)).map((text) => clip(text, LINE_BYTES));
  const note = reach < context ? `At most ${CONTEXT.most} lines are shown on each side.` : null;
  const url = cause.logUrl ?? cause.jobs[0]?.url ?? null;
  return withinBytes({ cause: number, source: name, url, startLine, line, lines, note });
}

function placeInJobLog(
  { excerpts, headline, jobs: [job] }: Cause,
  { evidence }: Result,
): { jobId: number; name: string; line: number } | undefined {
  // A headline with no line is from a report. A job's log is the better place only if it has the same words.
  const lineIn = ({ startLine, lines }: Cause['excerpts'][number]): number | null => {
    const at = indexOfHeadline(lines, headline.text);
    return at < 0 ? null : startLine + at;
  };
  const places =
    excerpts.length === 0
      ? [{ log: evidence.find(({ jobId }) => job?.url?.endsWith(`/${jobId}`)), line: headline.line }]
      : excerpts.map((excerpt, at) => ({
          log: evidence.find(({ ref }) => ref === excerpt.ref),
          line: (at === 0 && headline.line) || lineIn(excerpt),
        }));
  return places.flatMap(({ log, line }) => (log?.jobId && line ? { jobId: log.jobId, name: log.name, line } : []))[0];
}

function fromExcerpt({ excerpts: [excerpt], headline, jobs }: Cause, number: number, { evidence }: Result): ShownLog {
  if (!excerpt) throw new Exit(NO_INPUT, `Cause ${number} has no log to show. All that is known is: ${headline.text}`);
  return withinBytes({
    cause: number,
    source: evidence.find(({ ref }) => ref === excerpt.ref)?.name ?? '',
    url: jobs[0]?.url ?? null,
    startLine: excerpt.startLine,
    line: headline.line,
    lines: excerpt.lines.map((text) => clip(text, LINE_BYTES)),
    note: "No job's log tells of it, so this is all that was kept.",
  });
}

/** Leaves out the lines that are farthest from the cause. */
function withinBytes(shown: ShownLog): ShownLog {
  const lines = [...shown.lines];
  let { startLine } = shown;
  const middle = shown.line ?? startLine;
  for (let bytes = sumOf(lines, lineBytes); bytes > MOST_BYTES; ) {
    const isAbove = middle - startLine > startLine + lines.length - 1 - middle;
    bytes -= lineBytes((isAbove ? lines.shift() : lines.pop()) ?? '');
    startLine += Number(isAbove);
  }
  const note = lines.length < shown.lines.length ? `At most ${size(MOST_BYTES)} of the log is shown.` : shown.note;
  return { ...shown, startLine, lines, note };
}
