import { proofsFor } from '../../src/causes/origin/proofs.js';
import { statedAs } from '../../src/failure/build.js';

/** Plain facts for the table of proofs. A past job had this failure if it is marked `same`. */

export const BASE = 'abcdef0123';
export const job = (more) => ({
  passed: false,
  url: 'https://github.example/job',
  commit: BASE,
  startedAt: 0,
  failures: [],
  ...more,
});
export const leg = (work, more = {}, past = {}) => ({
  job: job({ passed: work !== 'failed', ...past }),
  isOwn: true,
  work,
  replayed: [],
  passesHere: false,
  ...more,
});
export const witness = (...legs) => ({ commit: legs[0]?.job.commit ?? BASE, legs, isSharded: false });
export const changeOf = (...paths) => ({ files: paths.map((path) => ({ path, hunks: [] })), totalFiles: paths.length });

export const PROOF = { text: 'it was changed here', url: null };
export const SUSPECT = { leads: [{ suspect: { path: 'src/a.js' } }] };
export const TIED = { ...SUSPECT, isTied: true };

export function factsOf({ past = {}, overlap = {}, failure = {}, jobName = 'test', ...facts }) {
  const nothingShared = { leads: [], proof: null, namedByCheck: null, onUnchangedLine: null, isTied: false };
  return {
    seen: {
      failure: statedAs(failure.message ?? 'the till is empty', { type: 'test', ...failure }),
      job: { name: jobName },
      overlap: { ...nothingShared, ...overlap },
    },
    branch: 'main',
    change: changeOf('src/a.js'),
    past,
    failedIn: ({ same }) => Boolean(same),
    ...facts,
  };
}

export function originOf(facts, kind = 'test') {
  return proofsFor(factsOf(facts)).find(({ row }) => row.kinds?.includes(kind) ?? true)?.row.origin ?? 'unknown';
}
