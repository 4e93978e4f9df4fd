import { quoted } from '../text/words.js';

export interface ApiFailure {
  code:
    | 'unauthorised'
    | 'forbidden'
    | 'not_found'
    | 'expired'
    | 'rejected'
    | 'rate_limit'
    | 'server'
    | 'network'
    | 'invalid_reply'
    | 'deadline'
    | 'budget';
  status?: number;
  retryAfterMs?: number;
}

interface OctokitError {
  message?: string;
  response?: { status: number; headers: Record<string, string | undefined> };
}

const BY_STATUS: Record<number, ApiFailure['code']> = {
  401: 'unauthorised',
  403: 'forbidden',
  404: 'not_found',
  410: 'expired',
};
const WAIT_WHEN_NOT_TOLD_MS = 60_000;

export function failureOf(error: unknown): ApiFailure {
  const { response, message = '' } = error as OctokitError;
  if (!response) return { code: 'network' };
  const { status, headers } = response;
  const spent = headers['x-ratelimit-remaining'] === '0';
  if (status === 429 || (status === 403 && (spent || headers['retry-after'] || /rate limit/i.test(message)))) {
    const waits = [
      Number(headers['retry-after']) * 1000,
      spent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : Number.NaN,
    ];
    return { code: 'rate_limit', status, retryAfterMs: waits.find(Number.isFinite) ?? WAIT_WHEN_NOT_TOLD_MS };
  }
  return { code: BY_STATUS[status] ?? (status >= 500 ? 'server' : 'rejected'), status };
}

/** Whether trying again may help. */
export function isTemporary({ code }: ApiFailure): boolean {
  return code === 'server' || code === 'network';
}

/** Completes "…, because". `permission` is what the request needs of a workflow's token. */
export function explain({ code, status }: ApiFailure, permission: string): string {
  return {
    unauthorised: 'GitHub did not accept the token',
    forbidden: `the token lacks the permission ${quoted(permission)}`,
    not_found: `GitHub has no such thing, or the token lacks ${quoted(permission)}`,
    expired: 'it has expired',
    rejected: `GitHub refused the request (${status})`,
    rate_limit: "GitHub's rate limit was reached",
    server: `GitHub answered ${status}`,
    network: 'GitHub could not be reached or did not answer',
    invalid_reply: "GitHub's reply was cut off or malformed",
    deadline: 'the time limit was reached',
    budget: 'the budget of requests was spent',
  }[code];
}
