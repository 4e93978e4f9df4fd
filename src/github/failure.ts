import { quoted } from '../text/words.js';

export interface ApiFailure {
  code:
    | 'unauthorised'
    | 'forbidden'
    | 'single_sign_on'
    | 'not_found'
    | 'expired'
    | 'rejected'
    | 'rate_limit'
    | 'rate_limit_low'
    | 'download_refused'
    | 'server'
    | 'network'
    | 'invalid_reply'
    | 'contended'
    | 'deadline'
    | 'budget';
  status?: number;
  retryAfterMs?: number;
  /** GitHub's own words, unchecked. */
  said?: string;
}

export interface OctokitError {
  message?: string;
  response?: {
    status: number;
    url?: string;
    headers: Record<string, string | undefined>;
    data?: { message?: unknown };
  };
}

const BY_STATUS: Record<number, ApiFailure['code']> = {
  401: 'unauthorised',
  403: 'forbidden',
  404: 'not_found',
  410: 'expired',
};
const WAIT_WHEN_NOT_TOLD_MS = 60_000;

export function failureOf(error: unknown, apiUrl: string): ApiFailure {
  const { response, message = '' } = error as OctokitError;
  if (!response) return { code: 'network' };
  const { status, headers, url } = response;
  // The download host never sees the token, so its refusal says nothing about permissions.
  if ((status === 401 || status === 403) && url && new URL(url).origin !== new URL(apiUrl).origin)
    return { code: 'download_refused', status };
  // The header also holds a link that authorises the token. It is not kept, so that no output can show it.
  if (headers['x-github-sso']?.startsWith('required')) return { code: 'single_sign_on', status };
  const spent = headers['x-ratelimit-remaining'] === '0';
  if (status === 429 || (status === 403 && (spent || headers['retry-after'] || /rate limit/i.test(message)))) {
    const waits = [
      Number(headers['retry-after']) * 1000,
      spent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : Number.NaN,
    ];
    return { code: 'rate_limit', status, retryAfterMs: waits.find(Number.isFinite) ?? WAIT_WHEN_NOT_TOLD_MS };
  }
  return {
    code: BY_STATUS[status] ?? (status >= 500 ? 'server' : 'rejected'),
    status,
    said: String(response.data?.message ?? ''),
  };
}

/** Whether trying again may help. */
export function isTemporary({ code }: ApiFailure): boolean {
  return code === 'server' || code === 'network';
}

/** Whether a write may have gone through, though no answer said so. */
export function mayHaveLanded(failure: ApiFailure): boolean {
  return isTemporary(failure) || failure.code === 'invalid_reply';
}

/** Whether the token is not allowed to read this. GitHub may answer that with a 404. */
export function isNotPermitted({ code }: ApiFailure): boolean {
  return code === 'forbidden' || code === 'not_found';
}

/** Completes "…, because". `permission` is what the request needs of a workflow's token. */
export function explain({ code, status }: ApiFailure, permission: string): string {
  return {
    unauthorised: 'GitHub did not accept the token',
    forbidden: `the token lacks the permission ${quoted(permission)}`,
    single_sign_on: "the token is not authorised for the organisation's single sign-on (SSO)",
    not_found: `GitHub has no such thing, or the token needs ${quoted(permission)} or single sign-on (SSO) to see it`,
    expired: 'it has expired',
    rejected: `GitHub refused the request (${status})`,
    rate_limit: "GitHub's rate limit was reached",
    rate_limit_low: "GitHub's rate limit is nearly spent, and the rest is left for other workflows",
    download_refused: `the host that stores it refused the download (${status})`,
    server: `GitHub answered ${status}`,
    network: 'GitHub could not be reached or did not answer',
    invalid_reply: "GitHub's reply was cut off or malformed",
    contended: 'other runs kept changing it',
    deadline: 'the time limit was reached',
    budget: 'the budget of requests was spent',
  }[code];
}
