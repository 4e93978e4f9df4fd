import { sumOf, uniqueBy } from '../base/collections.js';
import type { Gathered } from '../gather/gathered.js';
import { notice } from '../result/notice.js';
import type { Flake, Policy, Result } from '../result/result.js';
import { counted, quoted } from '../text/words.js';
import { evidenceList } from './evidence-list.js';

const MOST_FLAKES = 50;
const MOST_NOTICES = 100;

/** The settings that a result records. */
export interface Labelling {
  policy: Policy;
  commentKey: string;
}

/** The part of a result that needs no grouping and no judgment. With nothing gathered, it is a whole result. */
export function plainFacts(gathered: Gathered, { policy, commentKey }: Labelling): Result {
  const { subject, fromFork, reports, jobs, checks, occasion } = gathered;
  const count = (key: keyof NonNullable<Result['tests']>): number => sumOf(reports, ({ run }) => run.counts[key]);
  const tests = {
    total: count('total'),
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    flaky: count('flaky'),
  };
  return {
    schema: 'system1-triage.v1',
    advisory: true,
    subject,
    occasion: occasion ?? undefined,
    commentKey,
    fromFork,
    status: statusOf(gathered),
    rerunAdvised: false,
    tests: reports.length > 0 ? tests : null,
    jobs,
    runs: gathered.runs.flatMap(({ unpassed }) => unpassed ?? []),
    reruns: [],
    issues: [],
    checks: subject ? checks : undefined,
    causes: [],
    unlistedCauses: 0,
    flakes: flakesOf(gathered).slice(0, MOST_FLAKES),
    risk: null,
    clarity: null,
    questions: [],
    explanation: null,
    dryRun: [],
    evidence: evidenceList(gathered, []),
    policy,
    judgments: [],
    calls: [],
    notices: noticesOf(gathered),
  };
}

function statusOf({ reports, logs, jobs, checks, notices, sawPass }: Gathered): Result['status'] {
  const failed =
    jobs.failed.length > 0 ||
    checks.failed.length > 0 ||
    reports.some(({ run }) => run.failures.length > 0) ||
    logs.some(({ reading }) => reading.outcome === 'failed');
  if (failed) return 'failed';
  if (notices.some(({ gap }) => gap) || jobs.running.length > 0) return 'incomplete';
  const passed =
    sawPass ||
    reports.some(({ run }) => run.counts.passed > 0) ||
    logs.some(({ reading }) => reading.outcome === 'passed');
  return passed ? 'passed' : 'no-evidence';
}

function flakesOf({ reports, flakes: recovered }: Gathered): Flake[] {
  const flakes = reports.flatMap(({ run, source, job }) =>
    run.retried.map(({ test }) => ({
      name: test?.name ?? source.name,
      proof: { text: `passed on a retry in ${quoted(source.name)}`, url: job?.url ?? null },
    })),
  );
  return uniqueBy([...recovered, ...flakes], ({ name }) => name);
}

function noticesOf({ notices, reports, logs }: Gathered): Result['notices'] {
  const all = uniqueBy(notices, ({ message }) => message).sort((a, b) => Number(b.gap) - Number(a.gap));
  const kept = all.slice(0, MOST_NOTICES);
  const unlisted = sumOf(reports, ({ run }) => run.unlisted);
  if (all.length > kept.length)
    kept.push(notice('more_notices', `${counted(all.length - kept.length, 'more notice')} left out.`));
  if (unlisted > 0)
    kept.push(notice('failures_unlisted', `${counted(unlisted, 'failed test')} counted, but too many to examine.`));
  for (const { source, reading } of logs.slice(0, MOST_NOTICES)) {
    const named = reading.failures.filter(({ type }) => type === 'test').length;
    const counts = `The log ${quoted(source.name)} counts ${counted(reading.failedTests, 'failed test')}, and ${named} could be read from it.`;
    if (named > 0 && reading.failedTests > named) kept.push(notice('failures_unlisted', counts));
  }
  return kept;
}
