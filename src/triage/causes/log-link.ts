import type { Failure } from '../../failure/failure.js';
import type { GatheredLog, JobStep } from '../../gather/gathered.js';

type Header = GatheredLog['reading']['headers'][number];

/**
 * The address of a failure's line on GitHub, whose page numbers the lines of each step from 1.
 * A log marks no step boundaries, so they are worked out from when GitHub says that each step started.
 */
export function logLink({ job, reading: { headers } }: GatheredLog, failure: Failure): string | null {
  const line = failure.headline.line ?? failure.excerpts[0]?.startLine;
  const header = headers.find(({ start }) => start === failure.clues?.stepStart);
  if (!job?.url || !job.steps || line === undefined || !header) return null;
  const title = `Run ${failure.clues?.step?.split('\n')[0]}`;
  const step = stepOf(header, title, job.steps);
  if (!step) return null;
  const first =
    step.name === title ? header : firstHeaderOf(step, job.steps, headers.slice(0, headers.indexOf(header) + 1));
  return `${job.url}#step:${step.number}:${first ? Math.max(1, line - first.start + 1) : 1}`;
}

/** GitHub's times are whole seconds, so several steps may have started at the same one. */
function stepOf({ startedAt }: Header, title: string, steps: readonly JobStep[]): JobStep | undefined {
  const started = steps.filter((step) => step.startedAt <= startedAt);
  const latest = Math.max(...started.map((step) => step.startedAt));
  const possible = started.length > 0 ? started.filter((step) => step.startedAt === latest) : steps;
  const failed = possible.filter((step) => step.failed);
  const likely = failed.length > 0 ? failed : possible;
  return likely.length === 1 ? likely[0] : likely.find(({ name }) => name === title);
}

/** A composite action prints a header for each step inside it, and the page counts from the action's own. */
function firstHeaderOf(step: JobStep, steps: readonly JobStep[], upToOwn: readonly Header[]): Header | undefined {
  const since = upToOwn.filter(({ startedAt }) => startedAt >= step.startedAt);
  if (since.length === 0) return undefined;
  // The first step sets the job up, and has no header.
  const sameSecond = steps.filter(
    ({ number, startedAt }) => number > 1 && number < step.number && startedAt === step.startedAt,
  );
  const first = since[sameSecond.length];
  return first?.isAction ? first : since.at(-1);
}
