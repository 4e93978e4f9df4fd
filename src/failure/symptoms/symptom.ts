import type { KINDS } from '../kinds.js';

export type SymptomKind = Exclude<(typeof KINDS)[number], 'unknown'>;

/** What a symptom is about, where something depends on that. */
export type Topic =
  /** Too little of the code is covered by tests. */
  | 'coverage'
  /** A file is not laid out as its formatter would have it. */
  | 'formatting'
  /** The program filled its own heap, and will again. */
  | 'heap'
  /** A connection broke or was never made. Whose fault that is depends on the host. */
  | 'connection'
  /** A server answered with an error. Whose fault that is depends on the server. */
  | 'server-error'
  /** A service on the runner itself did not answer, or answered with an error. */
  | 'own-service'
  /** The runner lacks a browser, runtime or tool. It is no test's fault, even where a test reports it. */
  | 'setup'
  /** A tool says that it is done and cannot exit, which explains a later timeout. */
  | 'hang';

/** Words that point to one kind of failure, whichever tool prints them. A test wants an example of each alternative. */
export interface Symptom {
  kind: SymptomKind;
  topic?: Topic;
  pattern: RegExp;
  /** It does not count on a line that matches this too. */
  unless?: RegExp;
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

/** For a symptom whose pattern matches the line. */
export function holdsFor({ unless }: Symptom, line: string): boolean {
  return !unless?.test(line);
}
