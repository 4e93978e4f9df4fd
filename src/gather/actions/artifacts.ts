import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { newestOfEach } from '../../github/newest.js';
import type { Priority } from '../../github/rate-limit.js';
import { ARTIFACT_ZIP, type Artifact, listArtifacts, listJobs } from '../../github/runs.js';
import { gap, notice } from '../../result/notice.js';
import { MiB } from '../../text/bytes.js';
import { MAX_INPUT_BYTES, tooLarge } from '../../text/text-stream.js';
import { listed, quoted } from '../../text/words.js';
import { type EntryReader, readArchive } from '../archive.js';
import { combined, type Gathered, type Part } from '../gathered.js';
import { takeDiff, takeLog, takeReport } from '../intake.js';
import { matchesName } from '../name-globs.js';
import { hasFailed, jobOf, otherAttempts, type RunJobs, sortJobs } from './run-jobs.js';
import { isAllowedToFail } from './workflows.js';

const LIKELY_NAME = /report|result|junit|[xn]unit|surefire|ctrf|test|(?<![a-z])(?:logs?|tap|trx)(?![a-z])|diff|patch/i;
const UNLIKELY_NAME = /coverage|screenshot|video|trace|blob|html|binar|bundle|image|latest/i;
/** An artifact picked by its name alone is not worth a long download. */
const LARGEST_GUESS = 64 * MiB;
const MOST_ARTIFACTS = 40;

const TAKERS = [
  [/\.(?:diff|patch)(?:\.gz)?$/i, takeDiff],
  [/\.log(?:\.gz)?$/i, takeLog],
  [/\.(?:xml|trx|jsonl?|tap)(?:\.gz)?$/i, takeReport],
  [/^(?!.*surefire).*(?:log|output|console)[^/]*\.(?:txt|out)$|log[^/]*\/[^/]*\.txt$/i, takeLog],
] as const;

/** A green run's reports give only totals and retries, so few are worth the requests. */
const MOST_GREEN_RUNS = 5;

/** What the artifacts of the commit's runs add to what is `known` already. */
export async function gatherArtifacts(
  github: GitHub,
  runs: readonly RunJobs[],
  known: Gathered,
  { artifacts: globs, diff }: { artifacts: readonly string[]; diff: string },
): Promise<Part> {
  const red = runs.filter(({ current }) => current.some(hasFailed));
  // Every workflow's end starts a run of this Action, and only the last of those needs the totals.
  const isOver = known.jobs.running.length === 0;
  // A run that is red only through ignored jobs would bring their failures back in its reports.
  const green = isOver ? runs.filter((of) => !red.includes(of) && !hasFailed(of.run)).slice(0, MOST_GREEN_RUNS) : [];
  const isNamed = globs.length > 0;
  const read = async (of: RunJobs, priority: Priority) => {
    const held = await readArtifacts(github.withPriority(isNamed ? 'needed' : priority), of, globs);
    return { of, held: priority === 'optional' ? await withoutAllowedFailures(github, of, held) : held };
  };
  const found = await Promise.all([...red.map((of) => read(of, 'needed')), ...green.map((of) => read(of, 'optional'))]);

  const parts: Part[] = [];
  for (const { of, held } of found) parts.push(newIn(held, of, combined([known, ...parts]), isNamed && !diff));
  const holdsNothing = ({ reports, logs, notices, diff: patch }: Gathered): boolean =>
    reports.length + logs.length + notices.length === 0 && !patch;
  if (isNamed && isOver && found.every(({ held }) => holdsNothing(held))) {
    const message = `No artifact that matches ${listed(globs.map(quoted), 3)} holds a report, a log or a diff.`;
    parts.push({ notices: [gap('artifacts_missing', message)] });
  }
  return combined(parts);
}

/** A job that is allowed to fail uploads a red report from a green run. */
async function withoutAllowedFailures(github: GitHub, { run }: RunJobs, held: Gathered): Promise<Gathered> {
  const green = held.reports.filter((report) => report.run.failures.length === 0);
  const hasTrouble = green.length < held.reports.length || held.notices.some((each) => each.gap);
  if (!hasTrouble || run.conclusion !== 'success') return held;
  const { items } = await listJobs(github, run.id);
  if (!sortJobs(run, items, null).current.some((job) => isAllowedToFail(job, run))) return held;
  return { ...held, reports: green, notices: held.notices.map((each) => ({ ...each, gap: false })) };
}

/** What one run's artifacts hold. `globs` is the `artifacts` setting. */
export async function readArtifacts(github: GitHub, of: RunJobs, globs: readonly string[]): Promise<Gathered> {
  const missing = globs.length > 0 || hasFailed(of.run) ? gap : notice;
  const { items, failure } = await listArtifacts(github, of.run.id);
  const newest = newestOfEach(items, ({ name }) => name);
  const wanted = newest.filter((artifact) => isWanted(artifact, globs));
  const unlisted = [
    failure && `Artifacts were not listed, because ${explain(failure, 'actions: read')}.`,
    wanted.length > MOST_ARTIFACTS && `Only ${MOST_ARTIFACTS} of ${wanted.length} artifacts were read.`,
  ].flatMap((message) => (message ? [missing('artifacts_unread', message)] : []));

  const parts = await Promise.all(
    wanted.slice(0, MOST_ARTIFACTS).map(async (artifact): Promise<Part> => {
      const { held, why } = await readArtifact(github, artifact, globs);
      if (isLeftOver(artifact, of))
        return { diff: held.diff, reports: held.reports.filter(({ run }) => run.failures.length === 0) };
      const notices = why ? [missing('artifact_unread', `The artifact ${quoted(artifact.name)} ${why}.`)] : [];
      return combined([held, { notices }]);
    }),
  );
  return combined([{ notices: unlisted }, ...parts]);
}

export function isWanted({ name }: Artifact, globs: readonly string[]): boolean {
  return globs.length > 0 ? matchesName(globs, name) : LIKELY_NAME.test(name) && !UNLIKELY_NAME.test(name);
}

/** `why` says why it could not be read whole. */
export async function readArtifact(
  github: GitHub,
  artifact: Artifact,
  globs: readonly string[],
): Promise<{ held: Gathered; why: string | null }> {
  const maxBytes = globs.length > 0 ? MAX_INPUT_BYTES : LARGEST_GUESS;
  const parts: Part[] = [];
  const ending = (why: string | null) => ({ held: combined(parts), why });
  if (artifact.expired) return ending('has expired');
  if (artifact.size_in_bytes > maxBytes) return ending(tooLarge(maxBytes).detail);
  const readerOf: EntryReader = (entry) => {
    const name = entry === null ? artifact.name : `${artifact.name}/${entry}`;
    const take = TAKERS.find(([pattern]) => pattern.test(name))?.[1] ?? (entry === null ? takeReport : null);
    return take && (async (bytes) => void parts.push(await take({ name, bytes, discovered: true })));
  };
  const read = await github.download(ARTIFACT_ZIP, { id: artifact.id }, (bytes) =>
    readArchive(bytes, readerOf, github.expiry),
  );
  return ending(
    read.ok ? (read.value?.detail ?? null) : `was not read, because ${explain(read.reason, 'actions: read')}`,
  );
}

/** An artifact names no job or attempt, so only its time can show that a job which failed has been run again since. */
function isLeftOver({ created_at: created }: Artifact, of: RunJobs): boolean {
  const retries = of.current.filter((job) => otherAttempts(of, job).some(hasFailed));
  return retries.length > 0 && retries.every(({ started_at: started }) => created && started && created < started);
}

/** What a run's artifacts hold that is not `known` yet. */
function newIn(held: Gathered, of: RunJobs, known: Gathered, trustDiff: boolean): Part {
  const failed = of.current.filter(hasFailed);
  const job = failed.length === 1 && failed[0] ? jobOf(of, failed[0]) : null;
  const hashes = new Set([...known.reports, ...known.logs].map(({ source }) => source.sha256));
  const isNew = ({ source }: { source: { sha256: string } }): boolean => !hashes.has(source.sha256);
  const explained = known.logs.some(
    (log) => log.job?.runId === of.run.id && log.reading.failures.some(({ signature }) => signature),
  );
  // Servers and browsers leave logs too, full of errors that failed nothing.
  const logs = held.logs.filter(
    ({ reading }) => (failed.length > 0 || hasFailed(of.run)) && (!explained || reading.failures[0]?.test),
  );
  return {
    reports: held.reports.filter(isNew).map((report) => ({ ...report, job, runId: of.run.id })),
    logs: logs.filter(isNew).map((log) => ({ ...log, job })),
    notices: held.notices.filter(({ code }) => !code.startsWith('log_') || logs.length > 0),
    // A pull request's own code writes its artifacts, so GitHub's word on what changed comes first.
    diff: trustDiff || !known.diff?.change.files.length ? held.diff : null,
  };
}
