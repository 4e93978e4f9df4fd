import { PatternIndex } from '../../text/patterns/pattern-index.js';
import { COMPILE, TEST } from './code.js';
import { CONFIG } from './config.js';
import { DEPENDENCY } from './dependency.js';
import { INFRASTRUCTURE, TIMEOUT } from './infrastructure.js';
import { LINT } from './lint.js';
import { SETUP } from './setup.js';
import { holdsFor, type Symptom } from './symptom.js';

/** A download that timed out is the network's fault, whatever was being downloaded, so the order matters. */
const IN_ORDER = [...TIMEOUT, ...INFRASTRUCTURE, ...SETUP, ...DEPENDENCY, ...CONFIG, ...COMPILE, ...LINT, ...TEST];

export const SYMPTOMS: readonly Symptom[] = [
  ...IN_ORDER.filter(({ weak }) => !weak),
  ...IN_ORDER.filter(({ weak }) => weak),
];

let index: PatternIndex<Symptom> | undefined;

/** The most telling first. */
export function symptomsIn(line: string): readonly Symptom[] {
  index ??= new PatternIndex(SYMPTOMS);
  return index.matching(line).filter((symptom) => holdsFor(symptom, line));
}
