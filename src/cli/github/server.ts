import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Repository } from '../../gather/target.js';
import { Exit, WRONG_USAGE } from '../command.js';

export type Server = Omit<Repository, 'repo'>;

const GITHUB_COM = { apiUrl: 'https://api.github.com', serverUrl: 'https://github.com' };
const GH_ANSWERS_WITHIN_MS = 5_000;

/** github.com, unless the environment names another server. Nothing else can, so no checkout or address can redirect the token. */
export function serverFromEnvironment(): Server {
  const { GITHUB_API_URL: api, GITHUB_SERVER_URL: server } = process.env;
  for (const [name, url] of Object.entries({ GITHUB_API_URL: api, GITHUB_SERVER_URL: server }))
    if (url && !URL.canParse(url)) throw new Exit(WRONG_USAGE, `${name} is not a web address.`);
  const fromApi = api && new URL(api).origin !== GITHUB_COM.apiUrl ? new URL(api).origin : GITHUB_COM.serverUrl;
  const serverUrl = (server || fromApi).replace(/\/$/, '');
  return { serverUrl, apiUrl: api || (serverUrl === GITHUB_COM.serverUrl ? GITHUB_COM.apiUrl : `${serverUrl}/api/v3`) };
}

/** The token that the GitHub CLI holds for the host that will be called. Empty when it has none, or is not installed. */
export async function tokenFromGh({ apiUrl }: Server): Promise<string> {
  const host = new URL(apiUrl).host.replace(/^api\.(?=github\.com$|[\w-]+\.ghe\.com$)/, '');
  try {
    const { stdout } = await promisify(execFile)('gh', ['auth', 'token', '--hostname', host], {
      timeout: GH_ANSWERS_WITHIN_MS,
    });
    return /^\S+$/.test(stdout.trim()) ? stdout.trim() : '';
  } catch {
    return '';
  }
}

export const NO_TOKEN = 'GitHub gives logs only to a token: set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.';
