import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import type * as z from 'zod';
import { signalAt } from '../base/deadline.js';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { Slots } from '../base/slots.js';
import { type ApiFailure, failureOf, isTemporary } from './failure.js';
import { proxyAwareFetch } from './transport.js';

export type Reply<Value> = Outcome<Value, ApiFailure>;
export type Parameters = Record<string, unknown>;

export interface Connection {
  apiUrl: string;
  token: string;
  /** `owner/name` */
  repo: string;
  /** When to give up, on the clock of `Date.now()`. */
  deadline: number;
  maxRequests: number;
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

/** Every request to GitHub goes through here: counted, limited, retried, checked and ended by the deadline. */
export class GitHub {
  private requests = 0;
  private readonly octokit: Octokit;
  private readonly slots = new Slots(AT_A_TIME);
  readonly expiry: AbortSignal;
  private quietUntil = 0;

  constructor(private readonly connection: Connection) {
    const silent = () => {};
    this.expiry = signalAt(connection.deadline);
    this.octokit = new Octokit({
      auth: connection.token || undefined,
      baseUrl: connection.apiUrl.replace(/\/+$/, ''),
      userAgent: 'system1-triage',
      log: { debug: silent, info: silent, warn: silent, error: silent },
      request: { fetch: proxyAwareFetch() },
    });
  }

  get timeLeftMs(): number {
    return this.connection.deadline - Date.now();
  }

  /** GitHub Enterprise Server serves it beside `/api/v3`, not under it. */
  get graphqlUrl(): string {
    return `${this.connection.apiUrl.replace(/(?:\/v3)?\/*$/, '')}/graphql`;
  }

  async json<Value>(route: string, parameters: Parameters, schema: z.ZodType<Value>): Promise<Reply<Value>> {
    const reply = await this.page(route, parameters, schema);
    return reply.ok ? ok(reply.value.data) : reply;
  }

  async list<Item>(
    route: string,
    parameters: Parameters,
    schema: z.ZodType<Item[]>,
    mostPages = 30,
  ): Promise<Listing<Item>> {
    const items: Item[] = [];
    for (let page: string | undefined = '1', read = 0; page && read < mostPages; read++) {
      const reply: Reply<Page<Item[]>> = await this.page(route, { per_page: 100, ...parameters, page }, schema);
      if (!reply.ok) return { items, failure: reply.reason };
      items.push(...reply.value.data);
      // Only the page number is taken from the link, so the token can go to no other address.
      page = /<[^>]*[?&]page=(\d+)[^>]*>; rel="next"/.exec(reply.value.link)?.[1];
    }
    return { items, failure: null };
  }

  /** Streams a download into `consume`. Octokit would turn a body that is cut off into an empty success. */
  download<Value>(
    route: string,
    parameters: Parameters,
    consume: (bytes: AsyncIterable<Uint8Array> | []) => Promise<Value>,
  ): Promise<Reply<Value>> {
    return this.slots.run(async () => {
      const reply = await this.send(route, parameters, true);
      return reply.ok ? ok(await consume((reply.value.data as AsyncIterable<Uint8Array> | null) ?? [])) : reply;
    });
  }

  private async page<Value>(
    route: string,
    parameters: Parameters,
    schema: z.ZodType<Value>,
  ): Promise<Reply<Page<Value>>> {
    const reply = await this.slots.run(() => this.send(route, parameters, false));
    if (!reply.ok) return reply;
    const parsed = schema.safeParse(reply.value.data);
    return parsed.success ? ok({ ...reply.value, data: parsed.data }) : refused({ code: 'invalid_reply' });
  }

  private async send(route: string, parameters: Parameters, stream: boolean): Promise<Reply<Page<unknown>>> {
    const { deadline, maxRequests } = this.connection;
    for (let attempt = 1; ; attempt++) {
      if (this.quietUntil >= deadline) return refused({ code: 'rate_limit' });
      if (this.quietUntil > Date.now()) await sleep(this.quietUntil - Date.now());
      if (this.expiry.aborted) return refused({ code: 'deadline' });
      if (this.requests >= maxRequests) return refused({ code: 'budget' });
      this.requests++;

      const reply = await this.attempt(route, parameters, stream);
      if (reply.ok) return reply;
      const limited = reply.reason.code === 'rate_limit';
      // A rate limit is on the token, so it holds back every request and not only this one.
      if (limited) this.quietUntil = Date.now() + (reply.reason.retryAfterMs ?? 0);
      // A POST that got no clear answer may have gone through.
      const mayRetry = limited || (isTemporary(reply.reason) && !route.startsWith('POST'));
      const delay = limited ? 0 : FIRST_BACKOFF_MS * 2 ** (attempt - 1);
      if (!mayRetry || attempt === MOST_ATTEMPTS || Date.now() + delay >= deadline) return reply;
      await sleep(delay);
    }
  }

  private async attempt(route: string, parameters: Parameters, stream: boolean): Promise<Reply<Page<unknown>>> {
    const [owner, repo] = this.connection.repo.split('/');
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), ANSWER_WITHIN_MS);
    try {
      const { data, headers } = await this.octokit.request(route, {
        ...(route.includes('{owner}') ? { owner, repo } : {}),
        ...parameters,
        headers: { 'x-github-api-version': '2022-11-28' },
        request: { signal: AbortSignal.any([this.expiry, silence.signal]), parseSuccessResponseBody: !stream },
      });
      return ok({ data, link: headers.link ?? '' });
    } catch (error) {
      return refused(this.expiry.aborted ? { code: 'deadline' } : failureOf(error));
    } finally {
      clearTimeout(timer);
    }
  }
}

interface Page<Data> {
  data: Data;
  link: string;
}
