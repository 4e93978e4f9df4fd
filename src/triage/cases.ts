import type { Gathered } from '../gather/gathered.js';
import { type Case, caseOf, ORIGINS } from './cause.js';
import type { ChangeIndex } from './change-index.js';
import { groupSightings } from './group.js';
import { trace } from './origin.js';
import { sightingsIn } from './sightings.js';
import { overlapOf } from './suspects.js';

/** Every failure in the evidence, grouped into causes, the most useful first. */
export function findCases(gathered: Gathered, index: ChangeIndex): Case[] {
  return groupSightings(sightingsIn(gathered))
    .map((group) => group.map((sighting) => trace(sighting, overlapOf(sighting.failure, index))))
    .flatMap(([first, ...rest]) => (first ? [caseOf([first, ...rest])] : []))
    .sort(
      ({ cause: a }, { cause: b }) =>
        ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) || b.jobs.length - a.jobs.length,
    );
}
