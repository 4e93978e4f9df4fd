import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { collectGarbage } from '../support/garbage.js';
import { CHOICE, coreFor, KEY, ORDINAL, PREDICATE, replyTo, startProvider } from '../support/provider.js';
import { sendJson } from '../support/server.js';

const questions = [PREDICATE, CHOICE, ORDINAL];
const replying = (status, body, headers = {}) =>
  startProvider((response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body)),
  );
const ECHO = 'what the provider said';

test.each([
  ['auth', 401, { detail: { message: ECHO } }, 1],
  ['auth', 403, { error: { code: 403, message: ECHO } }, 1],
  ['blocked', 403, `<!DOCTYPE html>${ECHO}`, 1],
  ['blocked', 451, ECHO, 1],
  ['billing', 402, { error: { message: ECHO } }, 1],
  ['context_overflow', 400, { detail: { error_type: 'max_tokens_exceeded' } }, 1],
  ['context_overflow', 400, { error: { message: 'HTTP 400: {"error_type":"max_tokens_exceeded"}' } }, 1],
  ['rejected', 400, { detail: ECHO }, 1],
  ['rejected', 422, { detail: [{ input: ECHO }] }, 1],
  ['timeout', 408, '', 3],
  ['rate_limit', 429, '', 3],
  ['overloaded', 529, ECHO, 3],
  ['invalid_response', 200, `<html>${ECHO}`, 1],
  ['invalid_response', 200, { answers: {} }, 1],
  ['invalid_response', 200, { answers: { p: { noul: 1 } }, padding: 'x'.repeat(2 ** 20) }, 1],
])('%s is the reason for a %i (%#)', async (reason, status, body, attempts) => {
  const { ask, ledger } = coreFor(await replying(status, body, { 'retry-after-ms': '1', 'retry-after': '60' }));
  const result = await ask({});
  expect(result).toMatchObject({ status: 'unavailable', reason, provider: { attempts, usage: null } });
  expect(JSON.stringify([result, ledger.rows])).not.toMatch(new RegExp(`${ECHO}|${KEY}`));
});

test.each([
  ['timeout', 'hangs', () => {}],
  ['timeout', 'hangs while garbage is collected', collectGarbage],
  [
    'timeout',
    'drips',
    (response) =>
      response.writeHead(200).on(
        'close',
        clearInterval.bind(
          null,
          setInterval(() => response.write(' '), 20),
        ),
      ),
  ],
  ['network', 'drops the connection', (response) => response.destroy()],
  [
    'rate_limit',
    'asks for a wait past the deadline',
    (response) => sendJson(response, 429, {}, { 'retry-after': '3600' }),
  ],
])('%s is the reason when the server %s', async (reason, _, behave) => {
  expect((await coreFor(await startProvider(behave), { limits: { timeoutMs: 600 } }).ask({})).reason).toBe(reason);
});

test('a redirect is not followed, and after a 401 nothing more is sent', async () => {
  const elsewhere = await startProvider();
  expect((await coreFor(await replying(307, '', { location: elsewhere.url })).ask({})).reason).toBe('rejected');
  const refusing = await replying(401, {});
  const { ask } = coreFor(refusing);
  expect([(await ask({})).reason, (await ask({})).reason, refusing.requests.length, elsewhere.requests]).toEqual([
    'auth',
    'auth',
    1,
    [],
  ]);
  expect(refusing.requests[0].headers).toMatchObject({
    authorization: `Bearer ${KEY}`,
    'user-agent': 'system1-triage',
  });
});

test('rounding is tolerated, and what a host leaves out is null', async () => {
  const answers = {
    p: { noul: 0 },
    c: { type: 'choice', choice: 'a', probabilities: { other: 0.51, a: 0.5 }, confidence: 0.1 },
    o: { type: 'score', score: 1.87, probabilities: { 0: 0, 1: 0.12, 2: 0.88 } },
  };
  expect(await coreFor(await replying(200, { answers })).ask({ questions })).toMatchObject({
    status: 'ok',
    answers: { o: { confidence: null } },
    provider: { usage: null },
  });
  expect(
    (await coreFor(await replying(200, { answers }), { host: 'compatible', key: '' }).ask({ questions })).answers.c
      .confidence,
  ).toBeNull();
});

test('no partial or out-of-range reply yields any answer', async () => {
  const outside = fc.oneof(
    fc.double({ min: 2.01, max: 1e6, noNaN: true }),
    fc.double({ min: -1e6, max: -0.01, noNaN: true }),
    fc.constantFrom('1', [], true),
  );
  const setting = (...path) =>
    outside.map(
      (value) => (answers) =>
        Object.assign(
          path.slice(0, -1).reduce((part, key) => part[key], answers),
          { [path.at(-1)]: value },
        ),
    );
  const spoilers = fc.oneof(
    ...[
      ['p', 'noul'],
      ['c', 'confidence'],
      ['c', 'choice'],
      ['c', 'probabilities', 'a'],
      ['o', 'score'],
      ['o', 'probabilities', '2'],
    ].map((path) => setting(...path)),
    fc.constantFrom('p', 'c', 'o').map((id) => (answers) => delete answers[id]),
    fc.constantFrom(
      (answers) => delete answers.c.probabilities.other,
      (answers) => Object.assign(answers, { p: answers.c }),
      (answers) => Object.assign(answers.c, { choice: 'other' }),
      (answers) => Object.assign(answers.c.probabilities, { other: 0.06 }),
      (answers) => Object.assign(answers.o, { score: 0.05 }),
    ),
  );
  let spoil = (_answers) => {};
  const server = await startProvider((response, body) => {
    const reply = replyTo(body);
    spoil(reply.answers);
    sendJson(response, 200, reply);
  });
  expect((await coreFor(server).ask({ questions })).status).toBe('ok');
  const refused = async (spoiler) => {
    spoil = spoiler;
    const { reason, answers } = await coreFor(server).ask({ questions });
    expect([reason, answers]).toEqual(['invalid_response', {}]);
  };
  await fc.assert(fc.asyncProperty(spoilers, refused), { seed: 1, numRuns: 200 });
});

const RECORDED = '../shared/data/wire';

describe('recorded exchanges', { tags: ['shared'] }, () => {
  const read = (name) => parse(readFileSync(`${RECORDED}/${name}`, 'utf8'));
  const questionsFor = (answers = { p: { type: 'noul' } }) =>
    Object.entries(answers).map(([id, { type, probabilities = {} }]) => {
      const labels = Object.keys(probabilities);
      if (type === 'choice')
        return { ...CHOICE, id, options: Object.fromEntries(labels.map((label) => [label, null])) };
      return type === 'score' ? { ...ORDINAL, id, levels: labels } : { ...PREDICATE, id };
    });

  test('each reply is accepted, or given its reason', async () => {
    const { checkAnswers } = await import('../../src/system1/answers.js');
    const { remoteProvider } = await import('../../src/system1/remote/provider.js');
    const exchanges = readdirSync(RECORDED)
      .filter((name) => name !== 'openapi.json')
      .map(read)
      .flatMap((file) => {
        if (Array.isArray(file)) return file;
        return (
          file.interactions?.map(({ response }) => ({ status: response.status.code, body: response.parsed_body })) ?? [
            { status: 200, body: file.response },
          ]
        );
      });
    const outcomes = [];
    // Their choices have no "other", which our own validation would refuse to send, so this starts at the provider.
    for (const { status, body } of exchanges) {
      const asked = questionsFor(body.answers);
      const provider = remoteProvider('typesafe', { url: (await replying(status, body)).url, model: '', key: KEY });
      const reply = await provider.answer({ state: 's', sources: [], questions: asked }, { timeoutMs: 2000 });
      outcomes.push(reply.reason ?? (checkAnswers(asked, reply.answers, 'provider') && 'ok'));
    }
    expect(outcomes).toEqual([
      'ok',
      'context_overflow',
      'rejected',
      'rejected',
      'context_overflow',
      'rejected',
      'overloaded',
      'ok',
      'auth',
      'ok',
      'ok',
      'ok',
      'ok',
    ]);
  });

  test("our requests fit the vendor's schema", async () => {
    const server = await startProvider();
    const { ask, ref } = coreFor(server);
    await ask({ questions });
    await ask({ questions, state: undefined, evidenceRefs: [ref('a')] });
    const validate = new Ajv({ strict: false }).compile({
      $ref: '#/components/schemas/SystemOneRequest',
      components: read('openapi.json').components,
    });
    expect(server.requests.map(({ body }) => validate(JSON.parse(body)) || validate.errors)).toEqual([true, true]);
  });
});
