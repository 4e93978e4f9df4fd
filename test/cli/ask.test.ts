import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.js';
import * as inProcess from '../support/in-process.js';
import { cli } from '../support/processes.js';
import { CHOICE, KEY, PREDICATE, replyTo, startProvider } from '../support/provider.js';
import { sendJson } from '../support/server.js';

async function ask(server, args, { input = 'the facts', start = cli, ...options } = {}) {
  const remote = server ? ['--provider', 'typesafe', '--provider-url', server.url, '--allow-remote'] : [];
  const { code, stdout } = await start(['ask', ...args, ...remote], {
    input,
    env: { TYPESAFE_API_KEY: KEY },
    ...options,
  });
  return { code, ...(stdout && JSON.parse(stdout)) };
}

/** In this process, with the text in a file in place of standard input. */
const askOfFile = (server, args, text = 'the facts') =>
  ask(server, [...args, '--input-file', 'in.txt'], { start: inProcess.cli, input: '', files: { 'in.txt': text } });

test.each([
  [['choose', '--option', 'a', '--option', 'b'], 'b', 'b', null],
  [['score', '--level', 'low', '--level', 'high'], 1, 1, null],
  [['score', '--level', 'low', '--level', 'high', '--threshold', '96%'], 1, null, 'uncertain'],
  [['check'], 0.85, true, null],
  [['check'], 0.15, false, null],
  [['check'], 0.84, null, 'uncertain'],
  [['check', '--expect', 'false'], 0.9, true, 'expectation_mismatch'],
])('ask %j, told %j, answers %j', async (args, told, answer, reason) => {
  const server = await startProvider({ [args[0]]: told });
  expect(await askOfFile(server, [...args, '--question', 'Well?'])).toMatchObject({
    code: 0,
    schema: 'system1-triage.ask.v1',
    answers: { [args[0]]: { answer, escalation: { required: reason !== null, reason } } },
  });
  expect(server.sent()).not.toContain('expect');
});

test('in a batch, one uncertain answer spoils no other', async () => {
  const input = JSON.stringify({ paths: ['src/a.js'], questions: [{ ...PREDICATE, expect: true }, CHOICE] });
  const { answers } = await ask(await startProvider({ p: 0.5 }), ['batch', '--remote-include', 'src'], {
    input,
    files: { 'src/a.js': 'a' },
  });
  expect([answers.p.escalation.reason, answers.c.answer]).toEqual(['uncertain', 'a']);
});

test("a provider's failure exits 0 with its status, and invalid input exits 64", async () => {
  const hanging = await startProvider(() => {});
  const check = ['check', '--question', 'Well?'];
  expect(await ask(hanging, [...check, '--timeout-ms', '50'])).toMatchObject({
    code: 0,
    reason: 'timeout',
    answers: { check: { escalation: { reason: 'unavailable' } } },
  });
  expect(await ask(null, check)).toMatchObject({ code: 0, status: 'unsupported' });
  expect(await ask(hanging, check, { input: '' })).toMatchObject({ code: 64, reason: 'invalid_input' });
  expect([(await ask(hanging, ['batch'], { input: '{' })).code, (await ask(null, ['guess'])).code]).toEqual([64, 2]);
});

test('the budget file counts across processes, and the evidence is kept for the owner only', async () => {
  const [server, cwd] = [await startProvider(), folderWith()];
  const args = [
    'check',
    '--question',
    'Well?',
    '--budget-file',
    'budget',
    '--limits',
    'maxRemoteCalls: 1',
    '--evidence-dir',
    'kept',
  ];
  const [first, second] = [await ask(server, args, { cwd }), await ask(server, args, { cwd })];
  expect([first.status, second.reason]).toEqual(['ok', 'budget_exhausted']);
  const folder = join(cwd, 'kept', first.evaluationId);
  expect(['.', ...readdirSync(folder)].map((name) => [name, statSync(join(folder, name)).mode & 0o777])).toEqual([
    ['.', 0o700],
    ['input.txt', 0o600],
    ['receipt.json', 0o600],
  ]);
});

const noise = Array.from({ length: 900 }, (_, n) => `step ${n} done`).join('\n');

test.each([
  '```\nfirst\n\nNEEDLE\n\nlast\n```',
  'diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n-NEEDLE\n+after',
  'Traceback (most recent call last):\n  File "a.py", line 1, in NEEDLE\n    run()\nKeyError: 1',
])('purify keeps %j whole, and drops the rest', async (block) => {
  const server = await startProvider((response, body) => {
    const parts = body.state.evidence.map(({ name, text }) => [name, Number(text.includes('NEEDLE'))]);
    sendJson(response, 200, replyTo(body, Object.fromEntries(parts)));
  });
  const input = `${noise}\n${block}\n${noise}`;
  for (const provider of [server, null]) {
    const { text, spans, fallback } = await askOfFile(
      provider,
      ['purify', '--query', 'NEEDLE', '--remote-outputs'],
      input,
    );
    expect([text.includes(block), text.length < input.length / 2, fallback]).toEqual([true, true, false]);
    expect(text).toBe(
      spans.flatMap(({ startLine, endLine }) => input.split('\n').slice(startLine - 1, endLine)).join('\n'),
    );
  }
});

test('purify returns the whole text when the provider fails', async () => {
  const failing = await startProvider((response) => sendJson(response, 400, {}));
  expect(await ask(failing, ['purify', '--query', 'why'], { input: 'a\nb\n' })).toMatchObject({
    code: 0,
    fallback: true,
    text: 'a\nb\n',
  });
});
