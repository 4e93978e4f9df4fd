import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import { MiB } from '../../text/bytes.js';
import type { CallOptions, ProviderFailure } from '../provider.js';

export interface Endpoint {
  url: string;
  key: string;
}

/** A reply's text goes no further than this file unless it is a success: errors can echo what was sent. */
export type Posted = { attempts: number } & ({ json: unknown } | { failure: ProviderFailure; status?: number });

type Attempt = { json: unknown } | { failure: ProviderFailure; status?: number; retry: boolean; waitMs?: number };

const MAX_REPLY_BYTES = MiB;
const BACKOFF_MS = 100;
const BY_STATUS: Record<number, ProviderFailure> = {
  401: 'auth',
  402: 'billing',
  403: 'auth',
  408: 'timeout',
  429: 'rate_limit',
  451: 'blocked',
};
const MAY_PASS: readonly ProviderFailure[] = ['timeout', 'rate_limit', 'overloaded'];

let proxyAware: Dispatcher | undefined;

/** Posts JSON, and retries what may pass, all inside one deadline. It follows no redirect. */
export async function post(
  { url, key }: Endpoint,
  body: string,
  { timeoutMs, signal: cancel }: CallOptions,
  retries: number,
): Promise<Posted> {
  // Loading the network library costs as much as reading a 3 MB report, and most runs call no provider.
  const { EnvHttpProxyAgent, request } = await import(/* webpackChunkName: "undici" */ 'undici');
  proxyAware ??= new EnvHttpProxyAgent();
  const deadline = performance.now() + timeoutMs;
  // Not `AbortSignal.timeout`: Node 20 collects one that only `AbortSignal.any` holds, and it then never fires.
  const expiry = new AbortController();
  setTimeout(() => expiry.abort(), timeoutMs).unref();
  const signal = AbortSignal.any([expiry.signal, ...(cancel ? [cancel] : [])]);
  const headers = {
    'content-type': 'application/json',
    accept: 'application/json',
    'user-agent': 'system1-triage',
    ...(key ? { authorization: `Bearer ${key}` } : {}),
  };
  // undici does not notice an abort while it is still connecting.
  const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
  aborted.catch(() => {});

  for (let attempts = 1; ; attempts++) {
    const attempt = await Promise.race([
      request(url, { method: 'POST', body, headers, signal, dispatcher: proxyAware }).then(readReply),
      aborted,
    ]).catch((): Attempt => ({ failure: signal.aborted ? 'timeout' : 'network', retry: !signal.aborted }));
    if ('json' in attempt) return { ...attempt, attempts };
    const { retry, waitMs = BACKOFF_MS * attempts, ...failed } = attempt;
    if (!retry || attempts > retries || performance.now() + waitMs >= deadline) return { ...failed, attempts };
    await sleep(waitMs);
  }
}

async function readReply({ statusCode: status, headers, body }: Dispatcher.ResponseData): Promise<Attempt> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) return { failure: 'invalid_response', retry: false };
    chunks.push(chunk);
  }
  const text = Buffer.concat(chunks).toString();
  if (status >= 300) {
    const failure = failureOf(status, text);
    return { failure, status, retry: MAY_PASS.includes(failure), waitMs: waitOf(headers) };
  }
  try {
    return { json: JSON.parse(text) };
  } catch {
    return { failure: 'invalid_response', retry: false };
  }
}

function failureOf(status: number, text: string): ProviderFailure {
  // A page in place of JSON is the vendor's firewall objecting to the content, not a bad key.
  if (status === 403 && text.trimStart().startsWith('<')) return 'blocked';
  if (status === 400 && /max_tokens_exceeded|context_length_exceeded/.test(text)) return 'context_overflow';
  // OpenAI answers 429 when the credit is spent, too.
  if (status === 429 && text.includes('insufficient_quota')) return 'billing';
  return BY_STATUS[status] ?? (status >= 500 ? 'overloaded' : 'rejected');
}

function waitOf(headers: Dispatcher.ResponseData['headers']): number | undefined {
  const after = String(headers['retry-after']);
  return [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - Date.now()].find(
    (wait) => wait >= 0,
  );
}
