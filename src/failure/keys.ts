import { sha256 } from '../base/hash.js';
import { roleOf } from '../text/paths.js';
import type { Failure } from './failure.js';
import { exactKeyOf, identityOf, isTelling, leftoverKeyOf, pathOf } from './identity.js';
import { isVague } from './says-little.js';

/** How a cause is known again in a later run, whatever its line numbers and its origin are then. */
export interface Keys {
  /** Shared with a failure that differs only in its values, such as a count that changes every night. */
  alike: string[];
  /** Shared only with the same test or rule, at the same path, failing in the same words. */
  same: string[];
}

const MOST_FAILURES = 2_000;
const KEY_LENGTH = 12;
export const MOST_KEYS = 40;

/** Such as `TS2322` or `CVE-2026-1234`. Its digits are no value that changes from run to run. */
const NAME_OF_A_RULE = /\b(?:[A-Z]{1,10}-?\d[\d-]{1,20}|GHSA-[\w-]{14})\b/g;
/** Up to a test's first value, and at most four. The same test, failing in a message that starts alike, is one cause. */
const OPENING_WORDS = /^(?:[\p{L}.]+:?(?: |$)){0,4}/u;

export function keysOf(failures: readonly Failure[], jobName = ''): Keys {
  const some = failures.slice(0, MOST_FAILURES);
  const telling = some.filter(isTelling);
  // Where nothing says what went wrong, the step that failed and its last words are all that there is to go by.
  const ofStep = ({ clues, message }: Failure): Keys => ({
    same: [],
    alike: [key(leftoverKeyOf(clues?.step ?? jobName), leftoverKeyOf(message))],
  });
  const keys = telling.length > 0 ? telling.map(keysOfOne) : some.map(ofStep);
  // Sorted hashes are a fair sample of a large cause, and much the same one in every run.
  const sample = (all: readonly string[]): string[] => [...new Set(all)].sort().slice(0, MOST_KEYS);
  return { alike: sample(keys.flatMap(({ alike }) => alike)), same: sample(keys.flatMap(({ same }) => same)) };
}

function keysOfOne(failure: Failure): Keys {
  const { test, signature, locations, message } = failure;
  const where = [exactKeyOf(test?.name ?? ''), exactKeyOf(pathOf(failure) ?? '')];
  const same = [key(...where, identityOf(failure))];
  if (!test) return { same, alike: [key(...where, leftoverKeyOf(message), message.match(NAME_OF_A_RULE))] };
  // The same words, thrown from the same source file, are one cause whichever tests meet them.
  const thrower = locations.slice(0, 1).filter(({ path }) => roleOf(path) !== 'test' && !isVague(signature));
  return {
    same,
    alike: [
      key(...where, OPENING_WORDS.exec(signature ?? '')?.[0]),
      ...thrower.map(({ path }) => key(path, signature)),
    ],
  };
}

function key(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, KEY_LENGTH);
}

export function sharesAKey(these: readonly string[], those: readonly string[]): boolean {
  return these.some((each) => those.includes(each));
}
