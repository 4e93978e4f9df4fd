import type * as z from 'zod';
import type { resultSchema } from './schema.js';

export type Result = z.infer<typeof resultSchema>;
export type Cause = Result['causes'][number];
export type Kind = Cause['kind'];
export type Origin = Cause['origin'];
export type Proof = Cause['proof'][number];
export type Suspect = Cause['suspects'][number];
export type Link = Cause['jobs'][number];
export type Flake = Result['flakes'][number];
export type Risk = NonNullable<Result['risk']>;
export type RiskReason = Risk['reasons'][number];
export type Clarity = NonNullable<Result['clarity']>;
export type Policy = Result['policy'];
export type Judgment = Result['judgments'][number];
export type Notice = Result['notices'][number];
export type Subject = NonNullable<Result['subject']>;
