import { groupBy } from '../../base/collections.js';
import type { Change } from '../../diff/change.js';
import type { Failure } from '../../failure/failure.js';
import { identityOf, isSameFailure, lastWord, pathOf } from '../../failure/identity.js';
import type { Gathered, GatheredReport } from '../../gather/gathered.js';
import type { Answer, History, JobHistory, PastJob } from '../../history/answers.js';
import { lostAlike } from '../../history/testimony.js';
import { fileName } from '../../text/paths.js';
import { flakyRuleFor, type Rule } from '../rules.js';
import type { SeenFailure } from '../seen.js';
import type { Overlap } from '../suspects/overlap.js';

/** A failure, and how it meets the diff. */
export type LinkedFailure = SeenFailure & { overlap: Overlap };

/** All that the table of proofs may know about one failure. */
export interface OriginFacts {
  seen: LinkedFailure;
  /** The base branch. */
  branch: string;
  change: Change | null;
  past: Partial<JobHistory>;
  /** Whether that job had this same failure. */
  failedIn(job: PastJob): boolean;
  /** A report of the same leg in which it failed and then passed. */
  retriedIn: GatheredReport | undefined;
  flakyRule: Rule | undefined;
}

export function foundIn<Value>(answer: Answer<Value> | undefined): Value | undefined {
  return answer?.state === 'found' ? answer.value : undefined;
}

/** Looks each failure up in history. What it has compared it remembers, since it is asked again as history grows. */
export class FactFinder {
  private readonly bySource: Map<SeenFailure['source'], LinkedFailure[]>;
  private readonly matches = new WeakMap<Failure[], Map<SeenFailure['source'], Set<SeenFailure>>>();
  private readonly retrying: GatheredReport[];

  constructor(
    failures: readonly LinkedFailure[],
    private readonly gathered: Gathered,
    private readonly rules: readonly Rule[],
  ) {
    this.bySource = groupBy(failures, ({ source }) => source);
    this.retrying = gathered.reports.filter(({ run }) => run.retried.length > 0);
  }

  factsOf(seen: LinkedFailure, { branch, jobs }: Pick<History, 'branch' | 'jobs'>): OriginFacts {
    const { failure, job, twin } = seen;
    return {
      seen,
      branch,
      change: this.gathered.diff?.change ?? null,
      past: (job && jobs.get(job.id)) ?? {},
      // A report words a failure differently from a log, so it can also go by its twin in the log.
      failedIn: (past) =>
        lostAlike(failure, past) ||
        this.isAmong(seen, past.failures) ||
        this.isAmong(seen, past.reported) ||
        Boolean(twin && this.isAmong(twin, past.failures)),
      retriedIn: this.retrying.find(
        (report) => this.isOfSameLeg(report, seen) && this.isAmong(seen, report.run.retried),
      ),
      flakyRule: flakyRuleFor(this.rules, [failure.headline.text, failure.message, failure.test?.name ?? '']),
    };
  }

  /** An artifact names no job, so one report speaks for another file only where no other leg could have written it. */
  private isOfSameLeg(report: GatheredReport, { source, job }: SeenFailure): boolean {
    if (report.source === source) return true;
    if (report.runId !== undefined)
      return (
        report.runId === job?.runId && job.legs().filter(({ conclusion }) => conclusion !== 'skipped').length === 1
      );
    const { reports, logs } = this.gathered;
    const isOnlyLog = source.type === 'log' && logs.length === 1 && report.job?.id === job?.id;
    return isOnlyLog && reports.every(({ run }) => run.failures.length === 0);
  }

  private isAmong(seen: SeenFailure, past: Failure[]): boolean {
    if (past.length === 0) return false;
    const known = this.matches.get(past) ?? new Map<SeenFailure['source'], Set<SeenFailure>>();
    const matched = known.get(seen.source) ?? matching(this.bySource.get(seen.source) ?? [], past);
    this.matches.set(past, known.set(seen.source, matched));
    return matched.has(seen);
  }
}

/** Each past failure vouches for only one of today's. Where one finding has become two, the new one is the one in the diff. */
function matching(today: readonly LinkedFailure[], past: readonly Failure[]): Set<SeenFailure> {
  const unused = groupBy(past, bucketOf);
  const oldestFirst = today.toSorted((a, b) => Number(a.overlap.proof !== null) - Number(b.overlap.proof !== null));
  return new Set(
    oldestFirst.filter(({ failure, overlap }) => {
      const alike = unused.get(bucketOf(failure)) ?? [];
      const valuesCount = overlap.leads.length > 0;
      const at = alike.findIndex(
        (other) => failure.count <= other.count && isSameFailure(failure, other, { valuesCount }),
      );
      return at >= 0 && alike.splice(at, 1);
    }),
  );
}

/** Equal for any two failures that may be the same, and different for most others, which keeps the matching quick. */
function bucketOf(failure: Failure): string {
  const place = failure.type === 'diagnostic' ? fileName(pathOf(failure) ?? '') : '';
  return `${identityOf(failure)} ${place} ${failure.test ? lastWord(failure.test).replace(/\d+/g, '') : ''}`;
}
