import { uniqueBy } from '../../base/collections.js';
import { signatureOf } from '../../failure/signature.js';
import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { ARTIFACT_ZIP, type Artifact, listArtifacts } from '../../github/runs.js';
import { gap, notice } from '../../result/notice.js';
import { MiB } from '../../text/bytes.js';
import { MAX_INPUT_BYTES, tooLarge } from '../../text/text-stream.js';
import { quoted } from '../../text/words.js';
import { type EntryReader, readArchive } from '../archive.js';
import { absorb, type Gathering, nothingGathered } from '../gathered.js';
import { takeDiff, takeLog, takeReport } from '../intake.js';
import { matchesName } from '../name-globs.js';
import { hasFailed, jobOf, otherAttempts, type RunJobs } from './run-jobs.js';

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

/** What a run's artifacts hold, apart from everything else that was gathered. `globs` is the `artifacts` setting. */
export async function readArtifacts(github: GitHub, of: RunJobs, globs: readonly string[]): Promise<Gathering> {
  const found = nothingGathered();
  const missing = globs.length > 0 || hasFailed(of.run) ? gap : notice;
  const { items, failure } = await listArtifacts(github, of.run.id);
  if (failure)
    found.notices.push(
      missing('artifacts_unread', `Artifacts were not listed, because ${explain(failure, 'actions: read')}.`),
    );

  const newest = uniqueBy(
    items.sort((a, b) => b.id - a.id),
    ({ name }) => name,
  ).reverse();
  const wanted = newest.filter(({ name }) =>
    globs.length > 0 ? matchesName(globs, name) : LIKELY_NAME.test(name) && !UNLIKELY_NAME.test(name),
  );
  if (wanted.length > MOST_ARTIFACTS)
    found.notices.push(missing('artifacts_unread', `Only ${MOST_ARTIFACTS} of ${wanted.length} artifacts were read.`));

  const parts = await Promise.all(
    wanted.slice(0, MOST_ARTIFACTS).map(async (artifact) => {
      const part = nothingGathered();
      const why = await readArtifact(part, github, artifact, globs.length > 0 ? MAX_INPUT_BYTES : LARGEST_GUESS);
      if (why) part.notices.push(missing('artifact_unread', `The artifact ${quoted(artifact.name)} ${why}.`));
      return isLeftOver(artifact, of)
        ? {
            ...nothingGathered(),
            diff: part.diff,
            reports: part.reports.filter(({ run }) => run.failures.length === 0),
          }
        : part;
    }),
  );
  for (const part of parts) {
    found.reports.push(...part.reports);
    found.logs.push(...part.logs);
    found.notices.push(...part.notices);
    found.diff ??= part.diff;
  }
  return found;
}

/** Returns why it could not be read, if it could not. */
async function readArtifact(
  into: Gathering,
  github: GitHub,
  artifact: Artifact,
  maxBytes: number,
): Promise<string | null> {
  if (artifact.expired) return 'has expired';
  if (artifact.size_in_bytes > maxBytes) return tooLarge(maxBytes).detail;
  const readerOf: EntryReader = (entry) => {
    const name = entry === null ? artifact.name : `${artifact.name}/${entry}`;
    const take = TAKERS.find(([pattern]) => pattern.test(name))?.[1] ?? (entry === null ? takeReport : null);
    return take && (async (bytes) => absorb(into, await take({ name, bytes, discovered: true })));
  };
  const read = await github.download(ARTIFACT_ZIP, { id: artifact.id }, (bytes) =>
    readArchive(bytes, readerOf, github.expiry),
  );
  return read.ok ? (read.value?.detail ?? null) : `was not read, because ${explain(read.reason, 'actions: read')}`;
}

/** An artifact names no job or attempt, so only its time can show that a job which failed has been run again since. */
function isLeftOver({ created_at: created }: Artifact, of: RunJobs): boolean {
  const retries = of.current.filter((job) => otherAttempts(of, job).some(hasFailed));
  return retries.length > 0 && retries.every(({ started_at: started }) => created && started && created < started);
}

/** Adds what is new in a run's artifacts to the rest. */
export function mergeArtifacts(gathered: Gathering, found: Gathering, of: RunJobs, trustDiff: boolean): void {
  const failed = of.current.filter(hasFailed);
  const job = failed.length === 1 && failed[0] ? jobOf(of, failed[0]) : null;
  const known = new Set([...gathered.reports, ...gathered.logs].map(({ source }) => source.sha256));
  const isNew = ({ source }: { source: { sha256: string } }): boolean => !known.has(source.sha256);
  const explained = gathered.logs.some(
    (log) => log.job?.runId === of.run.id && log.reading.failures.some(({ message }) => signatureOf(message)),
  );
  // Servers and browsers leave logs too, full of errors that failed nothing.
  const logs = found.logs.filter(
    ({ reading }) => (failed.length > 0 || hasFailed(of.run)) && (!explained || reading.failures[0]?.test),
  );

  gathered.reports.push(...found.reports.filter(isNew).map((report) => ({ ...report, job })));
  gathered.logs.push(...logs.filter(isNew).map((log) => ({ ...log, job })));
  gathered.notices.push(...found.notices.filter(({ code }) => !code.startsWith('log_') || logs.length > 0));
  // A pull request's own code writes its artifacts, so GitHub's word on what changed comes first.
  if (found.diff && (trustDiff || !gathered.diff?.change.files.length)) gathered.diff = found.diff;
}
