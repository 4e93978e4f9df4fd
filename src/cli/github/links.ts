import { Exit, WRONG_USAGE } from '../command.js';
import type { Server } from './server.js';

/** What the address of a page on GitHub names. */
export interface Linked {
  repo: string;
  pull?: number | undefined;
  run?: number | undefined;
  attempt?: number | undefined;
  job?: number | undefined;
}

/** With a scheme, or with a host in place of an owner, whose name can have neither a dot nor a port. */
const LOOKS_LIKE_A_LINK = /^[a-z][a-z\d+.-]*:\/\/|^[^/#]*[.:][^/#]*\/[^/]+\/./i;
const PAGE =
  /^\/(?<repo>\w[\w.-]*\/[\w.-]+?)(?:\.git)?(?:\/pull\/(?<pull>\d{1,9})\b|\/actions\/runs\/(?<run>\d{1,15})\b(?:\/attempts\/(?<attempt>\d{1,4}))?(?:\/jobs?\/(?<job>\d{1,15}))?|\/runs\/(?<check>\d{1,15})\b|\/|$)/;

/**
 * Null when it is no link. A link to any other server than the configured one ends the command, since a pasted address
 * must not be able to send the token to a host of its choosing.
 */
export function parseLink(given: string, { serverUrl }: Server): Linked | null {
  // Chat and mail put angle brackets around an address.
  const text = given.trim().replace(/^<(.*)>$/, '$1');
  if (!LOOKS_LIKE_A_LINK.test(text)) return null;
  const server = new URL(serverUrl);
  const address = text.includes('://') ? text : `${server.protocol}//${text}`;
  if (!URL.canParse(address)) throw new Exit(WRONG_USAGE, 'That link is not a web address.');
  const { host, pathname, searchParams } = new URL(address);
  if (host !== server.host && host !== `www.${server.host}`)
    throw new Exit(WRONG_USAGE, `That link is on ${host}, and not on ${serverUrl}: set GITHUB_SERVER_URL to use it.`);

  const { repo, pull, run, attempt, job, check } = PAGE.exec(pathname)?.groups ?? {};
  if (!repo) throw new Exit(WRONG_USAGE, 'That link names no repository.');
  const number = (digits: string | null | undefined): number | undefined => Number(digits) || undefined;
  // A job is a check run too, with the same id.
  const jobId = number(job ?? check ?? searchParams.get('check_run_id'));
  return { repo, pull: number(pull), run: number(run), attempt: number(attempt), job: jobId };
}
