import type { Repository } from '../../gather/target.js';
import type { Allowance, GitHub, Reply } from '../../github/client.js';
import { connect } from '../../github/connect.js';
import { type ApiFailure, explain } from '../../github/failure.js';
import { getRepository } from '../../github/repository.js';
import { Exit, NO_INPUT } from '../command.js';
import { repositoriesOfCheckout } from './checkout.js';
import type { Server } from './server.js';

export interface Access {
  server: Server;
  token: string;
  allowance: Allowance;
}

export interface Search<Found> {
  /** The one that the user named. Otherwise those of the checkout are tried in turn. */
  repo: string | undefined;
  look(github: GitHub): Promise<Reply<Found | undefined>>;
  /** What is looked for in that repository, and what the token needs for it. */
  what(repo: string): string;
  permission: string;
  /** The message for when all could be read, and none has it. */
  absent?(repos: string[]): string;
}

/** Ends the command if no repository has it. */
export async function inRepositories<Found>(
  { server, token, allowance }: Access,
  search: Search<Found>,
): Promise<{ repository: Repository; found: Found }> {
  // A clone of a fork may have no remote for the repository that it was forked from, so that one is added on the way.
  const repos = new Set(search.repo ? [search.repo] : await repositoriesOfCheckout(server));
  let unread: { repo: string; failure: ApiFailure } | undefined;
  for (const repo of repos) {
    const repository = { ...server, repo };
    const github = (await connect(repository, token))(allowance);
    const reply = await search.look(github);
    if (reply.ok && reply.value) return { repository, found: reply.value };
    if (!reply.ok) unread ??= { repo, failure: reply.reason };
    // A number that could not be read here must not be taken for another repository's.
    if (search.repo || (!reply.ok && reply.reason.code !== 'not_found')) break;
    const about = await getRepository(github);
    if (about.ok && about.value.parent) repos.add(about.value.parent.full_name);
  }
  const why =
    unread && `Cannot read ${search.what(unread.repo)}, because ${explain(unread.failure, search.permission)}.`;
  throw new Exit(NO_INPUT, why ?? search.absent?.([...repos]) ?? '');
}
