import { ok, refused } from '../../base/outcome.js';
import type { Repository } from '../../gather/target.js';
import type { GitHub, Reply } from '../../github/client.js';
import { getPullRequest, listPullRequests, type PullRequest } from '../../github/pulls.js';
import { Exit, WRONG_USAGE } from '../command.js';
import { type Branch, currentBranch, repositoriesOfCheckout } from './checkout.js';
import { type Access, inRepositories } from './in-repositories.js';
import { parseLink } from './links.js';
import type { Server } from './server.js';

/** A pull request as the user named it. What they left out comes from git. */
export interface Named {
  repo: string | undefined;
  number: number | undefined;
  isLink?: boolean;
}

export interface FoundPullRequest {
  repository: Repository;
  pull: PullRequest;
  /** The commit that this checkout last pushed to it, where git knows. */
  pushedSha?: string | undefined;
}

export function parseNamed(given: string | undefined, server: Server): Named {
  if (given === undefined) return { repo: undefined, number: undefined };
  const linked = parseLink(given, server);
  const [, repo, number] = /^(?:(\w[\w.-]*\/[\w.-]+)(?:#|\/pull\/)|#)?(\d{1,9})(?:[/#?].*)?$/.exec(given) ?? [];
  if (linked?.pull) return { repo: linked.repo, number: linked.pull, isLink: true };
  if (!linked && number) return { repo, number: Number(number) };
  const hint = linked?.run || linked?.job ? ' For a run or a job, use: system1-triage run' : '';
  throw new Exit(
    WRONG_USAGE,
    `Expected a pull request as N, as OWNER/REPO#N or as its address, not "${given}".${hint}`,
  );
}

export async function findNamed(named: Named, access: Access): Promise<FoundPullRequest> {
  const remotes = named.repo ? [named.repo] : await repositoriesOfCheckout(access.server);
  const branch = named.number === undefined ? await currentBranch(access.server) : undefined;
  const number = named.number ?? branch?.pullNumber;
  const heads = [...new Set([branch?.pushedTo ?? [], remotes].flat())];
  const { repository, found } = await inRepositories(access, {
    repo: named.repo,
    look: (github) =>
      number === undefined ? ofBranch(github, branch?.names ?? [], heads) : getPullRequest(github, number),
    what: (repo) => (number === undefined ? repo : `${repo}#${number}`),
    permission: 'pull-requests: read',
    absent: (repos) => `The branch "${branch?.names[0]}" has no open pull request in ${repos.join(' or ')}.`,
  });
  return { repository, pull: found, pushedSha: branch?.pushedSha };
}

async function ofBranch(
  github: GitHub,
  names: Branch['names'],
  repos: readonly string[],
): Promise<Reply<PullRequest | undefined>> {
  const heads = new Set(names.flatMap((name) => repos.map((repo) => `${repo.split('/')[0]}:${name}`)));
  for (const head of heads) {
    const {
      items: [pull],
      failure,
    } = await listPullRequests(github, { state: 'open', head });
    if (failure) return refused(failure);
    // A list leaves out the count of files, and whether it can be merged.
    if (pull) return getPullRequest(github, pull.number);
  }
  return ok(undefined);
}
