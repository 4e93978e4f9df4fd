import { type CheckRun, type CommitStatus, listCheckRuns, listStatuses } from '../github/checks.js';
import type { GitHub, Listing } from '../github/client.js';
import { explain, isNotPermitted } from '../github/failure.js';
import { newestOfEach } from '../github/newest.js';
import type { Run } from '../github/runs.js';
import { gap } from '../result/notice.js';
import type { Checks, Link } from '../result/result.js';
import { clean } from '../text/clean.js';
import { startOf } from '../text/lines.js';
import { redact } from '../text/redact.js';
import { safeLine } from '../text/safe-line.js';
import { quoted } from '../text/words.js';
import { combined, type Part } from './gathered.js';
import { leftOut } from './ignored.js';
import { matchesName } from './name-globs.js';

/** The commit's check runs and statuses, as GitHub lists them. */
export interface ListedChecks {
  checkRuns: Listing<CheckRun>;
  statuses: Listing<CommitStatus>;
}

interface Check {
  name: string;
  url: string | null;
  summary: string | null;
  outcome: 'passed' | 'failed' | 'pending' | 'stopped' | 'skipped';
}

/** By a check run's conclusion or a status's state. Any other word counts as a failure, so that it cannot read as green. */
const OUTCOMES: Readonly<Record<string, Check['outcome']>> = {
  success: 'passed',
  pending: 'pending',
  neutral: 'skipped',
  skipped: 'skipped',
  cancelled: 'stopped',
  stale: 'stopped',
};

export async function listChecks(github: GitHub, sha: string): Promise<ListedChecks> {
  const [checkRuns, statuses] = await Promise.all([listCheckRuns(github, sha), listStatuses(github, sha)]);
  return { checkRuns, statuses };
}

/** What the checks that are no jobs of the commit's workflow `runs` add. */
export function otherChecks(
  { checkRuns, statuses }: ListedChecks,
  runs: readonly Run[],
  ignored: readonly string[],
): Part {
  const suites = new Set(runs.map(({ check_suite_id: suite }) => suite));
  const isJob = ({ app, check_suite: suite, html_url: url }: CheckRun): boolean =>
    app?.slug === 'github-actions' && ((suite && suites.has(suite.id)) || /\/actions\/runs\/\d+/.test(url ?? ''));
  const checks = [
    ...newestOfEach(
      checkRuns.items.filter((check) => !isJob(check)),
      ({ app, name }) => `${app?.slug} ${name}`,
    ).map(ofCheckRun),
    ...newestOfEach(statuses.items, ({ context }) => context).map(ofStatus),
  ];
  const isIgnored = ({ name }: Check): boolean => matchesName(ignored, name);
  return combined([
    ...checks.filter((check) => !isIgnored(check)).map(partOf),
    leftOut(
      checks
        .filter((check) => isIgnored(check) && check.outcome !== 'passed' && check.outcome !== 'skipped')
        .map((check) => ({ ...linkTo(check), failed: check.outcome === 'failed' })),
    ),
    unlisted(checkRuns, 'check runs', 'checks: read'),
    unlisted(statuses, 'commit statuses', 'statuses: read'),
  ]);
}

function ofCheckRun(check: CheckRun): Check {
  const { name, status, conclusion, details_url: details, html_url: page } = check;
  const outcome = status === 'completed' ? (OUTCOMES[conclusion ?? ''] ?? 'failed') : 'pending';
  return { name, url: details || page || null, summary: summaryOf(check), outcome };
}

function ofStatus({ context, state, description, target_url: url }: CommitStatus): Check {
  return { name: context, url: url || null, summary: description || null, outcome: OUTCOMES[state] ?? 'failed' };
}

/** Its title, unless that only repeats its name. Then the first words of its summary. */
export function summaryOf({ name, output }: CheckRun): string | null {
  const lines = redact(clean(`${output?.title ?? ''}\n${startOf(output?.summary ?? '', 2_000)}`)).split('\n');
  return (
    lines
      .map((line) => line.replace(/^[#>*\s-]+/, '').trim())
      .find((line) => line !== name && /^[^<![]*\p{L}/u.test(line)) ?? null
  );
}

function linkTo({ name, url }: Check): Link {
  return { name: safeLine(name, 200), url: url && safeLine(url, 2_000) === url ? url : null };
}

function partOf(check: Check): Part {
  const { summary, outcome } = check;
  const { name, url } = linkTo(check);
  if (outcome === 'failed') return { checks: { failed: [{ name, url, summary: summary && safeLine(summary, 200) }] } };
  if (outcome === 'pending') return { checks: { pending: [{ name, url }] } };
  if (outcome === 'stopped')
    return { notices: [gap('check_stopped', `The check ${quoted(name)} ended with no result.`)] };
  return { sawPass: outcome === 'passed' };
}

/** A workflow written before these were read lacks the permission, and must keep working without a warning. */
function unlisted({ failure }: Listing<unknown>, what: Checks['unseen'][number], permission: string): Part {
  if (!failure) return {};
  if (isNotPermitted(failure)) return { checks: { unseen: [what] } };
  return {
    notices: [gap('checks_unread', `Other services' ${what} were not read, because ${explain(failure, permission)}.`)],
  };
}
