import { statedAs } from '../../failure/build.js';
import type { Excerpt } from '../../failure/failure.js';
import { safeLine } from '../../text/safe-line.js';
import type { GatheredLog, Job } from '../gathered.js';
import { sourceOfText } from '../intake.js';

export interface Stated {
  message: string;
  signal: 'no-runner' | 'lost-runner' | 'hung' | 'did-not-start' | 'failed-step' | 'error';
}

/** A failure that GitHub states about a job, where no log shows it. The log's last lines go with it, if there are any. */
export function statedFailure(job: Job, { message: said, signal }: Stated, log?: GatheredLog): GatheredLog {
  const message = safeLine(said);
  const [last] = log?.reading.failures ?? [];
  const excerpts: Excerpt[] = last?.excerpts ?? [];
  const clues = {
    tool: null,
    stepStart: 0,
    step: null,
    action: null,
    command: null,
    exitCode: null,
    remedy: null,
    errors: [],
    ...last?.clues,
    offer: null,
    signal,
  };
  return {
    job,
    source: log?.source ?? sourceOfText('log', `status of ${job.name}`, `${job.id} ${message}`),
    reading: {
      lines: log?.reading.lines ?? 1,
      outcome: 'failed',
      failedTests: 0,
      overflow: [],
      dropped: 0,
      leftovers: [],
      steps: [],
      environment: log?.reading.environment ?? new Map(),
      headers: log?.reading.headers ?? [],
      mergedWith: log?.reading.mergedWith ?? null,
      failures: [statedAs(message, { excerpts, clues })],
    },
  };
}
