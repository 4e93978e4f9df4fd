import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { added, failingLog, patch, startGitHub } from '../support/builders.js';
import { afterRun, cli } from '../support/in-process.js';
import * as spawned from '../support/processes.js';

async function triageWith(inputs) {
  const github = await startGitHub({ files: [{ filename: 'src/tax.js', patch: patch(added(150)) }] });
  github.permissions.issues = 'write';
  const run = github.addRun([
    { name: 'deploy', log: failingLog('./deploy.sh', './deploy.sh: line 3: helm: command not found') },
  ]);
  const { outputs, result } = await afterRun(github, run, { inputs: { labels: true, ...inputs } });
  return {
    outputs,
    result,
    labels: github.labels.map((label) => label.replace('ci-triage:', '')),
    comment: github.comments[0].body,
  };
}

const replay = async (file, ...flags) => (await cli(['replay', file, '--format', 'markdown', ...flags])).stdout;

test('with the defaults, replay gives the comment and the result byte for byte', async () => {
  const { outputs, labels, comment } = await triageWith({});
  expect(outputs).toMatchObject({ 'failure-kind': 'config', risk: 'medium', clarity: 'clear' });
  expect(labels).toEqual(['risk-medium', 'kind-config']);
  const file = outputs['result-file'];
  expect(await replay(file)).toBe(comment);
  expect((await spawned.cli(['replay', file, '--format', 'json'])).stdout).toBe(readFileSync(file, 'utf8'));
});

test.each([
  ['kind-threshold', '1', 'failure-kind', 'unknown', ['risk-medium'], '0.35'],
  ['risk-medium-threshold', '0.89', 'risk', 'low', ['risk-low', 'kind-config'], '0.6'],
  ['risk-high-threshold', '61%', 'risk', 'high', ['risk-high', 'kind-config'], '0.9'],
  ['clarity-threshold', '1', 'clarity', 'partial', ['risk-medium', 'kind-config', 'needs-description'], '0.3'],
])(
  '%s: %s changes the level, the label and the output, and replay can undo it',
  async (name, value, output, level, wanted, usual) => {
    const { outputs, result, labels, comment } = await triageWith({ [name]: value });
    const levels = { 'failure-kind': result.causes[0].kind, risk: result.risk.level, clarity: result.clarity.level };
    expect([levels[output], outputs[output], labels]).toEqual([level, level, wanted]);

    expect(await replay(outputs['result-file'])).toBe(comment);
    const undone = await replay(outputs['result-file'], `--${name}`, usual);
    expect(undone).toMatch(/Workflow set-up.*Risk: medium/s);
    expect(undone).not.toContain('Could you');
  },
);

test.each([
  ['{', 'is not valid JSON'],
  ['{"schema": "other.v9"}', 'is not a system1-triage.v1 result'],
])('replay refuses %s by name', async (saved, why) => {
  expect(await cli(['replay', 'a.json'], { files: { 'a.json': saved } })).toMatchObject({
    code: 64,
    stderr: expect.stringContaining(`a.json ${why}`),
  });
});
