import type { KINDS } from '../kinds.js';

export type SymptomKind = Exclude<(typeof KINDS)[number], 'unknown'>;

/** Words that point to one kind of failure, whichever tool prints them. A test runs each against its examples. */
export interface Symptom {
  kind: SymptomKind;
  pattern: RegExp;
  examples: readonly string[];
  /** The same words also turn up in other kinds of failure, and in healthy logs. */
  weak?: true;
  /** A check on the pull request or its commits, not on its code. */
  policy?: true;
  /** What to do when the tool printed no remedy of its own. */
  advice?: string;
}

export function symptomsOf(kind: SymptomKind, symptoms: ReadonlyArray<Omit<Symptom, 'kind'>>): Symptom[] {
  return symptoms.map((symptom) => ({ kind, ...symptom }));
}
