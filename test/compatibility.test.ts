import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { rerunRecordsIn, sectionsIn } from '../src/render/posted.js';
import { GREEN, LOGS, startGitHub } from './support/builders.js';
import { action, afterRun, cli, cliResult } from './support/in-process.js';
import * as spawned from './support/processes.js';

/** What users have written against. These lists may grow, and never shrink. */

const words = (text) => text.trim().split(/\s+/);

const THRESHOLDS = 'kind-threshold clarity-threshold risk-medium-threshold risk-high-threshold';
const PATHS = 'sensitive-paths ignore-paths';
const REMOTE = 'provider model provider-url allow-remote remote-include remote-outputs dry-run limits';
const TRIAGE = `reports logs diff assess rules comment-key questions explain-model explain-url timeout-seconds
  ${THRESHOLDS} ${PATHS} ${REMOTE}`;
const GITHUB = 'artifacts ignore-jobs history-runs comment labels';

const INPUTS = words(
  `token api-key explain-api-key annotations job-status health-since health-issue rerun failure-issues ${TRIAGE} ${GITHUB}`,
);
const OUTPUTS = words(
  'status failure-kind failure-origin rerun-advised risk risk-score clarity comment-url result-file',
);
const FLAGS = {
  '': `base title body-file format ${TRIAGE}`,
  health: 'since format rules ignore-jobs history-runs artifacts kind-threshold timeout-seconds',
  pr: `post wait fail-fast exit-code mine show context format ${TRIAGE} ${GITHUB}`,
  run: `exit-code mine show context format artifacts ignore-jobs history-runs ${TRIAGE}`,
  init: 'uses rerun failure-issues',
  replay: `format rules ${THRESHOLDS}`,
  calibrate: `commits format ${PATHS}`,
  ask: `question option level expect query input-file threshold timeout-ms budget-file evidence-dir ${REMOTE}`,
};

const released = (name) => readFileSync(`test/fixtures/released/${name}`, 'utf8');
const saved = JSON.parse(released('v1-result.json'));
const holding = (result) => ({ files: { 'result.json': JSON.stringify(result) } });

test("the Action's inputs and outputs are these, and none is required", () => {
  const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'));
  expect([Object.keys(inputs).sort(), Object.keys(outputs)]).toEqual([INPUTS.toSorted(), OUTPUTS]);
  expect(Object.values(inputs).filter(({ required }) => required)).toEqual([]);
});

test.each(Object.entries(FLAGS))('the flags of the command %j are these', async (command, flags) => {
  const { stdout } = await spawned.cli([command, '--help'].filter(Boolean));
  expect(stdout.match(/(?<=^ {2}--)[\w-]+/gm).sort()).toEqual(words(flags).sort());
});

const STORED = ['v1', 'v1-with-history', 'v1-with-acts'];

test.each(STORED)('a saved %s result fits the published schema, and replays with nothing lost', async (name) => {
  const saved = JSON.parse(released(`${name}-result.json`));
  const fits = new Ajv().compile(JSON.parse(readFileSync('docs/result.schema.json', 'utf8')));
  expect(fits(saved), JSON.stringify(fits.errors)).toBe(true);
  // Wording may change, and the next step's text is wording.
  const causes = saved.causes.map((cause) => ({ ...cause, nextStep: { command: cause.nextStep.command } }));
  expect(await cliResult(['replay', 'result.json'], holding(saved))).toMatchObject({ ...saved, causes });
});

test('its comment still shows every headline and link that was posted', async () => {
  const { stdout } = await cli(['replay', 'result.json', '--format', 'markdown'], holding(saved));
  const links = released('v1-comment.md').match(/https:[^)]+/g);
  for (const part of [...links, ...saved.causes.map(({ headline }) => headline.text)]) expect(stdout).toContain(part);
});

test('a result with fields and values that this version does not know still replays', async () => {
  const later = { ...saved, mood: 'calm', causes: [{ ...saved.causes[0], origin: 'upstream', hint: 1 }] };
  expect(await cliResult(['replay', 'result.json'], holding(later))).toMatchObject({
    mood: 'calm',
    causes: [{ origin: 'upstream', hint: 1 }],
  });
});

test('the hidden state of a posted comment is read back', () => {
  const { snapshot, subject } = JSON.parse(released('v1-with-history-result.json'));
  expect(sectionsIn(released('v1-with-history-comment.md'))).toMatchObject([
    { role: 'own', commit: subject.headSha, status: 'failed', snapshot },
  ]);
});

test("a posted comment's record of re-runs is read back, beside its state", () => {
  const { reruns, snapshot } = JSON.parse(released('v1-with-acts-result.json'));
  const posted = released('v1-with-acts-comment.md');
  expect(rerunRecordsIn(posted)).toMatchObject([{ by: 'author', id: reruns[0].commentId }]);
  expect(sectionsIn(posted)).toMatchObject([{ snapshot }]);
});

test("a posted issue is found again by today's keys, and edited in place", async () => {
  const github = await startGitHub({ lastId: 1_000 });
  github.permissions.issues = 'write';
  for (const [at, name] of ['test', 'finding'].entries())
    github.issues.push({
      id: at + 1,
      login: github.login,
      state: 'open',
      body: released(`failure-issue-v1-${name}.md`),
    });
  const jobs = [
    { name: 'test', log: LOGS.bug },
    { name: 'types', log: LOGS.types },
  ];
  const { result } = await afterRun(github, github.addBaseRun(jobs, { sha: '5'.repeat(40) }), {
    inputs: { 'failure-issues': true },
  });
  expect(result.issues).toMatchObject([1, 2].map((number) => ({ number, did: 'edited' })));
  for (const { body } of github.issues) expect(body).toContain('5555555');
});

test('a saved health report fits the published schema, and its issue is edited in place', async () => {
  const fits = new Ajv().compile(JSON.parse(readFileSync('docs/health.schema.json', 'utf8')));
  expect(fits(JSON.parse(released('health-v1-result.json'))), JSON.stringify(fits.errors)).toBe(true);

  const github = await startGitHub();
  github.permissions.issues = 'write';
  github.issues.push({ id: 1, login: github.login, state: 'open', body: released('health-v1-issue.md') });
  await action(github, {
    event: { name: 'schedule', payload: {} },
    inputs: { assess: 'health', 'health-issue': true },
  });
  expect(github.issues).toMatchObject([{ id: 1, body: expect.not.stringContaining('queue > drains') }]);
});

test('a comment that v1 posted is recognised, and edited in place', async () => {
  const github = await startGitHub();
  const { id } = github.addComment(github.login, released('v1-comment.md'));
  await spawned.action(github, { files: { 'junit.xml': GREEN } });
  expect(github.comments).toMatchObject([{ id, body: expect.stringContaining('2 tests passed') }]);
});
