export const id = 326;
export const ids = [326];
export const modules = {

/***/ 2396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GitHub: () => (/* binding */ GitHub)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 22 modules
var dist_src = __webpack_require__(891);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/base/deadline.ts
var base_deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/outcome.ts
var outcome = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(8881);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(4371);
;// CONCATENATED MODULE: ./src/github/transport.ts

/**
 * Honours `HTTPS_PROXY` and `NO_PROXY`, and gives up on a body that is silent for `stallMs`. Like any fetch, it drops
 * the token on a redirect to another origin.
 */
function proxyAwareFetch(stallMs) {
    const dispatcher = new undici.EnvHttpProxyAgent({ bodyTimeout: stallMs });
    return (url, options) => (0,undici/* fetch */.hd)(url, { ...options, dispatcher });
}

;// CONCATENATED MODULE: ./src/github/client.ts







const AT_A_TIME = 6;
const MOST_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 250;
const ANSWER_WITHIN_MS = 10_000;
const STALL_MS = { least: 3_000, most: 15_000 };
/** Enough to find one failed job and read its log, which is worth more of a low rate limit than anything after it. */
const FIRST_LOOK_REQUESTS = 8;
/** GitHub answers 502 to a page that takes it too long to build. The smaller size divides the larger. */
const PAGE_SIZES = { usual: 100, small: 25 };
/** Every request to GitHub goes through here: counted, limited, retried, checked and ended by the deadline. */
class GitHub {
    connection;
    allowance;
    session;
    constructor(connection, allowance, session = openSession(connection, allowance)) {
        this.connection = connection;
        this.allowance = allowance;
        this.session = session;
    }
    /** The same client, with the same share, for requests that matter more or less. */
    withPriority(priority) {
        return new GitHub(this.connection, { ...this.allowance, priority }, this.session);
    }
    get expiry() {
        return this.session.expiry;
    }
    /** What both its own share and the rate limit still allow. */
    get requestsLeft() {
        const { maxRequests, priority } = this.allowance;
        return Math.min(maxRequests - this.session.requests, this.connection.rateLimit.spareFor(priority));
    }
    get timeLeftMs() {
        return this.allowance.deadline - Date.now();
    }
    /** GitHub Enterprise Server serves it beside `/api/v3`, not under it. */
    get graphqlUrl() {
        return `${this.connection.apiUrl.replace(/(?:\/v3)?\/*$/, '')}/graphql`;
    }
    async json(route, parameters, schema) {
        const reply = await this.page(route, parameters, schema);
        return reply.ok ? (0,outcome.ok)(reply.value.data) : reply;
    }
    /** Reads pages until the list ends, or until it has `most` items. */
    async list(route, parameters, schema, most = 3_000) {
        const items = [];
        let size = Math.min(most, PAGE_SIZES.usual);
        for (let page = 1; (page - 1) * size < most;) {
            const canShrink = size > PAGE_SIZES.small;
            const asked = { ...parameters, per_page: size, page };
            const reply = await this.page(route, asked, schema, { attempts: canShrink ? 1 : MOST_ATTEMPTS });
            if (!reply.ok) {
                if (!canShrink || !(0,failure/* isTemporary */.ey)(reply.reason))
                    return { items, failure: reply.reason };
                page = ((page - 1) * size) / PAGE_SIZES.small + 1;
                size = PAGE_SIZES.small;
                continue;
            }
            items.push(...reply.value.data);
            // The link only says whether there is more. Its address is never followed, so the token can go nowhere else.
            if (!reply.value.link.includes('rel="next"'))
                break;
            page++;
        }
        return { items, failure: null };
    }
    /** Streams a download into `consume`. Octokit would turn a body that is cut off into an empty success. */
    download(route, parameters, consume) {
        return this.session.limit(async () => {
            const reply = await this.send(route, parameters, { stream: true });
            if (!reply.ok)
                return reply;
            // Octokit keeps only the body. Once the response is garbage, undici empties a body that no reader has claimed.
            const claimed = reply.value.data?.values();
            return (0,outcome.ok)(await consume(claimed ?? []));
        });
    }
    async page(route, parameters, schema, sending = {}) {
        const reply = await this.session.limit(() => this.send(route, parameters, sending));
        if (!reply.ok)
            return reply;
        const parsed = schema.safeParse(reply.value.data);
        return parsed.success ? (0,outcome.ok)({ ...reply.value, data: parsed.data }) : (0,outcome/* refused */.J)({ code: 'invalid_reply' });
    }
    async send(route, parameters, { stream = false, attempts = MOST_ATTEMPTS }) {
        const { rateLimit } = this.connection;
        // A create that got no clear answer may have gone through. A GraphQL query only reads.
        const isRepeatable = !route.startsWith('POST') || route.endsWith('/graphql');
        for (let attempt = 1;; attempt++) {
            const refusal = await this.takeTurn();
            if (refusal)
                return (0,outcome/* refused */.J)({ code: refusal });
            const reply = await this.attempt(route, parameters, stream);
            if (reply.ok)
                return reply;
            const limited = reply.reason.code === 'rate_limit';
            // A rate limit is on the token, so it holds back every request and not only this one.
            if (limited)
                rateLimit.quietUntil = Date.now() + (reply.reason.retryAfterMs ?? 0);
            const mayRetry = limited
                ? attempt < MOST_ATTEMPTS
                : (0,failure/* isTemporary */.ey)(reply.reason) && isRepeatable && attempt < attempts;
            const delay = limited ? 0 : FIRST_BACKOFF_MS * 2 ** (attempt - 1);
            if (!mayRetry || delay >= this.timeLeftMs)
                return reply;
            await (0,promises_.setTimeout)(delay);
        }
    }
    /** Waits out a rate limit. Returns why no request may be sent, if none may. */
    async takeTurn() {
        const { rateLimit } = this.connection;
        const { deadline, maxRequests, priority } = this.allowance;
        if (rateLimit.quietUntil >= deadline)
            return 'rate_limit';
        if (rateLimit.quietUntil > Date.now())
            await (0,promises_.setTimeout)(rateLimit.quietUntil - Date.now());
        if (this.expiry.aborted)
            return 'deadline';
        if (this.session.requests >= maxRequests)
            return 'budget';
        const isFirstLook = priority === 'needed' && this.session.requests < FIRST_LOOK_REQUESTS;
        if (!rateLimit.allows(isFirstLook ? 'first-look' : priority))
            return 'rate_limit_low';
        this.session.requests++;
        rateLimit.spend();
        return null;
    }
    async attempt(route, parameters, stream) {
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
            return (0,outcome.ok)({ data, link: headers.link ?? '' });
        }
        catch (error) {
            rateLimit.settle(error.response?.headers);
            return (0,outcome/* refused */.J)(this.expiry.aborted ? { code: 'deadline' } : (0,failure/* failureOf */.g5)(error, apiUrl));
        }
        finally {
            clearTimeout(timer);
        }
    }
}
function openSession({ token, apiUrl }, { deadline }) {
    const silent = () => { };
    // A download that stalls must not hold its slot, and the stage, until the deadline.
    const stallMs = Math.round(Math.min(STALL_MS.most, Math.max(STALL_MS.least, (deadline - Date.now()) / 3)));
    const octokit = new dist_src/* Octokit */.E({
        auth: token || undefined,
        baseUrl: apiUrl.replace(/\/+$/, ''),
        userAgent: 'system1-triage',
        log: { debug: silent, info: silent, warn: silent, error: silent },
        request: { fetch: proxyAwareFetch(stallMs) },
    });
    return { octokit, limit: (0,p_limit/* default */.A)(AT_A_TIME), expiry: (0,base_deadline/* signalAt */.U)(deadline), requests: 0 };
}


/***/ })

};
