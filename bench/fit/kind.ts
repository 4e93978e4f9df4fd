import { join } from 'node:path';
import { kindFeatures } from '../../src/engine/kind.js';
import { NAMED_KINDS } from '../../src/engine/kind-rules.js';
import { textsOf } from '../../src/engine/local.js';
import { nothingGathered } from '../../src/gather/gathered.js';
import { takeLog } from '../../src/gather/intake.js';
import { causeBatch } from '../../src/triage/batches.js';
import { findCases } from '../../src/triage/cases.js';
import { ChangeIndex } from '../../src/triage/change-index.js';
import type { FailureState } from '../../src/triage/questions.js';
import { contentOf, readLogCases } from '../cases.js';
import { mean } from '../figures.js';
import { crossValidate, type Example, fit, predict } from './regression.js';
import type { FittedTable } from './table.js';

export async function fitKind(data: string): Promise<FittedTable> {
  const examples: Example[] = [];
  for (const { log, project, kinds } of ['actions', 'travis'].flatMap((set) => readLogCases(join(data, 'logs', set)))) {
    const gathered = nothingGathered();
    if (kinds) await takeLog(gathered, { name: 'job.log', bytes: [contentOf(log)] });
    const [first] = findCases(gathered, new ChangeIndex({ files: [], totalFiles: 0 }, null));
    const right = NAMED_KINDS.flatMap((kind, index) => (kinds?.includes(kind) ? [index] : []));
    if (!first || right.length === 0) continue;
    const { state, evidence } = causeBatch(first);
    const texts = evidence.map(({ name, excerpts }) => ({
      name,
      text: excerpts.flatMap(({ lines }) => lines).join('\n'),
    }));
    examples.push({ project, candidates: kindFeatures(state as FailureState, textsOf(texts)), right });
  }
  const train = (seen: Example[]) => fit(seen, { penalty: 1 });
  const hits = crossValidate(examples, train, (example, weights) => {
    const shares = predict(example, weights);
    return example.right.includes(shares.indexOf(Math.max(...shares)));
  });
  return {
    data: `${examples.length} logs of LogSage and LogChunks, with model-labelled kinds.`,
    unseenProjects: { kind: mean(hits) },
    weights: train(examples),
  };
}
