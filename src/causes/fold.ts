import { bestOf, groupBy } from '../base/collections.js';
import { softmax } from '../base/scoring.js';
import { DisjointSets } from './disjoint-sets.js';
import type { LinkedFailure } from './origin/facts.js';
import type { SeenFailure } from './seen.js';
import type { Lead } from './suspects/leads.js';
import { leadsOfAll } from './suspects/rank.js';

/**
 * What the other failures that point to a file add to its score, times the root of their number: those of the same
 * run, and again those of the same test file. These four were chosen on runs with one bug and runs with two.
 */
const FROM_RUN = 0.6;
const FROM_TEST_FILE = 1;
/** The score of a file that shares nothing with the failure, which only many other failures can outweigh. */
const SHARES_NOTHING = -1;
const LEAST_FOR_A_CULPRIT = 1.5;
const MOST_FUNCTIONS_COMPARED = 20;

/** Failures that read alike, and what is suspected of them. */
interface Alike<Seen> {
  first: Seen;
  runs: Set<string>;
  testFile: string | undefined;
  leads: Lead[];
}

/** How many groups point to each path. A group that is in doubt divides its vote. */
type Votes = Map<string, number>;

interface Ballot {
  inRun: Votes;
  inFile: Votes;
  /** The path with the most votes in the run. */
  favourite: string | undefined;
}

/** Pairs of failures, from different groups, that one test run shows and one changed file explains. */
export function* foldByCulprit<Seen extends LinkedFailure>(groups: readonly Seen[][]): Generator<[Seen, Seen]> {
  if (groups.length < 2 || !groups.some((group) => group.some(({ overlap }) => overlap.leads.length > 0))) return;
  const all = groups.flatMap(alikeOf);
  const runs = new DisjointSets<Alike<Seen>>();
  for (const alike of all) for (const run of alike.runs) runs.joinByKey(alike, run);
  for (const ofRun of runs.setsOf(all)) {
    const inRun = votesOf(ofRun);
    const favourite = bestOf(inRun, ([, votes]) => votes)?.[0];
    const culprits = new Map<Alike<Seen>, string | undefined>();
    for (const [testFile, ofFile] of groupBy(ofRun, (alike) => alike.testFile)) {
      const inFile = votesOf(testFile ? ofFile : []);
      for (const alike of ofFile) culprits.set(alike, culpritOf(alike, { favourite, inRun, inFile }));
    }
    for (const [culprit, sharing] of groupBy(ofRun, (alike) => culprits.get(alike))) {
      for (const [first, ...rest] of culprit ? byBrokenFunction(sharing, culprit) : []) {
        for (const other of rest) if (first) yield [first.first, other.first];
      }
    }
  }
}

function alikeOf<Seen extends LinkedFailure>(group: readonly Seen[]): Alike<Seen> | [] {
  const [first] = group;
  if (!first || group.some(({ overlap }) => overlap.standsAlone)) return [];
  return {
    first,
    runs: new Set(group.map(runOf)),
    testFile: first.failure.test?.path ?? undefined,
    leads: leadsOfAll(group.map(({ overlap }) => overlap)),
  };
}

/** A step of a log is a run, or each of its tasks. Maven and Gradle write a report for each class, so all of a job's reports are one. */
function runOf({ source, job, failure }: SeenFailure): string {
  return source.type === 'log' ? `${source.ref} ${failure.clues?.stepStart} ${failure.task}` : `reports ${job?.id}`;
}

function votesOf(groups: ReadonlyArray<{ leads: readonly Lead[] }>): Votes {
  const votes: Votes = new Map();
  for (const { leads } of groups) {
    // The last share is for the chance that no suspect is to blame.
    const shares = softmax([...leads.map(({ score }) => score), 0]);
    leads.forEach(({ suspect: { path } }, at) => {
      votes.set(path, (votes.get(path) ?? 0) + (shares[at] ?? 0));
    });
  }
  return votes;
}

/**
 * One bug that breaks many tests is likelier than many bugs, so a file gains from each other failure that points to it.
 * A failure with strong evidence of its own keeps its own culprit, and one that shares too little with any has none.
 */
function culpritOf(alike: Alike<unknown>, { favourite, inRun, inFile }: Ballot): string | undefined {
  const [top] = alike.leads;
  if (top?.proven) return top.suspect.path;
  const scores = new Map(alike.leads.map(({ suspect, score }) => [suspect.path, score]));
  if (favourite && !scores.has(favourite)) scores.set(favourite, SHARES_NOTHING);
  const worth = (path: string, without = 0): number => {
    const gain = (votes: Votes): number => Math.sqrt(Math.max(0, (votes.get(path) ?? 0) - without));
    return (scores.get(path) ?? 0) + FROM_RUN * gain(inRun) + FROM_TEST_FILE * gain(inFile);
  };
  // Its own vote counts in the choice, so that groups in doubt choose alike. It does not make weak evidence enough.
  const best = bestOf(scores.keys(), (path) => worth(path));
  return best && worth(best, votesOf([alike]).get(best)) >= LEAST_FOR_A_CULPRIT ? best : undefined;
}

/** Two changed functions of one file that each throw are two bugs. A failure that was thrown in neither goes with the nearer. */
function byBrokenFunction<Group extends Alike<unknown>>(groups: readonly Group[], culprit: string): Group[][] {
  const leadOf = ({ leads }: Group): Lead | undefined => leads.find(({ suspect }) => suspect.path === culprit);
  const thrown = groupBy(
    groups.filter((group) => leadOf(group)?.thrownIn),
    (group) => leadOf(group)?.thrownIn,
  );
  if (thrown.size < 2) return [[...groups]];
  const lineOf = (group: Group | undefined): number => (group && leadOf(group)?.suspect.line) || 0;
  const places = [...thrown]
    .slice(0, MOST_FUNCTIONS_COMPARED)
    .map(([name, [first]]) => ({ name, line: lineOf(first) }));
  const nearest = (group: Group): string | undefined =>
    bestOf(places, ({ line }) => -Math.abs(line - lineOf(group)))?.name;
  return [...groupBy(groups, (group) => leadOf(group)?.thrownIn ?? nearest(group)).values()];
}
