import { expect, test } from 'vitest';
import { RED, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { action, cli } from '../support/in-process.js';
import * as spawned from '../support/processes.js';
import { CHOICE, coreFor, KEY, ORDINAL, PREDICATE, startProvider } from '../support/provider.js';
import { sendJson } from '../support/server.js';

const questions = [PREDICATE, CHOICE, ORDINAL];
const REFUSAL = { type: 'refusal' };

/** A sound answer in the Decisions endpoint's form: no, the first choice, or the last level. */
function answerTo({ name, type, choices, levels }) {
  if (type === 'predicate') return { name, type, probability: 0.03 };
  const values = choices?.map(({ value }) => value) ?? [...levels.keys()];
  const chosen = choices ? values[0] : values.at(-1);
  const probabilities = values.map((value) => ({ value, ...levels?.[value], probability: Number(value === chosen) }));
  return { name, type, probabilities, confidence: 0.9, [type]: chosen };
}

const decisions = (change = (answers) => answers) =>
  startProvider((response, body) =>
    sendJson(response, 200, {
      model: 'gpt-6-luna',
      answers: change(body.questions.map(answerTo)),
      usage: { input_tokens: 40, output_tokens: 0, total_tokens: 40 },
    }),
  );

test("a batch goes out in OpenAI's form, and its answers come back in the core's", async () => {
  const server = await decisions();
  const { ask, ref, ledger } = coreFor(server, { host: 'openai' });
  const { answers } = await ask({ state: { job: 'test' }, evidenceRefs: [ref('it broke')], questions });

  expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(JSON.parse(server.sent())).toEqual({
    model: 'jev',
    input: '{"facts":{"job":"test"},"evidence":[{"type":"output","name":"o","lines":"1-1","text":"it broke"}]}',
    questions: [
      { name: 'p', type: 'predicate', instructions: 'Is it?' },
      {
        name: 'c',
        type: 'choice',
        instructions: 'Which?',
        choices: [{ value: 'a', description: 'The first' }, { value: 'other' }],
      },
      {
        name: 'o',
        type: 'score',
        instructions: 'How much?',
        levels: [{ label: 'none' }, { label: 'some' }, { label: 'all' }],
      },
    ],
  });
  expect(answers).toMatchObject({
    p: { type: 'predicate', probabilityTrue: 0.03 },
    c: { type: 'choice', choice: 'a', probabilities: { a: 1, other: 0 }, confidence: 0.9 },
    o: { type: 'ordinal', score: 2, normalizedScore: 1, legend: { 2: 'all' } },
  });
  expect(ledger.rows).toMatchObject([
    { provider: 'openai', model: 'gpt-6-luna', usage: { inputTokens: 40, cost: null } },
  ]);
});

test.each([
  ['no names', (answers) => answers.map((answer) => ({ ...answer, name: null })), ['p', 'c', 'o']],
  ['one refusal', ([first, , last]) => [first, { ...REFUSAL, name: null }, last], ['p', 'o']],
  ['an answer too few', (answers) => answers.slice(1), null],
  ['an answer twice', ([first, , last]) => [first, first, last], null],
  ['an answer of another type', ([, ...rest]) => [{ ...rest[0], name: 'p' }, ...rest], null],
  ['a choice that was not offered', ([first, choice, last]) => [first, { ...choice, choice: 'b' }, last], null],
])('a reply with %s', async (_, change, answered) => {
  const { status, reason, answers } = await coreFor(await decisions(change), { host: 'openai' }).ask({ questions });
  expect([reason ?? status, Object.keys(answers)]).toEqual(answered ? ['ok', answered] : ['invalid_response', []]);
});

test.each([
  [429, 'insufficient_quota', 'billing'],
  [400, 'context_length_exceeded', 'context_overflow'],
])('a %i with %s is %s, and is not tried again', async (status, code, reason) => {
  const server = await startProvider((response) => sendJson(response, status, { error: { code, message: 'No.' } }));
  expect(await coreFor(server, { host: 'openai' }).ask({})).toMatchObject({ reason, provider: { attempts: 1 } });
});

test('the bundled Action sends nothing without consent, and has the local engine answer a refused question', async () => {
  const server = await decisions((answers) => answers.map((each) => (each.name === 'triage_kind' ? REFUSAL : each)));
  const github = await startGitHub({ files: TAX_CHANGE });
  const inputs = { provider: 'openai', 'provider-url': server.url, 'api-key': KEY, 'remote-outputs': true };
  await action(github, { inputs, files: { 'junit.xml': RED } });
  expect(server.requests).toEqual([]);

  const { result } = await spawned.action(github, {
    inputs: { ...inputs, 'allow-remote': true },
    files: { 'junit.xml': RED },
  });
  expect(result).toMatchObject({
    causes: [{ kind: 'test' }],
    notices: expect.arrayContaining([
      expect.objectContaining({ message: expect.stringContaining('openai refused 1 question') }),
    ]),
  });
  const providersOf = (isWanted) => new Set(result.judgments.filter(isWanted).map(({ provider }) => provider));
  expect(providersOf(({ question }) => question === 'triage_kind')).toEqual(new Set(['local']));
  expect(providersOf(({ subject }) => subject === 'change')).toContain('openai');
});

test('ask takes the key from OPENAI_API_KEY, and purify keeps what the provider would not judge', async () => {
  const server = await decisions(([, ...rest]) => [REFUSAL, ...rest]);
  const flags = ['--provider', 'openai', '--provider-url', server.url, '--allow-remote', '--input-file', 'in'];
  const { stdout } = await cli(['ask', 'purify', '--query', 'why', ...flags], {
    files: { in: 'refused\n\nnoise\n\nmore noise' },
    env: { OPENAI_API_KEY: KEY },
  });
  expect(JSON.parse(stdout)).toMatchObject({ text: expect.stringMatching(/^refused\s*$/), fallback: false });
  expect(JSON.parse(server.sent()).model).toBe('gpt-6-luna');
});
