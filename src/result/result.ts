import type * as z from 'zod';
import type { issueStateSchema } from './acts-schema.js';
import type { resultSchema } from './schema.js';

export type Result = z.infer<typeof resultSchema>;
export type Cause = Result['causes'][number];
export type Kind = Cause['kind'];
export type Origin = Cause['origin'];
export type Proof = Cause['proof'][number];
export type Patch = NonNullable<Cause['patch']>;
export type Suspect = Cause['suspects'][number];
export type Link = Cause['jobs'][number];
export type UnpassedRun = Result['runs'][number];
export type Rerun = Result['reruns'][number];
export type IssueAct = Result['issues'][number];
export type DefaultBranch = NonNullable<Result['defaultBranch']>;
export type IssueState = z.infer<typeof issueStateSchema>;
export type Work = IssueState['works'][number];
export type Beginning = IssueState['beginning'];
export type Flake = Result['flakes'][number];
export type Risk = NonNullable<Result['risk']>;
export type RiskReason = Risk['reasons'][number];
export type Clarity = NonNullable<Result['clarity']>;
export type Policy = Result['policy'];
export type Judgment = Result['judgments'][number];
export type Notice = Result['notices'][number];
export type Subject = NonNullable<Result['subject']>;
export type Occasion = NonNullable<Result['occasion']>;
export type Checks = NonNullable<Result['checks']>;
export type Snapshot = NonNullable<Result['snapshot']>;
export type Drift = NonNullable<Cause['drift']>;
export type OriginProof = Cause['facts']['proofs'][number];

/** Whether an origin says that the author need not fix it. */
export function isExcuse(origin: Origin): boolean {
  return origin === 'flaky' || origin === 'pre-existing' || origin === 'elsewhere';
}

export function isAmong(links: readonly Link[], { name, url }: Link): boolean {
  return links.some((link) => link.url === url && link.name === name);
}

/** Drift is shown only when nothing ties the failure to the change. An outage is not explained by a new version. */
export function driftToShow({ drift, origin, kind }: Cause): Drift | undefined {
  const isInQuestion = origin === 'unknown' || origin === 'elsewhere';
  return isInQuestion && (kind !== 'infrastructure' || drift?.moved[0]?.named) ? drift : undefined;
}
