import { bestOf, groupBy, sumOf, uniqueBy } from '../../base/collections.js';
import { stableId } from '../../base/hash.js';
import { identityOf } from '../../failure/same-failure.js';
import { testKey } from '../../failure/test-names.js';
import type { Cause, Origin } from '../../result/result.js';
import { quoted } from '../../text/words.js';
import { whereOnly } from './legs.js';
import type { Traced } from './origin.js';
import { suspectsOf } from './suspects/rank.js';

const MOST_LISTED = 50;
const MOST_PROOFS = 3;

/** The order in which a reader wants them: first what is theirs to fix. */
export const ORIGINS: readonly Origin[] = ['this-change', 'unknown', 'pre-existing', 'flaky'];

/** A cause, and the sighting that speaks for it. */
export interface Case {
  cause: Cause;
  lead: Traced;
  group: readonly Traced[];
}

/** Describes a group of sightings from facts alone. Its kind and next step are decided later. */
export function caseOf(group: readonly [Traced, ...Traced[]], baseBranch = ''): Case {
  const isTelling = ({ failure }: Traced): boolean => failure.test !== null || identityOf(failure) !== null;
  // A line that only sums up follows an excuse, but can tie the cause to the diff.
  const witnesses = group.some((traced) => isTelling(traced) && traced.origin !== 'unknown')
    ? group.filter(isTelling)
    : group;
  const origin = ORIGINS.find((each) => witnesses.some((traced) => traced.origin === each)) ?? 'unknown';
  const lead =
    bestOf(
      group,
      (traced) =>
        Number(traced.origin === origin || traced.failure.locations.length === 0) +
        2 * Number(traced.signature !== null),
    ) ?? group[0];
  const members = [lead, ...group.filter((traced) => traced !== lead)];
  const clues = members.flatMap(({ failure }) => failure.clues ?? []);
  const tests = distinctTests(members);
  const diagnostics = uniqueBy(
    members.filter(({ failure }) => failure.type === 'diagnostic'),
    ({ failure, signature }) => `${failure.locations[0]?.path}:${failure.locations[0]?.line} ${signature}`,
  );
  const jobs = uniqueBy(
    members.flatMap(({ job }) => job ?? []),
    ({ id, name }) => id ?? name,
  );
  const passesOnBase = members.some((traced) => traced.passesOnBase);
  const [innermost] = lead.failure.locations;

  const cause: Cause = {
    id: stableId('cause', JSON.stringify([lead.signature ?? lead.source.name, lead.failure.test, innermost, origin])),
    kind: 'unknown',
    probability: null,
    origin,
    proof: uniqueBy(
      members.flatMap((traced) => (traced.origin === origin && traced.proof) || []),
      ({ text }) => text,
    ).slice(0, MOST_PROOFS),
    headline: lead.failure.headline,
    excerpts: excerptsOf(members),
    count: sumOf(tests.length > 0 ? tests : diagnostics, ({ failure }) => failure.count) || 1,
    tests: tests.slice(0, MOST_LISTED).flatMap(({ failure }) => failure.test ?? []),
    diagnostics: diagnostics
      .slice(0, MOST_LISTED)
      .flatMap(({ failure }) =>
        failure.locations.slice(0, 1).map(({ path, line }) => ({ path, line, message: failure.message })),
      ),
    jobs: jobs.map(({ name, url }) => ({ name, url })),
    location: innermost ? { path: innermost.path, line: innermost.line } : null,
    suspects: suspectsOf(members.map(({ overlap }) => overlap)),
    notes: [whereOnly(jobs), origin === 'unknown' && passesOnBase && `passes on ${quoted(baseBranch)}`].filter(
      (note) => typeof note === 'string',
    ),
    nextStep: { text: '', command: null },
    facts: {
      settledKind: null,
      settledNextStep: null,
      policyCheck: false,
      command: clues.find(({ command }) => command)?.command ?? null,
      action: clues[0]?.action ?? null,
      remedy: clues.find(({ remedy }) => remedy)?.remedy ?? null,
      advice: null,
      rerunCommand: jobs[0] ? `gh run rerun ${jobs[0].runId} --failed` : null,
      overlapsDiff: members.some(({ overlap }) => overlap.touchesChange),
      failedTwice: members.some(({ failedTwice }) => failedTwice),
      fixedOnBase: origin === 'pre-existing' && passesOnBase,
    },
  };
  return { cause, lead, group };
}

/** A report and a log spell one test's name differently, so tests are counted from whichever names more. */
function distinctTests(members: readonly Traced[]): Traced[] {
  const bySource = groupBy(
    members.filter(({ failure }) => failure.type === 'test'),
    ({ source }) => source.type,
  );
  const lists = [...bySource.values()].map((list) =>
    uniqueBy(list, ({ failure }) => failure.test && testKey(failure.test)),
  );
  return bestOf(lists, (list) => sumOf(list, ({ failure }) => failure.count)) ?? [];
}

/** One report's account and one log's. More jobs would only say the same again. */
function excerptsOf(members: readonly Traced[]): Cause['excerpts'] {
  const telling = members.filter(({ failure }) => failure.excerpts.length > 0);
  const shown = uniqueBy(telling, ({ source }) => source.type).flatMap((first) =>
    first.source.type === 'log' ? telling.filter(({ source }) => source === first.source) : [first],
  );
  return shown.flatMap(({ source, failure }) => failure.excerpts.map((excerpt) => ({ ref: source.ref, ...excerpt })));
}
