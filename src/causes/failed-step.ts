import type { Failure } from '../failure/failure.js';
import type { GatheredLog } from '../gather/gathered.js';
import type { JobStep } from '../logs/steps.js';

type Header = GatheredLog['reading']['headers'][number];

export interface FailedStep {
  /** The address of the failure's line on GitHub, whose page numbers the lines of each step from 1. */
  url: string;
  /** The name that the workflow gave it. A step with none is called after its script, which may not be fit to repeat. */
  name: string | undefined;
}

/** Only a step that GitHub lists as failed is linked. Where its lines cannot be counted, the link opens its start. */
export function failedStepOf({ job, reading: { headers } }: GatheredLog, failure: Failure): FailedStep | null {
  const line = failure.headline.line ?? failure.excerpts[0]?.startLine;
  const header = headers.find(({ start }) => start === failure.clues?.stepStart);
  const step = header?.listed;
  if (!job?.url || !job.steps || line === undefined || !header || !step) return null;
  const title = `Run ${failure.clues?.step?.split('\n')[0]}`;
  const upToOwn = headers.slice(0, headers.indexOf(header) + 1).filter(({ isCounted }) => isCounted);
  const first = !header.isCounted ? undefined : step.name === title ? header : firstHeaderOf(step, job.steps, upToOwn);
  const isUnnamed = step.name.startsWith(header.isCounted ? title.split(' ', 2).join(' ') : 'Run ');
  return {
    url: `${job.url}#step:${step.number}:${first ? Math.max(1, line - first.start + 1) : 1}`,
    name: isUnnamed ? undefined : step.name,
  };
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
