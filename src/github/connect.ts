import type { Allowance, GitHub } from './client.js';
import { RateLimit } from './rate-limit.js';

/** Gives each stage a client with its own allowance. They share what is known of the rate limit. */
export async function connect(
  { apiUrl, repo }: { apiUrl: string; repo: string },
  token: string,
): Promise<(allowance: Allowance) => GitHub> {
  // Triaging local files needs no GitHub client, whose libraries take longer to load than a large report takes to read.
  const { GitHub: Client } = await import(/* webpackChunkName: "github" */ './client.js');
  const connection = { apiUrl, repo, token, rateLimit: new RateLimit() };
  return (allowance) => new Client(connection, allowance);
}
