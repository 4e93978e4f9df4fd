import { memoised } from '../base/collections.js';
import { fileName } from '../text/paths.js';
import type { Failure } from './failure.js';
import { isVague, signatureOf } from './signature.js';
import { isSameTest } from './test-names.js';

/** Headlines that sum a failure up, and read the same whatever it was. */
const SUMMARIES = ['exit', 'cancelled', 'fallout', 'test-summary', 'failed-step', 'did-not-start'];

/** Null for a failure that says too little to be recognised in another run. */
export const identityOf = memoised(({ message, test, type, locations, clues }: Failure): string | null => {
  const signature = signatureOf(message);
  const placeless = type === 'diagnostic' && locations.length === 0;
  const saysLittle = !test && (placeless || isVague(signature ?? '') || SUMMARIES.includes(clues?.signal ?? ''));
  return saysLittle ? null : signature;
});

/** Whether `past`, from another run, is the same test or diagnostic failing in the same words. */
export function isSameFailure(now: Failure, past: Failure): boolean {
  const identity = identityOf(now);
  if (identity === null || now.type !== past.type || identity !== identityOf(past)) return false;
  if (now.test && past.test) return isSameTest(now.test, past.test);
  if (now.type === 'diagnostic')
    return fileName(now.locations[0]?.path ?? '') === fileName(past.locations[0]?.path ?? '');
  // With an unfamiliar tool only one line is the headline, and a new error must not hide behind an old one.
  return (now.clues?.errors ?? []).every((error) => past.clues?.errors.includes(error));
}
