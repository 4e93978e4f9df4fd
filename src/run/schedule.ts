import type { Allowance } from '../github/client.js';

/** Each stage's share of the time and of GitHub's 400 requests a run. A stage that stalls costs the later ones nothing. */
export interface Schedule {
  find: Allowance;
  gather: Allowance;
  history: Allowance;
  /** What `failure-issues` reads. Like `act`, it is on top of the 400. */
  issues: Allowance;
  /** When the result must be ready, on the clock of `Date.now()`. */
  judgeBy: number;
  /** What `rerun` and `failure-issues` write. */
  act: Allowance;
  publish: Allowance;
}

/** `startedAt` is by default the start of the process. */
export function scheduleOf(timeoutSeconds: number, startedAt = performance.timeOrigin): Schedule {
  const total = timeoutSeconds * 1000;
  const leaving = (share: number, mostMs: number): number => startedAt + total - Math.min(total * share, mostMs);
  return {
    find: { deadline: leaving(0.7, Infinity), maxRequests: 6, priority: 'needed' },
    gather: { deadline: leaving(0.5, 17_000), maxRequests: 309, priority: 'needed' },
    history: { deadline: leaving(0.33, 9_000), maxRequests: 60, priority: 'history' },
    issues: { deadline: leaving(0.25, 6_500), maxRequests: 100, priority: 'needed' },
    judgeBy: leaving(0.23, 6_000),
    act: { deadline: leaving(0.14, 3_000), maxRequests: 100, priority: 'writing' },
    publish: { deadline: leaving(0.07, 1_000), maxRequests: 25, priority: 'writing' },
  };
}
