import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ABSENT, found, UNREAD } from '../../src/history/answers.js';
import { BASE, changeOf, job, leg, originOf, PROOF, SUSPECT, TIED, witness } from './origin-builders.js';

const NO_WORK = ['skipped', 'cancelled', 'stopped', 'tolerated', 'cached'];
const OPTIONS = { seed: 21, numRuns: 1_500 };

const witnessAt = (commit, ends = ['passed', 'passed', 'same', 'same', 'failed', ...NO_WORK]) =>
  fc
    .record({ legs: fc.array(fc.constantFrom(...ends), { minLength: 1, maxLength: 3 }), isSharded: fc.boolean() })
    .map(({ legs, isSharded }) => ({
      ...witness(
        ...legs.map((end, at) =>
          leg(end === 'same' ? 'failed' : end, { isOwn: at === 0 }, { commit, same: end === 'same' }),
        ),
      ),
      isSharded,
    }));
const answer = (value) => fc.oneof({ arbitrary: value.map(found), weight: 3 }, fc.constant(ABSENT));
const change = fc.constantFrom(changeOf('src/a.js'), changeOf('src/other.js'), changeOf('README.md'));

const histories = fc.record({
  overlap: fc.constantFrom(
    {},
    SUSPECT,
    TIED,
    TIED,
    { proof: PROOF },
    { namedByCheck: PROOF },
    { onUnchangedLine: PROOF },
  ),
  past: fc.record({
    base: answer(
      fc.record({
        commit: fc.constant(BASE),
        witnesses: fc.tuple(witnessAt(BASE), witnessAt('earlier')),
        between: fc.option(change),
        next: fc.option(witnessAt('next')),
      }),
    ),
    newest: answer(witnessAt('newest')),
    greenPush: answer(fc.record({ witness: witnessAt('push'), changedSince: fc.option(change) })),
    recoveries: answer(
      fc.array(
        fc.boolean().map((same) => ({ job: job({ same }), on: 'base', changes: null })),
        { maxLength: 2 },
      ),
    ),
    recent: answer(
      fc.array(fc.record({ witness: witnessAt('other'), changedPaths: fc.constantFrom([], null) }), { maxLength: 3 }),
    ),
  }),
});

const sureness = (facts) => ({ unknown: 0, 'likely-this-change': 1 })[originOf(facts)] ?? 2;

test('the random histories reach every origin', () => {
  expect(new Set(fc.sample(histories, OPTIONS).map((facts) => originOf(facts))).size).toBe(6);
});

test('taking a witness away never makes a verdict surer', () => {
  const question = fc.constantFrom('base', 'newest', 'greenPush', 'recoveries', 'recent');
  fc.assert(
    fc.property(histories, question, fc.constantFrom(ABSENT, UNREAD, 'one'), (facts, asked, loss) => {
      const { value } = facts.past[asked];
      const fewer = loss !== 'one' ? loss : Array.isArray(value) ? found(value.slice(1)) : ABSENT;
      return sureness({ ...facts, past: { ...facts.past, [asked]: fewer } }) <= sureness(facts);
    }),
    OPTIONS,
  );
});

test('a run that did no work changes nothing', () => {
  fc.assert(
    fc.property(histories, witnessAt(BASE, NO_WORK), (facts, idle) => {
      const { base, newest, greenPush, recent } = facts.past;
      const past = {
        ...facts.past,
        base: found({ commit: BASE, ...base.value, witnesses: [idle, ...(base.value?.witnesses ?? [])] }),
        newest: newest.value ? newest : found(idle),
        greenPush: greenPush.value ? greenPush : found({ witness: idle, changedSince: changeOf('src/a.js') }),
        recent: found([{ witness: idle, changedPaths: [] }, ...(recent.value ?? [])]),
      };
      return originOf({ ...facts, past }) === originOf(facts);
    }),
    OPTIONS,
  );
});
