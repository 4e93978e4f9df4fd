/** How much a request matters. The less it does, the more of the rate limit it must leave unspent. */
export type Priority = 'writing' | 'first-look' | 'needed' | 'history' | 'optional';

/**
 * The requests to leave, of a workflow token's 1,000 an hour. The repository's other workflows share that limit,
 * and publishing needs about five.
 */
const LEFT_UNSPENT: Record<Priority, number> = { writing: 0, 'first-look': 5, needed: 18, history: 50, optional: 200 };
const USUAL_LIMIT = 1_000;

/** What GitHub's replies have said of the token's rate limit. Every stage of one process shares one. */
export class RateLimit {
  /** GitHub asked for no requests until then, on the clock of `Date.now()`. */
  quietUntil = 0;
  private remaining = Infinity;
  private limit = USUAL_LIMIT;
  private resetsAt = 0;
  private inFlight = 0;

  allows(priority: Priority): boolean {
    return priority === 'writing' || this.spareFor(priority) > 0;
  }

  spareFor(priority: Priority): number {
    // With no token the limit is 60, and the usual reserves would allow nothing.
    return this.remaining - this.inFlight - LEFT_UNSPENT[priority] * Math.min(1, this.limit / USUAL_LIMIT);
  }

  /** Counts a request that is being sent. `settle` must follow. */
  spend(): void {
    this.inFlight++;
  }

  settle(headers: Record<string, string | number | undefined> = {}): void {
    this.inFlight--;
    // GraphQL has a limit of its own.
    if (headers['x-ratelimit-resource'] === 'graphql') return;
    const header = (name: string): number => Number(headers[`x-ratelimit-${name}`]);
    if (Number.isNaN(header('remaining'))) {
      // A download's reply comes from another host, which does not say what the redirect to it cost.
      this.remaining--;
      return;
    }
    // Replies can arrive out of order, so the count rises only when a new hour has begun.
    const isNewHour = header('reset') > this.resetsAt + 60;
    this.remaining = isNewHour ? header('remaining') : Math.min(this.remaining, header('remaining'));
    this.resetsAt = header('reset') || 0;
    this.limit = header('limit') || USUAL_LIMIT;
  }
}
