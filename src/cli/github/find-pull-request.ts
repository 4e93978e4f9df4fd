import { ok, refused } from '../../base/outcome.js';
import type { Repository } from '../../gather/target.js';
import type { Allowance, GitHub, Reply } from '../../github/client.js';
import { connect } from '../../github/connect.js';
import { explain } from '../../github/failure.js';
import { getPullRequest, listPullRequests, type PullRequest } from '../../github/pulls.js';
import { getRepository } from '../../github/repository.js';
import { Exit, NO_INPUT, WRONG_USAGE } from '../command.js';
import { type Branch, currentBranch, repositoriesOfCheckout } from './checkout.js';
import { checkHost, type Server } from './server.js';

/** A pull request as the user named it. What they left out comes from git. */
export interface Named {
  repo: string | undefined;
  number: number | undefined;
}

export interface FoundPullRequest {
  repository: Repository;
  pull: PullRequest;
  /** The commit that this checkout last pushed to it, where git knows. */
  pushedSha?: string | undefined;
}

const PULL_REQUEST = /^(?:(?:(https?:\/\/[^/]+)\/)?(\w[\w.-]*\/[\w.-]+)(?:#|\/pull\/)|#)?(\d{1,9})(?:[/#?].*)?$/;

export function parseNamed(given: string | undefined, server: Server): Named {
  if (given === undefined) return { repo: undefined, number: undefined };
  const [, host, repo, number] = PULL_REQUEST.exec(given) ?? [];
  if (!number)
    throw new Exit(WRONG_USAGE, `Expected a pull request as N, as OWNER/REPO#N or as its address, not "${given}".`);
  checkHost(host, server);
  return { repo, number: Number(number) };
}

export async function findNamed(
  named: Named,
  server: Server,
  token: string,
  allowance: Allowance,
): Promise<FoundPullRequest> {
  const remotes = named.repo ? [named.repo] : await repositoriesOfCheckout(server);
  const branch = named.number === undefined ? await currentBranch(server) : undefined;
  const number = named.number ?? branch?.pullNumber;
  const heads = [...new Set([branch?.pushedTo ?? [], remotes].flat())];

  // A clone of a fork may have no remote for the repository that it was forked from, so that one is added on the way.
  const bases = new Set(remotes);
  let why = '';
  for (const repo of bases) {
    const repository = { ...server, repo };
    const github = (await connect(repository, token))(allowance);
    const found =
      number !== undefined ? await getPullRequest(github, number) : await ofBranch(github, branch?.names ?? [], heads);
    if (found.ok && found.value) return { repository, pull: found.value, pushedSha: branch?.pushedSha };
    if (!found.ok)
      why ||= `Cannot read ${repo}${number === undefined ? '' : `#${number}`}, because ${explain(found.reason, 'pull-requests: read')}.`;
    // A number that could not be read here must not be taken for another repository's.
    if (named.repo || (!found.ok && found.reason.code !== 'not_found')) break;
    const about = await getRepository(github);
    if (about.ok && about.value.parent) bases.add(about.value.parent.full_name);
  }
  throw new Exit(
    NO_INPUT,
    why || `The branch "${branch?.names[0]}" has no open pull request in ${[...bases].join(' or ')}.`,
  );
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
