import { bestOf, groupBy, sumOf, uniqueBy } from '../base/collections.js';
import { stableId } from '../base/hash.js';
import { ChangeIndex } from '../diff/change-index.js';
import type { Failure } from '../failure/failure.js';
import { isTelling, testKey } from '../failure/identity.js';
import type { Gathered } from '../gather/gathered.js';
import type { History } from '../history/answers.js';
import { type Cause, isExcuse, type OriginProof, type Suspect } from '../result/result.js';
import { rerunOf } from '../shell/composed.js';
import { type FailedStep, failedStepOf } from './failed-step.js';
import { findingGroupsOf } from './finding-groups.js';
import { whereOnly } from './legs.js';
import { offeredFor } from './offered.js';
import { driftOf } from './origin/drift.js';
import { foundIn } from './origin/facts.js';
import { whatIsMissing } from './origin/missing.js';
import { lastGreenOf, ORIGIN_PROOFS } from './origin/proofs.js';
import type { TracedFailure } from './origin/traced.js';
import { failedAlikeBefore, failsEverywhere, saidBy } from './origin/witnesses.js';
import type { Patches } from './patch.js';
import { rivalsOf } from './rivals.js';
import { MOST_SUSPECTS, suspectsOf, suspectsSince } from './suspects/rank.js';

const MOST_LISTED = 50;
const MOST_PROOFS = 3;

export interface CauseWithFailures {
  cause: Cause;
  /** The failure that speaks for it. */
  lead: TracedFailure;
  failures: Failure[];
}

type Members = readonly [TracedFailure, ...TracedFailure[]];

/** Describes a group of failures from facts alone. `decide` later settles its kind, origin and next step. */
export function causeOf(
  group: Members,
  { gathered, history, patches }: { gathered: Gathered; history: History; patches: Patches },
): CauseWithFailures {
  const proofs = proofsOf(group);
  const { origin = 'unknown', proof = [] } = proofs[0] ?? {};
  const lead =
    bestOf(
      group,
      ({ proofs: [first], failure }) =>
        Number((first?.row.origin ?? 'unknown') === origin || failure.locations.length === 0) +
        2 * Number(failure.signature !== null),
    ) ?? group[0];
  const members = [lead, ...group.filter((member) => member !== lead)];
  const clues = members.flatMap(({ failure }) => failure.clues ?? []);
  const tests = distinctTests(members);
  const diagnostics = uniqueBy(
    members.filter(({ failure }) => failure.type === 'diagnostic'),
    ({ failure }) => `${failure.locations[0]?.path}:${failure.locations[0]?.line} ${failure.signature}`,
  );
  const jobs = uniqueBy(
    members.flatMap(({ job }) => job ?? []),
    ({ id, name }) => id ?? name,
  );
  const [innermost] = lead.failure.locations;
  const counted = sumOf(tests.length > 0 ? tests : diagnostics, ({ failure }) => failure.count) || 1;

  const suspects = suspectsAmong(members, gathered);
  const step = stepOf(members, gathered);
  const patch = patches.of(members);
  const tasks = [...new Set(members.flatMap(({ failure }) => failure.task ?? []))];

  const cause: Cause = {
    id: stableId(
      'cause',
      JSON.stringify([
        lead.failure.signature ?? lead.source.name,
        lead.failure.test,
        innermost,
        origin,
        lead.failure.test || lead.failure.signature ? null : lead.failure.clues?.step,
      ]),
    ),
    kind: 'unknown',
    probability: null,
    origin,
    proof,
    headline: lead.failure.headline,
    runnersUp: rivalsOf(lead.failure),
    logUrl: step?.url,
    excerpts: excerptsOf(members),
    count: isExcuse(origin) || tests.length > 0 ? counted : Math.max(counted, findingsPrinted(members, gathered)),
    tests: tests.slice(0, MOST_LISTED).flatMap(({ failure }) => failure.test ?? []),
    diagnostics: diagnostics
      .slice(0, MOST_LISTED)
      .flatMap(({ failure }) =>
        failure.locations.slice(0, 1).map(({ path, line }) => ({ path, line, message: failure.message })),
      ),
    jobs: jobs.map(({ name, url }) => ({ name, url })),
    location: innermost ? { path: innermost.path, line: innermost.line } : null,
    suspects,
    drift: members.map(({ facts }) => driftOf(facts)).find(Boolean),
    notes: [whereOnly(jobs)].filter((note) => note !== null),
    nextStep: { text: '', command: null, does: null },
    patch,
    facts: {
      settledKind: null,
      settledNextStep: null,
      policyCheck: false,
      findingGroups: findingGroupsOf(diagnostics.map(({ failure }) => failure)),
      detail: lead.failure.detail,
      timing: lead.failure.clues?.timing ?? undefined,
      offer: offeredFor(
        members.map(({ failure }) => failure),
        tests[0]?.failure.test,
        suspects,
        { patched: patch?.files ?? [], changed: gathered.diff?.change.files.map(({ path }) => path) ?? [] },
      ),
      command: clues.map((each) => (tests[0] && each.tests?.command) || each.command).find(Boolean) ?? null,
      stepName: step?.name,
      tasks: tasks.length > 0 ? tasks.slice(0, MOST_LISTED) : undefined,
      action: clues[0]?.action ?? null,
      remedy: clues.find(({ remedy }) => remedy)?.remedy ?? null,
      advice: null,
      rerunCommand: jobs[0]?.runId && !jobs[0].cannotBeRerun ? rerunOf(jobs[0].runId) : null,
      overlapsDiff: members.some(({ overlap }) => overlap.touchesChange),
      failedTwice: members.some(({ facts }) => failedAlikeBefore(facts)),
      failsEverywhere: members.some(({ facts }) => failsEverywhere(facts)) || undefined,
      cannotBeRerun: jobs.some((job) => job.cannotBeRerun) || undefined,
      fixedOnBase:
        origin === 'pre-existing' &&
        members.some(({ facts }) => saidBy(foundIn(facts.past.newest), facts).says === 'passed'),
      proofs,
      ...pastOf(members, history),
    },
  };
  return { cause, lead, failures: members.map(({ failure }) => failure) };
}

function stepOf(members: readonly TracedFailure[], { logs }: Gathered): FailedStep | undefined {
  const logged = members.find(({ source }) => source.type === 'log');
  const log = logs.find(({ source }) => source === logged?.source);
  return (log && logged && failedStepOf(log, logged.failure)) ?? undefined;
}

/** An excuse must hold for every failure of the cause. One failure is enough to tie it to the change. */
function proofsOf(group: Members): OriginProof[] {
  // A line that only sums up follows the others' excuse.
  const telling = group.some(({ failure }) => isTelling(failure))
    ? group.filter(({ failure }) => isTelling(failure))
    : group;
  return ORIGIN_PROOFS.flatMap((row) => {
    const { origin, kinds } = row;
    const held = (isExcuse(origin) ? telling : group).map(({ proofs }) => proofs.find((each) => each.row === row));
    if (isExcuse(origin) ? !held.every(Boolean) : !held.some(Boolean)) return [];
    // A pair of proofs is read as one sentence, so pairs from different jobs are not mixed.
    const all = held.find((each) => each && each.proof.length > 1)?.proof ?? held.flatMap((each) => each?.proof ?? []);
    return [
      { origin, proof: uniqueBy(all, ({ text }) => text).slice(0, MOST_PROOFS), kinds: kinds ? [...kinds] : null },
    ];
  });
}

function pastOf(
  members: readonly TracedFailure[],
  { baseStillRunning }: History,
): Pick<Cause['facts'], 'base' | 'lastGreen' | 'passedOnEarlierPush' | 'missing'> {
  const jobs = uniqueBy(
    members.filter(({ job }) => job),
    ({ job }) => job?.id,
  );
  if (jobs.length === 0) return {};
  const greens = jobs.map(({ facts }) => lastGreenOf(facts));
  const onBase = jobs.map(({ facts }) => {
    const base = foundIn(facts.past.base);
    const own = base?.witnesses.find(({ commit }) => commit === base.commit)?.legs.find(({ isOwn }) => isOwn);
    return own?.work === 'passed' || own?.work === 'failed' ? own.work : own?.work === 'stopped' ? 'failed' : null;
  });
  const isRunning = jobs.some(({ job }) => job && baseStillRunning.has(job.runId));
  return {
    base: onBase.includes('passed')
      ? 'passed'
      : onBase.includes('failed')
        ? 'failed'
        : isRunning
          ? 'running'
          : 'unknown',
    lastGreen: (greens.every(Boolean) && greens[0]) || undefined,
    passedOnEarlierPush: jobs.every(
      ({ facts }) => saidBy(foundIn(facts.past.greenPush)?.witness, facts).says === 'passed',
    ),
    missing: jobs.map(({ facts }) => whatIsMissing(facts, isRunning)).find(Boolean),
  };
}

/** What changed since an earlier push passed leads. */
function suspectsAmong(members: readonly TracedFailure[], { blobUrl }: Gathered): Suspect[] {
  const ofWholeChange = suspectsOf(members.map(({ overlap }) => overlap));
  const changedSince = members.map(({ facts }) => foundIn(facts.past.greenPush)?.changedSince).find(Boolean);
  const failures = members.slice(0, MOST_LISTED).map(({ failure }) => failure);
  const since = changedSince ? suspectsSince(failures, new ChangeIndex(changedSince, blobUrl)) : [];
  if (since.length === 0) return ofWholeChange;
  const both = [
    ...since.map((suspect) => ({ ...suspect, since: true })),
    ...ofWholeChange.map(({ close: _, ...suspect }) => suspect),
  ];
  return uniqueBy(both, ({ path }) => path).slice(0, MOST_SUSPECTS);
}

/** The most findings that one log printed, with those that there was no room to keep. */
function findingsPrinted(members: readonly TracedFailure[], { logs }: Gathered): number {
  const kept = groupBy(
    members.filter(({ failure }) => failure.type === 'diagnostic'),
    ({ source }) => source,
  );
  const printed = logs.filter(({ source, reading }) => reading.dropped > 0 && kept.has(source));
  return Math.max(0, ...printed.map(({ source, reading }) => (kept.get(source)?.length ?? 0) + reading.dropped));
}

/** A report and a log spell one test's name differently, so tests are counted from whichever names more. */
function distinctTests(members: readonly TracedFailure[]): TracedFailure[] {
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
function excerptsOf(members: readonly TracedFailure[]): Cause['excerpts'] {
  const telling = members.filter(({ failure }) => failure.excerpts.length > 0);
  const shown = uniqueBy(telling, ({ source }) => source.type).flatMap((first) =>
    first.source.type === 'log' ? telling.filter(({ source }) => source === first.source) : [first],
  );
  return shown.flatMap(({ source, failure }) => failure.excerpts.map((excerpt) => ({ ref: source.ref, ...excerpt })));
}
