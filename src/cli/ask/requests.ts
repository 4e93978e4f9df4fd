import * as z from 'zod';
import type { Arguments } from '../arguments.js';
import { Exit, NO_INPUT, WRONG_USAGE } from '../command.js';

/** A request as the user gave it. The core checks the rest. `expect` stays here, and is never sent. */
export interface Asked {
  request: { questions: Array<{ id: string }> };
  expected: Map<string, unknown>;
}

const batchSchema = z.looseObject({
  questions: z.array(z.looseObject({ id: z.string(), expect: z.unknown().optional() })),
});

export function requestOf(verb: string, input: string, given: Arguments): Asked {
  const { questions, ...rest } =
    verb === 'batch' ? parseBatch(input) : { state: input, questions: [questionOf(verb, given)] };
  return {
    request: { ...rest, questions: questions.map(({ expect: _, ...question }) => question) },
    expected: new Map(questions.map(({ id, expect }) => [id, expect])),
  };
}

function parseBatch(input: string): z.infer<typeof batchSchema> {
  try {
    return batchSchema.parse(JSON.parse(input));
  } catch {
    throw new Exit(NO_INPUT, 'The input is not a JSON request with a list of questions, each with an id.');
  }
}

function questionOf(verb: string, { one, all }: Arguments): z.infer<typeof batchSchema>['questions'][number] {
  const instructions = one('question');
  if (instructions === undefined) throw new Exit(WRONG_USAGE, `ask ${verb} needs --question.`);
  if (verb === 'score') return { id: verb, type: 'ordinal', instructions, levels: all('level') };
  if (verb === 'choose') {
    const labels = all('option');
    const options = labels.includes('other') || labels.includes('unknown') ? labels : [...labels, 'other'];
    return {
      id: verb,
      type: 'choice',
      instructions,
      options: Object.fromEntries(options.map((label) => [label, null])),
    };
  }
  const expect = one('expect');
  if (expect !== undefined && expect !== 'true' && expect !== 'false')
    throw new Exit(WRONG_USAGE, `--expect is "${expect}": expected true or false.`);
  return { id: verb, type: 'predicate', instructions, expect: expect && expect === 'true' };
}
