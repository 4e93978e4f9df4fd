import { gitText } from '../../gather/git.js';
import type { Repository } from '../../gather/target.js';
import { Exit, WRONG_USAGE } from '../command.js';
import type { Server } from './server.js';

/** What git says of the current branch. */
export interface Branch {
  /** Its own name, and the name that it tracks on a remote where that differs. */
  names: string[];
  /** The `owner/name` that it is pushed to. */
  pushedTo: string | undefined;
  /** Set by `gh pr checkout`, for a branch that cannot be pushed to. */
  pullNumber: number | undefined;
  /** The commit that was last pushed, where git knows. */
  pushedSha: string | undefined;
}

/** A pull request is most often in the repository that a fork calls `upstream`. */
const LIKELY_BASES = ['upstream', 'github', 'origin'];
const REMOTE_URL =
  /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?(?<host>[^/:]+)(?::\d+(?=\/))?[/:]\/?(?<repo>[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

async function git(...args: string[]): Promise<string | undefined> {
  const output = await gitText(args, '.');
  return (output.ok && output.value) || undefined;
}

function repoAt(url: string, { serverUrl }: Server): string | undefined {
  const { host = '', repo } = REMOTE_URL.exec(url)?.groups ?? {};
  const wanted = new URL(serverUrl).hostname;
  // People with two accounts give the host an alias in their SSH settings, such as `github.com-work`.
  const isAlias = !url.startsWith('http') && (host.startsWith(`${wanted}-`) || host === `ssh.${wanted}`);
  return host.toLowerCase() === wanted || isAlias ? repo : undefined;
}

async function remotesOn(server: Server): Promise<Map<string, string>> {
  const lines = (await git('remote', '-v'))?.split('\n') ?? [];
  const remotes = lines.flatMap((line): Array<[string, string]> => {
    const [name = '', url = '', direction] = line.split(/\s+/);
    const repo = direction === '(fetch)' && repoAt(url, server);
    return repo ? [[name, repo]] : [];
  });
  const rank = ([name]: [string, string]): number =>
    LIKELY_BASES.includes(name) ? LIKELY_BASES.indexOf(name) : LIKELY_BASES.length;
  return new Map(remotes.sort((a, b) => rank(a) - rank(b)));
}

/** The repositories that this checkout's remotes name, the likeliest to hold its pull requests first. */
export async function repositoriesOfCheckout(server: Server): Promise<[string, ...string[]]> {
  const [first, ...others] = new Set((await remotesOn(server)).values());
  if (!first)
    throw new Exit(WRONG_USAGE, `No git remote here is on ${server.serverUrl}. Run it in a clone, or name OWNER/REPO.`);
  return [first, ...others];
}

export async function isCheckoutOf({ repo, ...server }: Repository): Promise<boolean> {
  return [...(await remotesOn(server)).values()].some((remote) => remote.toLowerCase() === repo.toLowerCase());
}

/** A file as it was on a branch of the repository when that was last fetched. */
export async function fetchedFile(repository: Repository, branch: string, path: string): Promise<string | undefined> {
  const [remote] = [...(await remotesOn(repository))].find(([, repo]) => repo === repository.repo) ?? [];
  return remote && git('cat-file', 'blob', `refs/remotes/${remote}/${branch}:${path}`);
}

export async function currentBranch(server: Server): Promise<Branch> {
  const name = await git('symbolic-ref', '--quiet', '--short', 'HEAD');
  if (!name) throw new Exit(WRONG_USAGE, "No branch is checked out. Give the pull request's number.");
  const [merge = '', pushRemote, pushDefault, remote] = await Promise.all(
    [`branch.${name}.merge`, `branch.${name}.pushRemote`, 'remote.pushDefault', `branch.${name}.remote`].map((key) =>
      git('config', '--get', key),
    ),
  );
  const pushesTo = pushRemote ?? pushDefault ?? remote ?? 'origin';
  const tracked = /^refs\/heads\/(.+)/.exec(merge)?.[1];
  // A topic branch often tracks the branch that it was started from, which is no name of its own.
  const isOwnName = tracked && tracked !== name && !/^(?:main|master|trunk|develop)$/.test(tracked);
  return {
    names: isOwnName ? [name, tracked] : [name],
    pushedTo: (await remotesOn(server)).get(pushesTo) ?? repoAt(pushesTo, server),
    pullNumber: Number(/^refs\/pull\/(\d+)\//.exec(merge)?.[1]) || undefined,
    pushedSha: await git('rev-parse', '--quiet', '--verify', `refs/remotes/${pushesTo}/${name}`),
  };
}
