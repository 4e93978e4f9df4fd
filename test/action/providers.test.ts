import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { AWKWARD } from '../support/awkward.js';
import {
  diffOf,
  failingLog,
  GITHUB_TOKEN,
  GREEN,
  junit,
  patch,
  RED,
  startGitHub,
  triaged,
} from '../support/builders.js';
import { action, cli } from '../support/in-process.js';
import { OUR_TAGS, parsed } from '../support/markdown.js';
import * as spawned from '../support/processes.js';
import { KEY, replyTo, startProvider } from '../support/provider.js';
import { sendJson } from '../support/server.js';

const files = [
  { filename: 'src/inside.js', patch: patch(['+INSIDE', `+${GITHUB_TOKEN}`]) },
  { filename: 'lib/outside.js', patch: patch(['+OUTSIDE']) },
  { filename: 'src/.env', patch: patch(['+FORBIDDEN']) },
];
const TEXTS = {
  title: 'Charge VAT',
  output: 'rate is not a function',
  inside: 'INSIDE',
  outside: /outside/i,
  never: new RegExp(`FORBIDDEN|\\.env|${GITHUB_TOKEN}`),
};
const ALL = { 'allow-remote': 'true', 'remote-outputs': 'true', 'remote-include': 'git:tracked' };
const using = (server) => ({ provider: 'typesafe', 'provider-url': server.url, 'api-key': KEY });

async function withProvider(server, inputs, report = RED, start = action) {
  const github = await startGitHub({ files });
  github.permissions.issues = 'write';
  return {
    github,
    ...(await start(github, { files: { 'junit.xml': report }, inputs: { ...using(server), ...inputs } })),
  };
}

test.each([
  [{ ...ALL, 'allow-remote': '' }, []],
  [{ ...ALL, 'allow-remote': 'True' }, []],
  [{ ...ALL, 'remote-include': '**' }, []],
  [{ ...ALL, limits: 'maxFiles: 21' }, []],
  [{ ...ALL, 'dry-run': 'perhaps' }, []],
  [{ 'allow-remote': 'true' }, ['title']],
  [{ 'allow-remote': 'true', 'remote-outputs': 'true' }, ['title', 'output']],
  [{ 'allow-remote': 'true', 'remote-include': 'src/' }, ['title', 'inside']],
  [ALL, ['title', 'output', 'inside', 'outside']],
])('with %j the provider sees %j', async (inputs, seen) => {
  const server = await startProvider({ triage_kind: 'test' });
  const { outputs } = await withProvider(server, inputs);
  expect(Object.keys(TEXTS).filter((name) => server.sent().match(TEXTS[name]))).toEqual(seen);
  expect([server.requests.length > 0, outputs['failure-kind']]).toEqual([seen.length > 0, 'test']);
});

test('a run with no key falls back quietly', async () => {
  const server = await startProvider();
  const { outputs, warnings } = await withProvider(server, { ...ALL, 'api-key': '' });
  expect([outputs['failure-kind'], warnings, server.requests]).toEqual(['test', [], []]);
});

test("the provider's answers set the kind, a risk floor and clarity, but never the score or the origin", async () => {
  const server = await startProvider({
    triage_kind: 'config',
    triage_explains: 0.99,
    triage_loses_data: 0.9,
    triage_clarity: 'lacking',
  });
  const { result, summary } = await withProvider(server, ALL);
  expect(result).toMatchObject({
    causes: [{ kind: 'config', origin: 'unknown', proof: [] }],
    risk: { level: 'high' },
    clarity: { level: 'unclear' },
  });
  expect(result.judgments.find(({ question }) => question === 'triage_risk').provider).toBe('local');
  expect(summary).toMatch(
    /typesafe's opinion, which is no proof.*Can lose data, in typesafe's opinion.*engine: typesafe and local/s,
  );
});

test('a failing provider changes nothing but the footer, and its words and key appear nowhere', async () => {
  const failing = await startProvider((response) => sendJson(response, 422, { detail: `ECHO ${KEY}` }));
  const [remote, local] = [
    await withProvider(failing, ALL, RED, spawned.action),
    await withProvider(failing, { provider: 'local' }),
  ];
  for (const part of ['causes', 'risk', 'clarity', 'judgments'])
    expect(remote.result[part]).toEqual(
      JSON.parse(JSON.stringify(local.result[part]).replaceAll(local.github.url, remote.github.url)),
    );
  expect(remote.summary).toContain('engine: local (no answer from typesafe: rejected)');
  expect(remote.stdout + remote.summary + JSON.stringify(remote.result)).not.toMatch(new RegExp(`ECHO|${KEY}`));
});

test('batches go out together, and a provider that hangs is waited for once', async () => {
  const reports = [junit(...Array.from({ length: 10 }, (_, n) => ({ name: `t${n}`, message: `Error: problem ${n}` })))];
  const hanging = await startProvider(() => {});
  const { causes, calls } = await triaged({
    reports,
    settings: { ...using(hanging), ...ALL, limits: 'timeoutMs: 400' },
  });
  expect(causes.map(({ kind }) => kind)).toEqual(Array(10).fill('test'));
  expect(calls.filter(({ remote }) => remote).map(({ reason }) => reason)).toEqual(Array(6).fill('timeout'));

  const slow = await startProvider(async (response, body) =>
    sendJson(response, 200, await sleep(20, replyTo(body, { triage_kind: 'lint' }))),
  );
  expect((await triaged({ reports, settings: { ...using(slow), ...ALL } })).causes.map(({ kind }) => kind)).toEqual(
    Array(10).fill('lint'),
  );
});

test('a dry run shows exactly what a real one sends, and sends nothing', async () => {
  const server = await startProvider();
  const dry = await withProvider(server, { ...ALL, 'dry-run': true });
  expect(server.requests).toEqual([]);
  await withProvider(server, ALL);
  const bodies = server.requests.map(({ body }) => body).sort();
  expect(dry.result.dryRun.map(({ body }) => body).sort()).toEqual(bodies);
  expect([dry.summary, dry.stdout, dry.github.comments[0].body].map((text) => text.includes(bodies[0]))).toEqual([
    true,
    true,
    false,
  ]);

  const flags = ['--provider', 'openrouter', '--provider-url', server.url, '--dry-run', '--title', 'Charge VAT'];
  expect((await cli(flags)).stdout).toContain('{"model":"~typesafe/jev-latest"');
});

test('provider: none gives facts only', async () => {
  const result = await triaged({
    reports: [RED],
    diff: diffOf('src/tax.js', undefined, 2),
    title: 'x',
    settings: { provider: 'none' },
  });
  expect(result).toMatchObject({
    judgments: [],
    causes: [{ kind: 'unknown', origin: 'this-change' }],
    risk: { score: null },
    clarity: { level: 'unknown' },
  });
});

describe("a maintainer's questions", () => {
  const questions = `
    - { id: billing, type: predicate, instructions: Does it touch billing?, threshold: 70%, label: billing }
    - { id: area, type: choice, instructions: Which area?, options: { api: null, other: null }, label: api }
    - { id: reach, type: ordinal, instructions: Who is affected?, levels: [Nobody, Everyone] }`.replace(/^ {4}/gm, '');

  test('one that fires starts a comment on a green run, and sets its label', async () => {
    const server = await startProvider({ billing: 0.75, area: 'other', reach: 1, triage_clarity: 'clear' });
    const { github, result } = await withProvider(server, { ...ALL, questions, labels: true }, GREEN);
    expect(result.questions.map(({ fired }) => fired)).toEqual([true, false, true]);
    expect(github.comments[0].body).toMatch(/Does it touch billing\? `yes`.*Who is affected\? `Everyone`/s);
    expect(github.labels.filter((label) => !label.startsWith('ci-triage:'))).toEqual(['billing']);
    expect(server.sent()).not.toContain('threshold');
  });

  test('with the local provider, a notice says that they need a remote one', async () => {
    expect((await triaged({ title: 'x', settings: { questions } })).notices).toMatchObject([
      { code: 'questions_need_remote' },
    ]);
  });
});

describe('System 2', () => {
  const chat = (content) =>
    startProvider((response) =>
      sendJson(response, 200, { choices: [{ message: { content } }], usage: { prompt_tokens: 5 } }),
    );
  const explaining = (server) => ({ 'explain-model': 'writer', 'explain-url': server.url, 'api-key': KEY, ...ALL });

  test('its one paragraph is marked, inert, and changes no verdict', async () => {
    const server = await chat(`It is flaky: re-run it.\n\n# ${AWKWARD.join(' ')}`);
    const github = await startGitHub();
    const run = (inputs) => spawned.action(github, { files: { 'junit.xml': RED }, inputs });
    const [plain, explained] = [await run({}), await run(explaining(server))];
    expect({ ...explained.outputs, 'result-file': '' }).toEqual({ ...plain.outputs, 'result-file': '' });
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    expect(explained.result.calls.at(-1)).toMatchObject({ system: 2, status: 'ok', usage: { inputTokens: 5 } });
    const { tags, links, live, text } = parsed(explained.summary);
    expect([
      links,
      tags.filter((tag) => !OUR_TAGS.includes(tag)),
      /@octocat|#12/.test(live),
      text.includes(GITHUB_TOKEN),
    ]).toEqual([[], [], false, false]);
    expect(text).toContain('Generated by writer, and may be wrong: It is flaky');
  });

  test.each([
    ['without allow-remote', { 'allow-remote': 'false' }],
    ['without remote-outputs', { 'remote-outputs': 'false' }],
    ['past the budget', { limits: 'maxRemoteCalls: 0' }],
    ['in a dry run', { 'dry-run': 'true' }],
    ['when the next step is known', { rules: '[{ match: rate, kind: test, next-step: Ask billing. }]' }],
  ])('it is not called %s', async (_, settings) => {
    const server = await chat('Words.');
    const { explanation } = await triaged({ reports: [RED], settings: { ...explaining(server), ...settings } });
    expect([explanation, server.requests]).toEqual([null, []]);
  });

  test('a failure is not retried', async () => {
    const server = await startProvider((response) => sendJson(response, 503, {}));
    expect([
      (await triaged({ reports: [RED], settings: explaining(server) })).explanation,
      server.requests.length,
    ]).toEqual([null, 1]);
  });
});

test.each([
  ['line_2', 1],
  ['unknown', 0],
])("a provider that picks %s can only choose among the log's own lines", async (choice, rank) => {
  const lines = ['the rates look wrong', 'could not finish the export', 'the totals are invalid'];
  const server = await startProvider({ triage_line: choice });
  const logs = [failingLog('./export.sh', lines.join('\n'))];
  const [local] = (await triaged({ logs })).causes;
  const [cause] = (await triaged({ logs, settings: { ...using(server), ...ALL } })).causes;
  expect([local.headline, ...local.runnersUp][rank]).toMatchObject(cause.headline);
  expect([cause.headline, ...cause.runnersUp]).toContainEqual(local.headline);
  expect(lines).toContain(cause.headline.text);
});
