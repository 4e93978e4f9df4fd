import { describe, expect, test } from 'vitest';
import { whatIsMissing } from '../../src/causes/origin/missing.js';
import { ABSENT, found, UNREAD } from '../../src/history/answers.js';
import { BASE, changeOf, factsOf, job, leg, originOf, PROOF, SUSPECT, TIED, witness } from './origin-builders.js';

const [GREEN, SAME, OTHER] = [leg('passed'), leg('failed', {}, { same: true }), leg('failed')];
const sibling = (each, more) => ({ ...each, isOwn: false, ...more });
const earlier = (each) => ({ ...each, job: { ...each.job, commit: '0123456789' } });
const baseWith = (witnesses, more) => ({
  base: found({ commit: BASE, witnesses, between: null, next: null, ...more }),
});
const onBase = (...legs) => baseWith([witness(...legs)]);
const onShards = (...legs) => baseWith([{ ...witness(...legs), isSharded: true }]);
const beforeBase = (each, more) => baseWith([witness(leg('cancelled')), witness(earlier(each))], more);
const recovered = (changes, ...legs) => ({ recoveries: found(legs.map(({ job }) => ({ job, on: 'base', changes }))) });
const across = (broke, mended) => ({ broke: changeOf(broke), mended: changeOf(mended) });
const others = (...legs) => ({
  recent: found(legs.map((each) => ({ witness: witness(each), changedPaths: each.paths ?? [] }))),
});
const greenPush = (path) => ({ greenPush: found({ witness: witness(GREEN), changedSince: changeOf(path) }) });
const moved = (name) => ({
  drift: found({ green: GREEN.job, moved: [{ ingredient: 'package', name, from: '1.0', to: '2.0' }] }),
});
const slip = (message, more = {}) => ({ past: others(SAME, SAME), failure: { type: 'error', message }, ...more });

const CASES = {
  flaky: {
    'it passed on another attempt, even on a changed line': {
      past: { attempts: found([GREEN.job]), ...onBase(SAME) },
      overlap: { proof: PROOF },
    },
    'the same leg retried it': { retriedIn: { source: { name: 'junit.xml' } } },
    'it recovered twice on a re-run': { past: recovered(null, SAME, SAME) },
    'it recovered twice, with only unrelated changes between': {
      past: recovered(across('src/x.js', 'src/y.js'), SAME, SAME),
    },
    "a maintainer's rule says so": { flakyRule: { match: 'till' }, overlap: SUSPECT },
  },
  'pre-existing': {
    'the base commit has it, even on a changed line': { past: onBase(SAME), overlap: { proof: PROOF } },
    "the base branch's newest run has it": { past: { ...onBase(GREEN), newest: found(witness(SAME)) }, overlap: TIED },
    'fail-fast stopped our leg there, and another has it': { past: onBase(leg('cancelled'), sibling(SAME)) },
    'another shard has it': { past: onShards(GREEN, sibling(SAME)), overlap: TIED },
    'it has moved from a leg that passes here': { past: onBase(GREEN, sibling(SAME, { passesHere: true })) },
    'the commit before an untested base has it': { past: beforeBase(SAME, { between: changeOf('src/x.js') }) },
  },
  'this-change': {
    'it is on a changed line, whatever else recovered': {
      past: recovered(null, SAME, SAME),
      overlap: { proof: PROOF },
    },
    'it is on a changed line, and the base branch has since made the same mistake': {
      past: { newest: found(witness(SAME)) },
      overlap: { proof: PROOF },
    },
    'a formatter names a changed file': { past: onBase(OTHER), overlap: { namedByCheck: PROOF } },
    'a finding is on an unchanged line, and the base passed': {
      past: onBase(GREEN),
      overlap: { onUnchangedLine: PROOF },
    },
  },
  elsewhere: {
    'two other pull requests have it': { past: { ...onBase(GREEN), ...others(SAME, OTHER, SAME) }, overlap: TIED },
    'a registry is down, and the job never runs on the base branch': slip('503 Service Unavailable'),
    'an audit finds a new advisory, and this change leaves dependencies alone': slip(
      '1 critical severity vulnerability',
    ),
    'a snapshot differs everywhere, and this change is only documentation': {
      ...slip('Snapshot `menu 1` mismatched', { change: changeOf('README.md') }),
      failure: { message: 'Snapshot `menu 1` mismatched' },
    },
  },
  'likely-this-change': {
    'the base passed and the change is tied to it': { past: onBase(GREEN), overlap: TIED },
    'every shard passed there': { past: onShards(GREEN, sibling(GREEN)), overlap: TIED },
    'an earlier push passed and code changed since': { past: greenPush('src/b.js') },
    'a package moved that nothing names': { past: { ...onBase(GREEN), ...moved('left-pad') }, overlap: TIED },
  },
  unknown: {
    'there is no history': { overlap: TIED },
    'a suspect shares only a word': { past: onBase(GREEN), overlap: SUSPECT },
    'the base failed in another way': { past: onBase(OTHER), overlap: TIED },
    'only another system has it on the base': { past: onBase(GREEN, sibling(SAME)), overlap: TIED },
    'a shard that could hold it was cancelled there': {
      past: onShards(GREEN, sibling(leg('cancelled'))),
      overlap: TIED,
    },
    "its package's result came from a cache there": {
      past: onBase(leg('passed', { replayed: ['shop/till'] })),
      failure: { excerpts: [{ startLine: 1, lines: ['FAIL shop/till 0.1s'] }] },
      overlap: TIED,
    },
    'a commit since the last witness touched its suspect': {
      past: beforeBase(SAME, { between: changeOf('src/a.js') }),
      overlap: TIED,
    },
    'the witness after an untested base says otherwise': {
      past: beforeBase(SAME, { between: changeOf('src/x.js'), next: witness(GREEN) }),
    },
    'only documentation changed since a green push': { past: greenPush('README.md') },
    'a formatter names a changed file, but the base went unread': {
      past: { base: UNREAD },
      overlap: { namedByCheck: PROOF },
    },
    'a finding is on an unchanged line, and nothing is known to have passed': { overlap: { onUnchangedLine: PROOF } },
    "the base branch's newest run went unread": { past: { ...onBase(GREEN), newest: UNREAD }, overlap: TIED },
    'the error names a package that moved': { past: { ...onBase(GREEN), ...moved('till') }, overlap: TIED },
    'it recovered only once': { past: recovered(null, SAME, OTHER) },
    'it recovered twice when the file that broke it was changed again': {
      past: recovered(across('src/x.js', 'src/x.js'), SAME, SAME),
    },
    'it recovered twice, and has failed three tries of three here': {
      past: { ...recovered(null, SAME, SAME), attempts: found([job(), job()]) },
    },
    "a compiler's finding recovered twice": { past: recovered(null, SAME, SAME), failure: { type: 'diagnostic' } },
    'a rule calls it flaky, but the change touches it': {
      flakyRule: { match: 'till' },
      overlap: { touchesChange: true },
    },
    'only one other pull request has it': { past: others(SAME, OTHER) },
    'the other pull requests change its suspect': {
      past: others(SAME, { ...SAME, paths: ['src/a.js'] }),
      overlap: SUSPECT,
    },
    'others fail a check of the title too': slip('the till is empty', { jobName: 'pr_title' }),
    'others left a lock file stale too': slip('Your lockfile needs to be updated', {
      change: changeOf('package.json'),
    }),
    'others fail a test against a stored file too': {
      past: others(SAME, SAME),
      failure: { message: 'the output differs from testdata/help.txt' },
    },
    'others missed the coverage target too': slip('Coverage failure: total of 99 is less than fail-under=100'),
    "others fail in a script's own words, which may be about any rule": slip('the translations need attention'),
  },
};

describe.each(Object.entries(CASES))('the origin is %s', (origin, cases) => {
  test.each(Object.entries(cases))('when %s', (_, facts) => expect(originOf(facts)).toBe(origin));
});

test.each([
  [{ base: ABSENT }, '`lint` does not run on `main`'],
  [onBase(leg('skipped')), '`main` skipped this step'],
  [onBase(leg('cached')), 'from a cache'],
  [onBase(leg('tolerated')), '`main` lets this step fail'],
  [beforeBase(GREEN), 'the base commit was not tested'],
  [onBase(GREEN), 'nothing ties it to this change'],
])('an unknown origin says what is missing (%#)', (past, clause) => {
  expect(whatIsMissing(factsOf({ past, jobName: 'lint' }), false)).toContain(clause);
});
