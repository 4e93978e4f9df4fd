import { expect, test } from 'vitest';
import { triaged } from '../support/builders.js';
import { cliResult } from '../support/in-process.js';
import { failingTests, SLOW_QUEUE } from '../support/outputs.js';

const replayed = async (logs, rules) =>
  cliResult(['replay', 'saved.json', '--rules', rules], {
    files: { 'saved.json': JSON.stringify(await triaged({ logs })) },
  });

test('a rule can be tried on a saved result', async () => {
  const logs = [failingTests(SLOW_QUEUE)];
  expect(await replayed(logs, '[{ match: drains, flaky: true }]')).toMatchObject({
    rerunAdvised: true,
    causes: [{ origin: 'flaky', kind: 'test' }],
  });
  expect((await replayed(logs, '[{ match: busy, kind: config, next-step: Restart it. }]')).causes).toMatchObject([
    { kind: 'config', nextStep: { text: 'Restart it.' } },
  ]);
});

test('a flaky rule that matches one test of a cause does not excuse the others', async () => {
  const logs = [failingTests(SLOW_QUEUE, SLOW_QUEUE.with(1, 'queue > fills'))];
  expect(await replayed(logs, '[{ match: drains, flaky: true }]')).toMatchObject({
    rerunAdvised: false,
    causes: [{ origin: 'unknown', count: 2 }],
  });
});

test.each(['- match: drains\n  flaky: true\n', '\uFEFFrules: |\r\n  - match: drains\r\n    flaky: true\r\n'])(
  'a file of rules is read with or without the line that a workflow has above them (%#)',
  async (rules) => {
    const files = { 'saved.json': JSON.stringify(await triaged({ logs: [failingTests(SLOW_QUEUE)] })), rules };
    expect((await cliResult(['replay', 'saved.json', '--rules', '@rules'], { files })).causes[0].origin).toBe('flaky');
  },
);
