import type { Origin, Proof } from '../result.js';
import type { Sighting } from './sightings.js';
import type { Overlap } from './suspects.js';

/** A sighting, with what the facts say about whose fault it is. */
export interface Traced extends Sighting {
  overlap: Overlap;
  origin: Origin;
  proof: Proof | null;
}

export function trace(sighting: Sighting, overlap: Overlap): Traced {
  return { ...sighting, overlap, origin: overlap.proof ? 'this-change' : 'unknown', proof: overlap.proof };
}
