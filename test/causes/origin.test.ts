import { describe, expect, test } from 'vitest';
import { proofsFor } from '../../src/causes/origin/proofs.js';
import { statedAs } from '../../src/failure/build.js';
import { found, UNREAD } from '../../src/history/answers.js';

/** The table of proofs, driven by plain facts. A past job had this failure if it is marked `same`. */

const job = (more) => ({
  passed: false,
  url: 'https://github.example/job',
  commit: 'abcdef0123',
  startedAt: 0,
  ...more,
});
const [GREEN, SAME, OTHER] = [job({ passed: true }), job({ same: true }), job()];
const onBase = (past) => ({ base: found({ jobs: [past], isExact: true }) });
const PROOF = { text: 'it was changed here', url: null };
const SUSPECT = { leads: [{ suspect: { path: 'src/a.js' } }] };
const recovered = (...jobs) => ({ recoveries: found(jobs.map((each) => ({ job: each, on: 'base' }))) });
const others = (...jobs) => ({ others: found(jobs.map((each) => ({ job: each, changedPaths: each.paths ?? [] }))) });
const moved = (name) => ({
  drift: found({ green: GREEN, moved: [{ ingredient: 'package', name, from: '1.0', to: '2.0' }] }),
});

function originOf({ past = {}, overlap = {}, failure = {}, jobName = 'test', ...facts }) {
  const message = failure.message ?? 'the till is empty';
  const [first] = proofsFor({
    seen: {
      failure: statedAs(message, failure),
      job: { name: jobName },
      overlap: { leads: [], proof: null, namedByCheck: null, touchesChange: false, ...overlap },
    },
    branch: 'main',
    change: null,
    past,
    failedIn: ({ same }) => Boolean(same),
    ...facts,
  });
  return first?.row.origin ?? 'unknown';
}

const CASES = {
  flaky: {
    'it passed on another attempt, even on a changed line': {
      past: { attempts: found([GREEN]), ...onBase(SAME) },
      overlap: { proof: PROOF },
    },
    'the same leg retried it': { retriedIn: { source: { name: 'junit.xml' } } },
    'it recovered twice': { past: recovered(SAME, SAME) },
    "a maintainer's rule says so": { flakyRule: { match: 'till' }, overlap: SUSPECT },
  },
  'pre-existing': {
    'the base commit has it, even on a changed line': { past: onBase(SAME), overlap: { proof: PROOF } },
    "the base branch's newest run has it": { past: { ...onBase(GREEN), newest: found(SAME) }, overlap: SUSPECT },
  },
  'this-change': {
    'it is on a changed line, whatever else recovered': { past: recovered(SAME, SAME), overlap: { proof: PROOF } },
    'a check names a changed file': { past: onBase(OTHER), overlap: { namedByCheck: PROOF } },
  },
  elsewhere: {
    'two other pull requests have it': { past: { ...onBase(GREEN), ...others(SAME, OTHER, SAME) }, overlap: SUSPECT },
    'a registry is down, and the job never runs on the base branch': {
      past: others(SAME, SAME),
      failure: { message: '503 Service Unavailable' },
    },
  },
  'likely-this-change': {
    'the base passed and there is a suspect': { past: onBase(GREEN), overlap: SUSPECT },
    'an earlier push passed and code changed since': {
      past: { greenPush: found({ job: GREEN, changedSince: { files: [{ path: 'src/b.js' }] } }) },
    },
    'a package moved that nothing names': { past: { ...onBase(GREEN), ...moved('left-pad') }, overlap: SUSPECT },
  },
  unknown: {
    'there is no history': { overlap: SUSPECT },
    'there is no suspect': { past: onBase(GREEN) },
    'the base failed in another way': { past: onBase(OTHER), overlap: SUSPECT },
    'only documentation changed since a green push': {
      past: { greenPush: found({ job: GREEN, changedSince: { files: [{ path: 'README.md' }] } }) },
    },
    'a check names a changed file, but the base went unread': {
      past: { base: UNREAD },
      overlap: { namedByCheck: PROOF },
    },
    "the base branch's newest run went unread": { past: { ...onBase(GREEN), newest: UNREAD }, overlap: SUSPECT },
    'the error names a package that moved': { past: { ...onBase(GREEN), ...moved('till') }, overlap: SUSPECT },
    'it recovered only once': { past: recovered(SAME, OTHER) },
    "a compiler's finding recovered twice": { past: recovered(SAME, SAME), failure: { type: 'diagnostic' } },
    'a rule calls it flaky, but the change touches it': {
      flakyRule: { match: 'till' },
      overlap: { touchesChange: true },
    },
    'only one other pull request has it': { past: { ...onBase(OTHER), ...others(SAME, OTHER) } },
    'the other pull requests change its suspect': {
      past: { ...onBase(OTHER), ...others(SAME, job({ same: true, paths: ['src/a.js'] })) },
      overlap: SUSPECT,
    },
    'the job checks the title': { past: { ...onBase(OTHER), ...others(SAME, SAME) }, jobName: 'pr_title' },
    'a script that only pull requests run fails on others too': { past: others(SAME, SAME) },
  },
};

describe.each(Object.entries(CASES))('the origin is %s', (origin, cases) => {
  test.each(Object.entries(cases))('when %s', (_, facts) => expect(originOf(facts)).toBe(origin));
});
