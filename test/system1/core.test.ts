import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { localProvider } from '../../src/engine/local.js';
import { fileBudget } from '../../src/system1/budget.js';
import { NO_CONSENT } from '../../src/system1/consent.js';
import { Ledger } from '../../src/system1/ledger.js';
import { MAX_LIMITS } from '../../src/system1/limits.js';
import { GITHUB_TOKEN } from '../support/builders.js';
import { folderWith } from '../support/processes.js';
import { CHOICE, coreFor, FULL_CONSENT, ORDINAL, PREDICATE, replyTo, startProvider } from '../support/provider.js';
import { sendJson } from '../support/server.js';

const bytesOf = (count) => '界'.repeat(Math.floor(count / 3)) + 'x'.repeat(count % 3);
const predicates = (count) => Array.from({ length: count }, (_, n) => ({ ...PREDICATE, id: `p${n}` }));

test('a batch of the three types is answered, and its record holds no text', async () => {
  const server = await startProvider({ p: 0.9, c: 'a', o: 1 });
  const root = folderWith({ 'src/a.js': 'one\nprivate two\nthree\n' });
  const { ask, ledger } = coreFor(server, { root, ledger: new Ledger(() => Promise.reject(new Error('observer'))) });
  const result = await ask({
    paths: [{ path: 'src/a.js', startLine: 2, endLine: 2 }],
    questions: [PREDICATE, CHOICE, ORDINAL],
  });
  expect(result).toMatchObject({
    status: 'ok',
    answers: {
      p: { probabilityTrue: 0.9, uncertainty: 'provider' },
      c: { choice: 'a' },
      o: { score: 1, normalizedScore: 0.5, legend: { 1: 'some' } },
    },
    sourceSummary: [{ ranges: [[2, 2]], totalLines: 3 }],
    provider: {
      requestedModel: 'jev',
      returnedModel: 'jev-1.0.0',
      attempts: 1,
      usage: { inputTokens: 10, cost: null },
    },
  });
  expect(JSON.parse(server.sent()).state.evidence[0].text).toBe('private two\n');
  expect(ledger.rows).toMatchObject([{ status: 'ok', questions: 3, requestBytes: Buffer.byteLength(server.sent()) }]);
  expect(JSON.stringify([result, ledger.rows])).not.toContain('private');
});

describe('nothing is sent', () => {
  const files = {
    'src/a.js': 'a',
    'src/.env.local': 'a',
    'src/id_rsa': 'a',
    'src/bin': '\0',
    'src/latin': Buffer.from([0xe9, 10]),
    'src/leak.js': GITHUB_TOKEN,
    'srcs/b.js': 'b',
    corrupt: '{',
  };
  const scoped = (include, tracked = null) => ({ consent: { ...FULL_CONSENT, include, tracked: async () => tracked } });
  const denied = [
    'src/.env.local',
    'src/id_rsa',
    'src/bin',
    'src/latin',
    'src/leak.js',
    'srcs/b.js',
    'src/link/b.js',
    'src',
    'src/../srcs/b.js',
    '/src/a.js',
    'src/*.js',
  ];

  test.each([
    ['consumer_off', { provider: null }, () => ({})],
    ['not_approved', { consent: NO_CONSENT }, () => ({})],
    ['missing_key', { key: '' }, () => ({})],
    ['invalid_input', {}, () => ({ state: undefined })],
    ['invalid_input', {}, () => ({ questions: [PREDICATE, PREDICATE] })],
    ['invalid_input', {}, () => ({ questions: [{ ...PREDICATE, id: 'p'.repeat(65) }] })],
    ['invalid_input', {}, () => ({ questions: [{ ...CHOICE, options: { a: null, b: null } }] })],
    ['invalid_input', {}, () => ({ questions: [{ ...ORDINAL, levels: ['one'] }] })],
    ...denied.map((path) => ['source_denied', {}, () => ({ paths: [path] })]),
    ['source_denied', scoped(['git:tracked']), () => ({ paths: ['src/a.js'] })],
    ['source_denied', scoped(['git:tracked'], new Set(['srcs/b.js'])), () => ({ paths: ['src/a.js'] })],
    ['source_denied', scoped(['.']), () => ({ paths: ['src/a.js'] })],
    ['source_denied', { consent: { ...FULL_CONSENT, outputs: false } }, ({ ref }) => ({ evidenceRefs: [ref('a')] })],
    ['source_denied', {}, ({ ref }) => ({ evidenceRefs: [ref('a', { type: 'diff', name: 'src/.npmrc' })] })],
    ['source_denied', {}, () => ({ state: { password: 'q7Zr2LmX9vTb4KcN' } })],
    ['source_denied', {}, () => ({ questions: [{ ...PREDICATE, instructions: GITHUB_TOKEN }] })],
    ['evidence_incomplete', {}, ({ ref }) => ({ evidenceRefs: [ref('a', { complete: false })] })],
    ['evidence_unavailable', {}, () => ({ evidenceRefs: ['ev-none'] })],
    ['evidence_unavailable', {}, () => ({ paths: ['src/none.js'] })],
    ['budget_exhausted', { limits: { maxRemoteCalls: 0 } }, () => ({})],
    ['unsupported', { provider: localProvider }, () => ({})],
    [
      'unsupported',
      { host: 'compatible' },
      () => ({
        questions: [
          {
            ...CHOICE,
            options: Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz', 'other'].map((label) => [label, null])),
          },
        ],
      }),
    ],
  ])('%s (%#)', async (why, options, request) => {
    const server = await startProvider();
    const root = folderWith(files);
    symlinkSync(join(root, 'srcs'), join(root, 'src/link'));
    const core = coreFor(server, { root, ...options });
    const { status, reason, answers } = await core.ask(request(core));
    expect([reason ?? status, answers, server.requests]).toEqual([why, {}, []]);
  });

  test('when the budget file is corrupt, or a source changes before the call', async () => {
    const server = await startProvider();
    const root = folderWith(files);
    expect((await coreFor(server, { budget: fileBudget(join(root, 'corrupt'), 9) }).ask({})).reason).toBe(
      'budget_unreadable',
    );
    const budget = { reserve: async () => writeFileSync(join(root, 'src/a.js'), 'b') ?? 'reserved' };
    expect((await coreFor(server, { root, budget }).ask({ paths: ['src/a.js'] })).reason).toBe('source_changed');
    expect(server.requests).toEqual([]);
  });

  test('when collecting takes too long', async () => {
    const root = folderWith({ 'src/long': 'a\n'.repeat(10_000_000) });
    const { detail } = await coreFor(await startProvider(), { root, limits: { collectionMs: 1 } }).ask({
      paths: [{ path: 'src/long', endLine: 1 }],
    });
    expect(detail).toContain('collectionMs');
  });
});

test('a success is thrown away if the call was cancelled, or a source changed, while it was out', async () => {
  const root = folderWith({ 'src/a.js': 'a' });
  const cancel = new AbortController();
  const meanwhile = (act) => startProvider((response, body) => act() ?? sendJson(response, 200, replyTo(body)));
  expect(await coreFor(await meanwhile(() => cancel.abort())).ask({}, { signal: cancel.signal })).toMatchObject({
    status: 'cancelled',
    answers: {},
  });
  const editing = await meanwhile(() => writeFileSync(join(root, 'src/a.js'), 'b'));
  expect(await coreFor(editing, { root }).ask({ paths: ['src/a.js'] })).toMatchObject({ status: 'stale', answers: {} });
});

describe('limits', () => {
  const framing = Buffer.byteLength(JSON.stringify([{ ...PREDICATE, instructions: '' }]));

  test.each([
    ['maxStateBytes', (size) => ({ state: bytesOf(size - 2) })],
    ['maxSourceBytes', (size, ref) => ({ evidenceRefs: [ref(bytesOf(size))] })],
    ['maxQuestionsBytes', (size) => ({ questions: [{ ...PREDICATE, instructions: bytesOf(size - framing) }] })],
    ['maxQuestions', (count) => ({ questions: predicates(count) })],
    ['maxFiles', (count, ref) => ({ evidenceRefs: Array(count).fill(ref('界')) })],
  ])('%s holds at the limit, and refuses one over', async (limit, request) => {
    const server = await startProvider();
    const { ask, ref } = coreFor(server, { limits: { [limit]: 10 * MAX_LIMITS[limit] } });
    expect((await ask(request(MAX_LIMITS[limit], ref))).status).toBe('ok');
    expect(await ask(request(MAX_LIMITS[limit] + 1, ref))).toMatchObject({
      reason: 'state_too_large',
      size: { exceeded: [limit] },
    });
    expect(server.requests).toHaveLength(1);
  });

  test('maxRequestBytes counts the request as it is sent', async () => {
    const server = await startProvider();
    await coreFor(server).ask({ state: '界"' });
    const { ask } = coreFor(server, { limits: { maxRequestBytes: Buffer.byteLength(server.sent()) } });
    expect((await ask({ state: '界"' })).status).toBe('ok');
    expect((await ask({ state: '界"x' })).size.exceeded).toEqual(['maxRequestBytes']);
  });

  test('the token estimate warns past 80% of the window, and refuses past it', async () => {
    const { ask, ref } = coreFor(await startProvider());
    const evidenceRefs = [ref('x '.repeat(32_750))];
    expect(await ask({ evidenceRefs })).toMatchObject({ status: 'ok', warnings: [expect.stringContaining('tokens')] });
    expect(
      (
        await ask({
          evidenceRefs,
          state: 'x '.repeat(4000),
          questions: [{ ...PREDICATE, instructions: 'x '.repeat(5000) }],
        })
      ).size.exceeded,
    ).toEqual(['tokenWindow']);
  });

  test('calls that race for a budget get exactly that many, in one process or across them', async () => {
    const server = await startProvider();
    const { ask } = coreFor(server, { limits: { maxRemoteCalls: 3 } });
    const file = join(folderWith(), 'budget');
    await Promise.all(
      Array.from({ length: 8 }, () => [ask({}), coreFor(server, { budget: fileBudget(file, 2) }).ask({})]).flat(),
    );
    expect(server.requests).toHaveLength(5);
  });

  test('no request that is sent passes a limit', async () => {
    const server = await startProvider();
    const limits = {
      maxStateBytes: 60,
      maxSourceBytes: 60,
      maxQuestions: 2,
      maxRequestBytes: 300,
      maxRemoteCalls: 100,
    };
    const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 30, size: 'max' });
    const asks = async (state, source, count) => {
      const { ask, ref } = coreFor(server, { limits });
      await ask({ state, evidenceRefs: [ref(source)], questions: predicates(count) });
    };
    await fc.assert(fc.asyncProperty(text, text, fc.integer({ min: 1, max: 3 }), asks), { seed: 1, numRuns: 300 });
    expect(server.requests.length).toBeGreaterThan(10);
    for (const { body } of server.requests) {
      const { state, questions } = JSON.parse(body);
      const sizes = [JSON.stringify(state.facts), state.evidence[0].text, body].map((part) => Buffer.byteLength(part));
      expect([sizes[0] <= 60, sizes[1] <= 60, sizes[2] <= 300, Object.keys(questions).length <= 2]).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }
  });
});
