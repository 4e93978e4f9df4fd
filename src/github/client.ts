import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import pLimit, { type LimitFunction } from 'p-limit';
import type * as z from 'zod';
import { signalAt } from '../base/deadline.js';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { type ApiFailure, failureOf, isTemporary, type OctokitError } from './failure.js';
import type { Priority, RateLimit } from './rate-limit.js';
import { proxyAwareFetch } from './transport.js';

export type Reply<Value> = Outcome<Value, ApiFailure>;
export type Parameters = Record<string, unknown>;

export interface Connection {
  apiUrl: string;
  token: string;
  /** `owner/name` */
  repo: string;
  rateLimit: RateLimit;
}

/** One stage's share of the time and of the requests. */
export interface Allowance {
  /** When to give up, on the clock of `Date.now()`. */
  deadline: number;
  maxRequests: number;
  priority: Priority;
}

/** As many pages as could be read. `failure` says why there are no more. */
export interface Listing<Item> {
  items: Item[];
  failure: ApiFailure | null;
}

const AT_A_TIME = 6;
const MOST_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 250;
const ANSWER_WITHIN_MS = 10_000;
const STALL_MS = { least: 3_000, most: 15_000 };
/** Enough to find one failed job and read its log, which is worth more of a low rate limit than anything after it. */
const FIRST_LOOK_REQUESTS = 8;
/** GitHub answers 502 to a page that takes it too long to build. The smaller size divides the larger. */
const PAGE_SIZES = { usual: 100, small: 25 };

/** What all the views of one stage's client share. */
interface Session {
  octokit: Octokit;
  limit: LimitFunction;
  expiry: AbortSignal;
  requests: number;
}

interface Sending {
  stream?: boolean;
  attempts?: number;
}

/** Every request to GitHub goes through here: counted, limited, retried, checked and ended by the deadline. */
export class GitHub {
  constructor(
    private readonly connection: Connection,
    private readonly allowance: Allowance,
    private readonly session: Session = openSession(connection, allowance),
  ) {}

  /** The same client, with the same share, for requests that matter more or less. */
  withPriority(priority: Priority): GitHub {
    return new GitHub(this.connection, { ...this.allowance, priority }, this.session);
  }

  get expiry(): AbortSignal {
    return this.session.expiry;
  }

  /** What both its own share and the rate limit still allow. */
  get requestsLeft(): number {
    const { maxRequests, priority } = this.allowance;
    return Math.min(maxRequests - this.session.requests, this.connection.rateLimit.spareFor(priority));
  }

  get timeLeftMs(): number {
    return this.allowance.deadline - Date.now();
  }

  /** GitHub Enterprise Server serves it beside `/api/v3`, not under it. */
  get graphqlUrl(): string {
    return `${this.connection.apiUrl.replace(/(?:\/v3)?\/*$/, '')}/graphql`;
  }

  async json<Value>(route: string, parameters: Parameters, schema: z.ZodType<Value>): Promise<Reply<Value>> {
    const reply = await this.page(route, parameters, schema);
    return reply.ok ? ok(reply.value.data) : reply;
  }

  /** Reads pages until the list ends, or until it has `most` items. */
  async list<Item>(
    route: string,
    parameters: Parameters,
    schema: z.ZodType<Item[]>,
    most = 3_000,
  ): Promise<Listing<Item>> {
    const items: Item[] = [];
    let size = Math.min(most, PAGE_SIZES.usual);
    for (let page = 1; (page - 1) * size < most; ) {
      const canShrink = size > PAGE_SIZES.small;
      const asked = { ...parameters, per_page: size, page };
      const reply = await this.page(route, asked, schema, { attempts: canShrink ? 1 : MOST_ATTEMPTS });
      if (!reply.ok) {
        if (!canShrink || !isTemporary(reply.reason)) return { items, failure: reply.reason };
        page = ((page - 1) * size) / PAGE_SIZES.small + 1;
        size = PAGE_SIZES.small;
        continue;
      }
      items.push(...reply.value.data);
      // The link only says whether there is more. Its address is never followed, so the token can go nowhere else.
      if (!reply.value.link.includes('rel="next"')) break;
      page++;
    }
    return { items, failure: null };
  }

  /** Streams a download into `consume`. Octokit would turn a body that is cut off into an empty success. */
  download<Value>(
    route: string,
    parameters: Parameters,
    consume: (bytes: AsyncIterable<Uint8Array> | []) => Promise<Value>,
  ): Promise<Reply<Value>> {
    return this.session.limit(async () => {
      const reply = await this.send(route, parameters, { stream: true });
      if (!reply.ok) return reply;
      // Octokit keeps only the body. Once the response is garbage, undici empties a body that no reader has claimed.
      const claimed = (reply.value.data as ReadableStream<Uint8Array> | null)?.values();
      return ok(await consume(claimed ?? []));
    });
  }

  private async page<Value>(
    route: string,
    parameters: Parameters,
    schema: z.ZodType<Value>,
    sending: Sending = {},
  ): Promise<Reply<Page<Value>>> {
    const reply = await this.session.limit(() => this.send(route, parameters, sending));
    if (!reply.ok) return reply;
    const parsed = schema.safeParse(reply.value.data);
    return parsed.success ? ok({ ...reply.value, data: parsed.data }) : refused({ code: 'invalid_reply' });
  }

  private async send(
    route: string,
    parameters: Parameters,
    { stream = false, attempts = MOST_ATTEMPTS }: Sending,
  ): Promise<Reply<Page<unknown>>> {
    const { rateLimit } = this.connection;
    // A create that got no clear answer may have gone through. A GraphQL query only reads.
    const isRepeatable = !route.startsWith('POST') || route.endsWith('/graphql');
    for (let attempt = 1; ; attempt++) {
      const refusal = await this.takeTurn();
      if (refusal) return refused({ code: refusal });
      const reply = await this.attempt(route, parameters, stream);
      if (reply.ok) return reply;

      const limited = reply.reason.code === 'rate_limit';
      // A rate limit is on the token, so it holds back every request and not only this one.
      if (limited) rateLimit.quietUntil = Date.now() + (reply.reason.retryAfterMs ?? 0);
      const mayRetry = limited
        ? attempt < MOST_ATTEMPTS
        : isTemporary(reply.reason) && isRepeatable && attempt < attempts;
      const delay = limited ? 0 : FIRST_BACKOFF_MS * 2 ** (attempt - 1);
      if (!mayRetry || delay >= this.timeLeftMs) return reply;
      await sleep(delay);
    }
  }

  /** Waits out a rate limit. Returns why no request may be sent, if none may. */
  private async takeTurn(): Promise<ApiFailure['code'] | null> {
    const { rateLimit } = this.connection;
    const { deadline, maxRequests, priority } = this.allowance;
    if (rateLimit.quietUntil >= deadline) return 'rate_limit';
    if (rateLimit.quietUntil > Date.now()) await sleep(rateLimit.quietUntil - Date.now());
    if (this.expiry.aborted) return 'deadline';
    if (this.session.requests >= maxRequests) return 'budget';
    const isFirstLook = priority === 'needed' && this.session.requests < FIRST_LOOK_REQUESTS;
    if (!rateLimit.allows(isFirstLook ? 'first-look' : priority)) return 'rate_limit_low';
    this.session.requests++;
    rateLimit.spend();
    return null;
  }

  private async attempt(route: string, parameters: Parameters, stream: boolean): Promise<Reply<Page<unknown>>> {
    const { repo: fullName, apiUrl, rateLimit } = this.connection;
    const [owner, repo] = fullName.split('/');
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), ANSWER_WITHIN_MS);
    try {
      const { data, headers } = await this.session.octokit.request(route, {
        ...(route.includes('{owner}') ? { owner, repo } : {}),
        ...parameters,
        headers: { 'x-github-api-version': '2022-11-28' },
        request: { signal: AbortSignal.any([this.expiry, silence.signal]), parseSuccessResponseBody: !stream },
      });
      rateLimit.settle(headers);
      return ok({ data, link: headers.link ?? '' });
    } catch (error) {
      rateLimit.settle((error as OctokitError).response?.headers);
      return refused(this.expiry.aborted ? { code: 'deadline' } : failureOf(error, apiUrl));
    } finally {
      clearTimeout(timer);
    }
  }
}

function openSession({ token, apiUrl }: Connection, { deadline }: Allowance): Session {
  const silent = () => {};
  // A download that stalls must not hold its slot, and the stage, until the deadline.
  const stallMs = Math.round(Math.min(STALL_MS.most, Math.max(STALL_MS.least, (deadline - Date.now()) / 3)));
  const octokit = new Octokit({
    auth: token || undefined,
    baseUrl: apiUrl.replace(/\/+$/, ''),
    userAgent: 'system1-triage',
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: { fetch: proxyAwareFetch(stallMs) },
  });
  return { octokit, limit: pLimit(AT_A_TIME), expiry: signalAt(deadline), requests: 0 };
}

interface Page<Data> {
  data: Data;
  link: string;
}
