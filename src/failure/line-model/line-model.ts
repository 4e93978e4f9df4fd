import { KINDS } from '../kinds.js';
import { TextModel } from './text-model.js';
import fitted from './weights/lines.json' with { type: 'json' };

export const STEP_CLASSES = KINDS.filter((kind) => kind !== 'unknown');
/** `fallout` only repeats that something failed, and `noise` is harmless. */
export const LINE_CLASSES = [...STEP_CLASSES, 'fallout', 'noise'] as const;

/** What wording alone suggests. It covers the tools and scripts that no pattern knows. */
export interface LineModels {
  /** Of a log's line, over `LINE_CLASSES`. */
  line: TextModel;
  /** Of a failing step's script, over `STEP_CLASSES`. */
  step: TextModel;
}

let models: LineModels | undefined;

export function fittedLineModels(): LineModels {
  models ??= { line: new TextModel(fitted.weights.line), step: new TextModel(fitted.weights.step) };
  return models;
}
