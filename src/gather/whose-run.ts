import type { GitHub } from '../github/client.js';
import type { PullRequest } from '../github/pulls.js';
import { JOB_LOG, listJobs, type Run, timeOf } from '../github/runs.js';

/** A commit can be the head of several pull requests, each with runs of its own, and no run says whose it is. */

const LOG_START_BYTES = 256 * 1024;

/** Other events, such as a push, test the commit by itself, and so speak for every pull request that has it. */
export function isForAPullRequest({ event }: { event: string }): boolean {
  return event === 'pull_request' || event === 'pull_request_target';
}

/** Those of `pulls` that may have started the run. With `github`, two requests go to its log if more than one may have. */
export async function possibleOwners(
  run: Run,
  pulls: readonly PullRequest[],
  github: GitHub | null,
): Promise<PullRequest[]> {
  const differ = (a: unknown, b: unknown): boolean => Boolean(a && b) && a !== b;
  const started = timeOf(run.created_at);
  const wasOpen = ({ created_at: opened, closed_at: closed }: PullRequest): boolean =>
    !(started < timeOf(opened) || started > timeOf(closed));
  const isNamed = ({ number }: PullRequest): boolean =>
    Boolean(run.pull_requests?.some((named) => named?.number === number));
  // A run names only the pull requests that are open now, so that says nothing against a closed one.
  const mayBeNamed = (pull: PullRequest): boolean => isNamed(pull) || pull.state === 'closed' || !pulls.some(isNamed);

  let owners = pulls.filter(
    ({ head }) => !differ(head.ref, run.head_branch) && !differ(head.repo?.id, run.head_repository?.id),
  );
  const narrow = (clue: (pull: PullRequest) => boolean): void => {
    if (owners.some(clue)) owners = owners.filter(clue);
  };
  narrow(wasOpen);
  narrow(mayBeNamed);
  const merged = github && owners.length > 1 ? await baseMergedBy(github, run) : null;
  narrow(({ base }) => merged !== null && base?.sha === merged);
  // The title comes last, because it can have been edited since.
  narrow(({ title }) => title === run.display_title);
  return owners;
}

/** The commit that the run merged the head into, as its checkout printed it. */
async function baseMergedBy(github: GitHub, run: Run): Promise<string | null> {
  const { items } = await listJobs(github, run.id);
  const ran = items.filter(({ status, steps }) => status === 'completed' && steps.length > 0);
  const job = ran.find(({ steps }) => steps.some(({ name }) => /checkout/i.test(name))) ?? ran[0];
  const start = job && (await github.download(JOB_LOG, { id: job.id }, startOf));
  return (start?.ok && / Merge [\da-f]{40} into ([\da-f]{40})\b/.exec(start.value)?.[1]) || null;
}

async function startOf(bytes: AsyncIterable<Uint8Array> | []): Promise<string> {
  let text = '';
  try {
    for await (const chunk of bytes) {
      text += Buffer.from(chunk).toString('latin1');
      if (text.length > LOG_START_BYTES) break;
    }
  } catch {
    // What came before a download broke off may still hold the line.
  }
  return text;
}
