import type { Failure } from '../failure/failure.js';
import type { GatheredLog, JobStep } from '../gather/gathered.js';

type Header = GatheredLog['reading']['headers'][number];

export interface FailedStep {
  /** The address of the failure's line on GitHub, whose page numbers the lines of each step from 1. */
  url: string;
  /** The name that the workflow gave it. A step with none is called after its script, which may not be fit to repeat. */
  name: string | undefined;
}

/** A log marks no step boundaries, so they are worked out from when GitHub says that each step started. */
export function failedStepOf({ job, reading: { headers } }: GatheredLog, failure: Failure): FailedStep | null {
  const line = failure.headline.line ?? failure.excerpts[0]?.startLine;
  const header = headers.find(({ start }) => start === failure.clues?.stepStart);
  if (!job?.url || !job.steps || line === undefined || !header) return null;
  const title = `Run ${failure.clues?.step?.split('\n')[0]}`;
  const step = stepOf(header, title, job.steps);
  if (!step) return null;
  const first =
    step.name === title ? header : firstHeaderOf(step, job.steps, headers.slice(0, headers.indexOf(header) + 1));
  return {
    url: `${job.url}#step:${step.number}:${first ? Math.max(1, line - first.start + 1) : 1}`,
    name: step.name.startsWith(title.split(' ', 2).join(' ')) ? undefined : step.name,
  };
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
