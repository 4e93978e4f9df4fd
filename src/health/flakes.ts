import { groupBy, sumOf, uniqueBy } from '../base/collections.js';
import { rounded } from '../base/scoring.js';
import { isTransient } from '../causes/rerun-advice.js';
import { signatureOf } from '../failure/identity.js';
import { isWanted, readArtifact } from '../gather/actions/artifacts.js';
import { durationOf, linkTo } from '../gather/actions/run-jobs.js';
import type { GitHub } from '../github/client.js';
import { explain } from '../github/failure.js';
import { listAllArtifacts, type Run, type RunJob, timeOf } from '../github/runs.js';
import type { Health } from '../result/health-schema.js';
import { type Notice, notice } from '../result/notice.js';
import { type Cause, isAmong, type Kind, type Result } from '../result/result.js';
import { counted, number } from '../text/words.js';
import type { RedAttempt } from './red-attempts.js';
import { DAY_MS, type Window } from './window.js';

/** One time that something failed and was tried again on the same commit. */
export interface Retry {
  /** Equal for the same test or message. */
  key: string;
  name: string;
  /** Whether the name is a test's, a message, or only a job's. */
  named: 'test' | 'message' | 'job';
  kind: Kind;
  passed: boolean;
  /** It passed on the very next try. */
  passedAtOnce: boolean;
  /** A re-run was advised for it. */
  recognised: boolean;
  at: number;
  /** The jobs that it failed. None when the test runner retried it. */
  jobs: RunJob[];
  url: string | null;
}

/** More tests than this failing together is one fault, such as a database that did not start, and not as many flaky tests. */
const MOST_TESTS_APART = 3;
const MOST_URLS = 5;
const MOST_REPORTS = 30;
const MOST_RULES = 10;

export function retriesIn({ failed }: RedAttempt, { causes }: Result): Retry[] {
  const triedAgain = failed.filter(({ next }) => next);
  const retryOf = (some: typeof failed, what: Pick<Retry, 'name' | 'named' | 'kind' | 'recognised'>): Retry[] =>
    [...groupBy(some, ({ passedLater }) => passedLater)].map(([passed, alike]) => {
      const jobs = alike.map(({ job }) => job);
      const key = `${what.named} ${what.named === 'message' ? withoutNumbers(what.name) : what.name}`;
      const passedAtOnce = alike.every(({ next }) => next?.conclusion === 'success');
      return {
        ...what,
        key,
        passed,
        passedAtOnce,
        jobs,
        at: timeOf(jobs[0]?.completed_at),
        url: jobs[0]?.html_url ?? null,
      };
    });
  const jobsOf = (cause: Cause): typeof failed => triedAgain.filter(({ job }) => isAmong(cause.jobs, linkTo(job)));

  const told = causes.filter(({ tests, headline }) => tests.length > 0 || signatureOf(headline.text) !== null);
  const explained = new Set(told.flatMap(jobsOf));
  return [
    ...told.flatMap((cause) => {
      const { tests, count, kind, headline } = cause;
      const byTest = tests.length > 0 && (count <= MOST_TESTS_APART || signatureOf(headline.text) === null);
      const names = byTest ? tests.slice(0, MOST_TESTS_APART).map(({ name }) => name) : [headline.text];
      return names.flatMap((name) =>
        retryOf(jobsOf(cause), { name, named: byTest ? 'test' : 'message', kind, recognised: isTransient(cause) }),
      );
    }),
    ...triedAgain
      .filter((each) => !explained.has(each))
      .flatMap((each) =>
        retryOf([each], { name: linkTo(each.job).name, named: 'job', kind: 'unknown', recognised: false }),
      ),
  ];
}

/** A message with `*` for whatever may differ the next time, which is also how a rule is written. */
function withoutNumbers(message: string): string {
  return message
    .replace(/\[redacted\]|…$|(?:\/tmp|\/home|[A-Z]:\\)\S*|[\da-z.:]*\d[\da-z]*/gi, (part) =>
      /^[A-Z]{1,6}\d{3,5}$/.test(part) ? part : '*',
    )
    .replace(/\*(?:[^\p{L}]*\*)+/gu, '*')
    .replace(/^(?:\[?error\]?:? +|[^\p{L}]*\*\W*)|[^\p{L}]*\*[^\p{L}]*$/giu, '');
}

/** Tests that a runner retried, from the newest reports that the window's runs uploaded. */
export async function retriesInReports(
  github: GitHub,
  runs: readonly Run[],
  globs: readonly string[],
): Promise<{ retries: Retry[]; notices: Notice[] }> {
  const { items, failure } = await listAllArtifacts(github, 300);
  const byId = new Map(runs.map((run) => [run.id, run]));
  const wanted = items.filter(
    (artifact) => !artifact.expired && byId.has(artifact.workflow_run?.id ?? -1) && isWanted(artifact, globs),
  );
  const read = await Promise.all(
    wanted.slice(0, MOST_REPORTS).map(async (artifact) => {
      const { held, why } = await readArtifact(github, artifact, globs);
      const about = {
        kind: 'test',
        named: 'test',
        passed: true,
        passedAtOnce: true,
        recognised: true,
        at: timeOf(artifact.created_at),
      } as const;
      const url = byId.get(artifact.workflow_run?.id ?? -1)?.html_url ?? null;
      const names = held.reports.flatMap(({ run }) => run.retried.flatMap(({ test }) => test?.name ?? []));
      return {
        isRead: !why,
        retries: names.map((name): Retry => ({ ...about, key: `test ${name}`, name, jobs: [], url })),
      };
    }),
  );
  const done = read.filter(({ isRead }) => isRead).length;
  const message = failure
    ? `Reports were not searched for retries, because ${explain(failure, 'actions: read')}.`
    : done < wanted.length &&
      `Retries are counted from the newest ${number(done)} of ${counted(wanted.length, 'uploaded report')}.`;
  return {
    retries: read.flatMap(({ retries }) => retries),
    notices: message ? [notice('reports_unread', message)] : [],
  };
}

/** The costliest first. */
export function flakesAmong(retries: readonly Retry[], { from, to }: Window): Health['flakes'] {
  const lately = to - Math.min(7 * DAY_MS, (to - from) / 2);
  const passed = retries.filter((retry) => retry.passed).sort((a, b) => b.at - a.at);
  return [...groupBy(passed, ({ key }) => key).values()]
    .flatMap(([latest, ...earlier]) => {
      if (!latest) return [];
      const all = [latest, ...earlier];
      const jobs = uniqueBy(
        all.flatMap((retry) => retry.jobs),
        ({ id }) => id,
      );
      return {
        name: latest.name,
        kind: latest.kind,
        count: all.length,
        retries: all.filter((retry) => retry.jobs.length === 0).length,
        minutesLost: rounded(sumOf(jobs, durationOf) / 60_000, 1),
        lastSeen: new Date(latest.at || to).toISOString(),
        stillHappening: latest.at >= lately,
        urls: [...new Set(all.flatMap(({ url }) => url ?? []))].slice(0, MOST_URLS),
      };
    })
    .sort((a, b) => b.minutesLost - a.minutesLost || b.count - a.count);
}

/** Rules for what passed on a re-run every time, at least twice, and was not always recognised. */
export function suggestedRules(retries: readonly Retry[]): Health['suggestedRules'] {
  const worthARule = (alike: readonly Retry[]): boolean =>
    alike.filter(({ jobs }) => jobs.length > 0).length >= 2 &&
    alike.every(
      ({ passedAtOnce, named, kind }) => passedAtOnce && named !== 'job' && kind !== 'compile' && kind !== 'lint',
    ) &&
    alike.some(({ recognised }) => !recognised);
  return (
    [...groupBy(retries, ({ key }) => key).values()]
      .filter(worthARule)
      .sort((a, b) => b.length - a.length)
      .flatMap(([first]) =>
        first ? [first.named === 'test' ? first.name.replace(/…$/, '') : withoutNumbers(first.name)] : [],
      )
      // A rule of a word or two would excuse much else.
      .filter((match) => match.replace(/[^\p{L}]/gu, '').length >= 8)
      .slice(0, MOST_RULES)
      .map((match) => ({ match, flaky: true }))
  );
}
