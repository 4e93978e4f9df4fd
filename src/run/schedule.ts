/** Deadlines on the clock of `Date.now()`. Each stage leaves time for the ones after it. */
export interface Schedule {
  findBy: number;
  gatherBy: number;
  judgeBy: number;
  publishBy: number;
}

/** Shares of GitHub's 400 requests a run. */
export const REQUESTS = { find: 5, gather: 360, publish: 35 };

/** Counted from the start of the process. */
export function scheduleOf(timeoutSeconds: number): Schedule {
  const total = timeoutSeconds * 1000;
  const before = (share: number, mostMs: number): number =>
    performance.timeOrigin + total - Math.min(total * share, mostMs);
  return {
    findBy: before(0.7, Infinity),
    gatherBy: before(0.5, 15_000),
    judgeBy: before(0.3, 7_000),
    publishBy: before(0.1, 1_000),
  };
}
