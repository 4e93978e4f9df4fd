import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderJson } from '../../render/json.js';
import { ModelCalls } from '../../run/model-calls.js';
import { numberFrom, share } from '../../settings/values.js';
import { fileBudget } from '../../system1/budget.js';
import type { Evaluation } from '../../system1/evaluation.js';
import type { AskRequest } from '../../system1/request.js';
import { SURE, verdictOf } from '../../system1/verdict.js';
import { redact, withoutKnownSecrets } from '../../text/redact.js';
import { messageOf } from '../../text/words.js';
import { type Arguments, flagValue, parseArguments } from '../arguments.js';
import { type Command, Exit, NO_INPUT, WRONG_USAGE } from '../command.js';
import { readText } from '../read-text.js';
import { purifyLocally, purifyRemotely } from './purify.js';
import { requestOf } from './requests.js';

const VERBS = ['choose', 'check', 'score', 'batch', 'purify'];

export const command: Command = {
  usage: `Usage: system1-triage ask choose --question Q --option A --option B
       system1-triage ask check  --question Q [--expect true|false]
       system1-triage ask score  --question Q --level LOW --level HIGH
       system1-triage ask batch
       system1-triage ask purify --query Q

Asks typed questions about standard input, and prints one JSON result.
Exits 0 even if the provider fails, 2 for wrong usage, and 64 for invalid input.`,
  flags: {
    question: { value: 'TEXT', about: 'What to ask.' },
    option: { value: 'LABEL', about: 'An option to choose from. `other` is added if absent.' },
    level: { value: 'TEXT', about: 'A level to score on, from low to high.' },
    expect: { value: 'BOOLEAN', about: 'Escalate if the answer differs. It is never sent.' },
    query: { value: 'TEXT', about: 'What the kept lines should be about.' },
    'input-file': { value: 'FILE', about: 'Read this in place of standard input.' },
    threshold: { value: 'SHARE', about: `How sure a judgment must be to give an answer. Default: ${SURE}.` },
    'timeout-ms': { value: 'MS', about: 'Lower the deadline. 280 suits a shell hook.' },
    'budget-file': { value: 'FILE', about: 'Count remote calls across processes in this file.' },
    'evidence-dir': { value: 'FOLDER', about: 'Keep the input and a receipt there, readable by the owner only.' },
  },
  settings: [
    'provider',
    'model',
    'provider-url',
    'allow-remote',
    'remote-include',
    'remote-outputs',
    'dry-run',
    'limits',
  ],
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const [verb = ''] = given.positionals;
    if (!VERBS.includes(verb)) throw new Exit(WRONG_USAGE, `ask needs one of ${VERBS.join(', ')}.`);
    const threshold = flagValue(given, 'threshold', share) ?? SURE;
    const modelCalls = modelCallsOf(given);
    const input = await readText(given.one('input-file') ?? '-');

    const outcome =
      verb === 'purify'
        ? await purify(input, given, modelCalls, threshold)
        : await askQuestions(verb, input, given, modelCalls, threshold);
    const previews = modelCalls.preview ? { dryRun: modelCalls.previews } : {};
    const result = withoutKnownSecrets(
      { schema: 'system1-triage.ask.v1', ...outcome, ...previews },
      modelCalls.secrets,
    );
    process.stdout.write(renderJson(result));
    const folder = given.one('evidence-dir');
    if (folder) keep(join(folder, result.evaluationId), redact(input, modelCalls.secrets), result);
    if (result.reason === 'invalid_input') throw new Exit(NO_INPUT, `Invalid input. ${result.detail}`);
  },
};

function modelCallsOf(given: Arguments): ModelCalls {
  const { limits } = given.settings;
  const timeoutMs = Math.min(
    flagValue(given, 'timeout-ms', numberFrom(1, 600_000, { whole: true })) ?? Infinity,
    limits.timeoutMs ?? Infinity,
  );
  const modelCalls = new ModelCalls({ ...given.settings, limits: { ...limits, timeoutMs } });
  const budgetFile = given.one('budget-file');
  if (budgetFile) modelCalls.budget = fileBudget(budgetFile, modelCalls.limits.maxRemoteCalls);
  return modelCalls;
}

type Outcome = Pick<Evaluation, 'evaluationId' | 'status' | 'reason' | 'detail'> & { answers: object };

async function askQuestions(
  verb: string,
  input: string,
  given: Arguments,
  modelCalls: ModelCalls,
  threshold: number,
): Promise<Outcome> {
  const { request, expected } = requestOf(verb, input, given);
  const evaluation = await modelCalls.asker(await modelCalls.chosenProvider()).core.ask(request as AskRequest);
  const answers = request.questions.map(({ id }) => {
    const judgment = Object.hasOwn(evaluation.answers, id) ? evaluation.answers[id] : undefined;
    const answer = judgment ? verdictOf(judgment, threshold) : null;
    const unexpected = (expected.get(id) ?? answer) !== answer;
    const reason = !judgment
      ? 'unavailable'
      : answer === null
        ? 'uncertain'
        : unexpected
          ? 'expectation_mismatch'
          : null;
    return [id, { judgment: judgment ?? null, answer, escalation: { required: reason !== null, reason } }];
  });
  return { ...evaluation, answers: Object.fromEntries(answers) };
}

async function purify(input: string, { one }: Arguments, modelCalls: ModelCalls, threshold: number): Promise<Outcome> {
  const query = one('query');
  if (!query) throw new Exit(WRONG_USAGE, 'ask purify needs --query.');
  if (input.trim() === '') throw new Exit(NO_INPUT, 'The input is empty.');
  const text = redact(input, modelCalls.secrets);
  const provider = await modelCalls.chosenProvider();
  const byExcerpter = {
    advisory: true,
    evaluationId: randomUUID(),
    status: 'ok' as const,
    sourceSummary: [],
    provider: { name: 'local' },
  };
  const [purified, evaluation] =
    provider && !provider.remote
      ? [await purifyLocally(text, query), byExcerpter]
      : await purifyRemotely(text, query, modelCalls.asker(provider), { limits: modelCalls.limits, threshold });
  const reason = !purified.fallback ? null : evaluation.status === 'ok' ? 'uncertain' : 'unavailable';
  return {
    ...evaluation,
    ...purified,
    answers: { purify: { judgment: null, answer: purified.text, escalation: { required: reason !== null, reason } } },
  };
}

function keep(folder: string, input: string, receipt: object): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, 'input.txt'), input, { mode: 0o600 });
    writeFileSync(join(folder, 'receipt.json'), renderJson(receipt), { mode: 0o600 });
  } catch (error) {
    console.error(`The evidence was not kept: ${messageOf(error)}`);
  }
}
