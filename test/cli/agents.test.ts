import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { example, failingLog, GITHUB_TOKEN, LOGS, RED, startGitHub, TAX_CHANGE } from '../support/builders.js';
import { gitIn } from '../support/git.js';
import { cli } from '../support/in-process.js';
import { bundled, folderWith, runProgram } from '../support/processes.js';
import { failsWith, sendJson } from '../support/server.js';

const BUG = { name: 'test', log: LOGS.bug };
const TYPES = { name: 'types', log: LOGS.types };

async function setUp() {
  const github = await startGitHub({ files: TAX_CHANGE });
  const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.token };
  const run = (args, options = {}) => cli(args, { env, ...options });
  const json = async (args, options = {}) => JSON.parse((await run([...args, '--format', 'json'], options)).stdout);
  return { github, env, run, json, pageOf: ({ id }) => `${github.url}/o/r/actions/runs/${id}` };
}

describe('--mine', () => {
  test.each([
    [3, 'nothing else', () => {}],
    [1, 'a failure of its own', (github) => github.addRun([BUG], { name: 'Tests' })],
    [
      1,
      'an outage that nothing excuses',
      (github) => github.addRun([{ name: 'e2e', log: LOGS.network }], { name: 'E2E' }),
    ],
    [1, 'a log that has gone', (github) => github.addRun([{ ...BUG, expired: true }], { name: 'Tests' })],
    [1, "another service's failure", (github) => github.statuses.push({ context: 'other', state: 'failure' })],
    [1, 'statuses that the token may not read', (github) => Object.assign(github.permissions, { statuses: 'none' })],
    [1, 'a diff that could not be read', (github) => github.intercept(/\/files/, failsWith(422))],
    [8, 'a job that still runs', (github) => github.addRun([{ name: 'slow', conclusion: null }], { name: 'Slow' })],
  ])("exits %i for main's failure and %s", async (code, _, add) => {
    const { github, run } = await setUp();
    for (const each of ['addBaseRun', 'addRun']) github[each]([TYPES]);
    add(github);
    const codeWith = async (...flags) => (await run(['pr', 'o/r#7', '--exit-code', ...flags])).code;
    expect([await codeWith('--mine'), await codeWith()]).toEqual([code, 1]);
  });
});

test.each([
  [3, 'nothing', failingLog('npx tsc', '##[error]The operation was canceled.')],
  [3, "main's failure", LOGS.types],
  [1, 'a failure of its own', LOGS.bug],
])('--mine exits %i when a leg that fail-fast cancelled had printed %s', async (code, _, log) => {
  const { github, run } = await setUp();
  github.addBaseRun([TYPES]);
  const notes = ['The strategy configuration was canceled because "types" failed'];
  github.addRun([TYPES, { name: 'types (windows)', conclusion: 'cancelled', log, notes }]);
  const ran = await run(['pr', 'o/r#7', '--exit-code', '--mine']);
  expect([ran.code, ran.stderr.includes('types (windows)')]).toEqual([code, code === 1]);
});

test.each([
  ['is empty', { log: '' }],
  ['is not text', { log: '\0'.repeat(5_000) }],
  ['has expired', { log: LOGS.bug, expired: true }],
])("--mine excuses nothing when a cancelled leg's log %s", async (_, leg) => {
  const { github, run } = await setUp();
  github.addBaseRun([TYPES]);
  const notes = ['The strategy configuration was canceled because "types" failed'];
  github.addRun([TYPES, { name: 'types (windows)', conclusion: 'cancelled', notes, ...leg }]);
  const ran = await run(['pr', 'o/r#7', '--exit-code', '--mine']);
  expect(ran).toMatchObject({ code: 1, stderr: expect.stringContaining('types (windows)') });
});

describe('links', () => {
  test.each(['/', '/files#diff-ab12R7', '/checks?check_run_id=5', '#issuecomment-9', '.diff', '/commits/3f2a9c1'])(
    "pr takes a pull request's address that ends in %s",
    async (ending) => {
      const { github, json } = await setUp();
      expect((await json(['pr', `${github.url}/o/r/pull/7${ending}`])).subject.pr).toBe(7);
    },
  );

  test.each([
    (host) => `http://${host}@127.0.0.1:1/o/r/pull/7`,
    () => 'http://user:hunter2@127.0.0.1:1/o/r/actions/runs/1',
    () => '127.0.0.1:1/o/r/pull/7',
    () => '<http://127.0.0.1:1/anything>',
  ])('a link to another server is refused before any request (%#)', async (linkFor) => {
    const { github, run } = await setUp();
    for (const command of ['pr', 'run', 'health']) {
      const { code, stderr } = await run([command, linkFor(new URL(github.url).host)]);
      expect([code, stderr]).toEqual([2, expect.stringMatching(/^That link is on 127\.0\.0\.1:1,/)]);
    }
    expect(github.requests).toEqual([]);
  });

  test.each([
    [['pr', '/o/r/actions/runs/1'], 2, 'use: system1-triage run'],
    [['run', '/o/r/pull/7'], 2, 'use: system1-triage pr'],
    [['run'], 2, 'needs the address or the id'],
    [['run', '/o/r/actions/runs/1'], 64, 'Cannot read run 1 of o/r'],
    [['pr', 'o/r#7', '--mine'], 2, '--mine needs --exit-code'],
    [['pr', 'o/r#7', '--context', '5'], 2, '--context needs --show'],
    [['pr', 'o/r#7', '--show', '1'], 2, 'lists 0 causes'],
  ])('%j exits %i', async (args, code, why) => {
    const { github, run } = await setUp();
    const ran = await run(args.map((arg) => (arg.startsWith('/') ? github.url + arg : arg)));
    expect(ran).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(why) });
  });
});

describe('run', () => {
  const kindsOf = ({ causes }) => causes.map(({ kind }) => kind).sort();

  test("it triages last night's run alone, by its address or its id, and one job by any of its own", async () => {
    const { github, json, pageOf } = await setUp();
    const nightly = { event: 'schedule', name: 'Nightly' };
    const night = github.addBaseRun([BUG, TYPES, { name: 'lint' }], nightly);
    github.addBaseRun([{ name: 'test' }, { name: 'types' }], nightly);
    github.addBaseRun([{ name: 'other', log: LOGS.network }], { event: 'schedule' });
    github.checks.push({ name: 'elsewhere', conclusion: 'failure' });
    const cwd = folderWith();
    for (const args of [['init'], ['remote', 'add', 'origin', `${github.url}/o/r.git`]]) gitIn(cwd)(...args);

    for (const named of [pageOf(night), `${pageOf(night)}/workflow`, String(night.id)]) {
      const result = await json(['run', named], { cwd });
      expect([kindsOf(result), result.checks.failed]).toEqual([['compile', 'test'], []]);
    }
    const [, { id }, { id: passed }] = night.jobs;
    for (const named of [`${pageOf(night)}/job/${id}?pr=7#step:3:5`, `${github.url}/o/r/runs/${id}`, String(id)])
      expect(kindsOf(await json(['run', named], { cwd }))).toEqual(['compile']);
    expect(await json(['run', `${pageOf(night)}/job/${passed}`])).toMatchObject({
      status: 'passed',
      notices: [{ message: expect.stringContaining('the job `lint` in the run of `Nightly` alone') }],
    });
    expect(github.writes).toEqual([]);
  });

  test("a pull request's run is judged against its change, and an earlier attempt in the light of the later ones", async () => {
    const { github, json, run, pageOf } = await setUp();
    const retried = github.rerun(github.addRun([BUG]), [{ name: 'test' }]);
    expect((await json(['run', pageOf(retried)])).status).toBe('passed');
    for (const ending of ['/attempts/1', `/job/${retried.jobs[0].id}`])
      expect(await json(['run', pageOf(retried) + ending])).toMatchObject({
        causes: [{ origin: 'flaky', suspects: [{ path: 'src/tax.js' }] }],
        notices: [{ message: expect.stringContaining('attempt 1 of 2, and the latest passed') }],
      });
    expect((await run(['run', `${pageOf(retried)}/attempts/3`])).code).toBe(64);

    const blip = github.rerun(github.addRun([{ name: 'e2e', log: LOGS.network }], { name: 'E2E' }), [{ name: 'e2e' }]);
    const old = await run(['run', `${pageOf(blip)}/attempts/1`, '--exit-code', '--mine']);
    expect([old.code, old.stdout]).toEqual([3, expect.not.stringContaining('gh run rerun')]);
  });

  test.each([
    [1, true],
    [40, false],
  ])('for an outage %i days ago, a re-run is advised only if GitHub still offers one', async (days, rerunAdvised) => {
    const { github, json, pageOf } = await setUp();
    const run = github.addBaseRun([{ name: 'e2e', log: LOGS.network }], { created: -days * 24 * 60 });
    expect(await json(['run', pageOf(run)])).toMatchObject({ rerunAdvised });
  });

  test("a link to the checkout's own repository takes the workflow's settings, as a number does", async () => {
    const { github, json, pageOf } = await setUp();
    const red = github.addRun([BUG, { name: 'lint' }]);
    github.contents['.github/workflows/triage.yml'] =
      'jobs: { a: { steps: [{ uses: o/system1-triage@v1, with: { ignore-jobs: test } }] } }';
    const cwd = folderWith(github.contents);
    for (const args of [['init'], ['remote', 'add', 'origin', `${github.url}/o/r.git`]]) gitIn(cwd)(...args);
    for (const args of [
      ['pr', `${github.url}/o/r/pull/7`],
      ['run', pageOf(red)],
    ])
      expect([(await json(args, { cwd })).status, (await json(args)).status]).toEqual(['passed', 'failed']);
  });

  test('a job that is allowed to fail is explained when it is asked for, and jobs that cannot be listed are not green', async () => {
    const { github, json, pageOf } = await setUp();
    const lenient = github.addRun([TYPES], { conclusion: 'success' });
    const link = `${pageOf(lenient)}/job/${lenient.jobs[0].id}`;
    expect(kindsOf(await json(['run', link]))).toEqual(['compile']);
    github.intercept(/runs\/\d+\/jobs/, failsWith(422));
    expect((await json(['run', link])).status).toBe('incomplete');
  });
});

describe('--show', () => {
  const rows = (from, to, text = '') => Array.from({ length: to - from }, (_, at) => `row ${from + at}${text}`);
  const keyLine = (at) =>
    Buffer.from(`the ${at} made-up line of a key, which is of no use`.padEnd(48)).toString('base64');

  test('it prints the lines around a cause, with no time, colour, secret or runner command', async () => {
    const { github, run, json } = await setUp();
    const key = ['-----BEGIN PRIVATE KEY-----', ...[1, 2, 3].map(keyLine), '-----END PRIVATE KEY-----'];
    const near = [`\x1b[31musing ${GITHUB_TOKEN}\x1b[0m`, `as ${github.token}`, '::add-mask::x', '##[warning]careful'];
    const output = [
      ...rows(0, 500),
      ...key,
      ...near,
      "src/a.ts(3,7): error TS2322: Type 'a' is wrong.",
      ...rows(500, 900),
    ];
    github.addRun([BUG, { name: 'types', log: failingLog('npx tsc', output.join('\n')) }]);

    const { code, stdout } = await run(['pr', 'o/r#7', '--show', '2', '--context', '7', '--exit-code']);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^Cause 2: lines 508 to 522 of types\n.*using \[redacted\]\n.*> 515 │ src\/a\.ts.*row 506\n$/s,
    );
    for (const hidden of [keyLine(2), GITHUB_TOKEN, github.token, '\x1b', '##[', 'T10:00', 'row 499'])
      expect(stdout).not.toContain(hidden);
    expect(await json(['pr', 'o/r#7', '--show', '2', '--context', '0'])).toMatchObject({
      lines: [expect.stringContaining('TS2322')],
    });
  });

  test('however much is asked for, it is bounded, keeps the cause, and says so', async () => {
    const { github, run, pageOf } = await setUp();
    const wide = rows(0, 2_000, ' and more'.repeat(100));
    const red = github.addRun([
      { name: 'types', log: failingLog('npx tsc', [...wide, 'a.ts(1,1): error TS1005: no', ...wide].join('\n')) },
    ]);
    const { stdout } = await run(['run', pageOf(red), '--show', '1', '--context', '100000']);
    expect([stdout.length < 60_000, stdout]).toEqual([true, expect.stringMatching(/At most 48 KiB.*error TS1005/s)]);
  });

  test("a cause that a report tells of too is shown in its job's log", async () => {
    const { github, run } = await setUp();
    github.addRun([BUG], { artifacts: [{ name: 'junit.xml', content: example('junit.xml') }] });
    expect((await run(['pr', 'o/r#7', '--show', '1'])).stdout).toMatch(/ of test\n.*^> +\d+ │ +TypeError/ms);
  });

  test('a cause that only a report tells of shows what was kept, and a log that has gone since says so', async () => {
    const { github, run } = await setUp();
    github.addRun([{ name: 'test', log: failingLog('npm test', '') }, TYPES], {
      artifacts: [{ name: 'junit.xml', content: RED }],
    });
    expect((await run(['pr', 'o/r#7', '--show', '1'])).stdout).toMatch(/all that was kept.*rate is not a function/s);

    github.intercept(/\/artifacts/, (response, answer) => {
      github.runs[0].jobs[1].expired = true;
      sendJson(response, 200, answer().body);
    });
    expect(await run(['pr', 'o/r#7', '--show', '2'])).toMatchObject({
      code: 64,
      stderr: expect.stringContaining('expired'),
    });
  });
});

describe('the skill', () => {
  const skill = readFileSync('skills/system1-triage/SKILL.md', 'utf8');

  test('it has the usual front matter', () => {
    expect(parse(skill.split('---')[1])).toEqual({
      name: 'system1-triage',
      description: expect.stringMatching(/^.{50,1024}$/),
    });
  });

  test('each of its commands runs, in its order, on a red pull request', async () => {
    const { github, env } = await setUp();
    const generated = example('generated.log');
    const path = /\+\+\+ b\/(\S+)/.exec(generated)[1];
    const [, start, hunk] = /@@ -(\d+).*\n((?:[ +-].*\n)+)/.exec(generated.replace(/^\S+Z /gm, ''));
    const before = '\n'.repeat(start - 1) + hunk.replace(/^\+.*\n|^./gm, '');
    const [cwd, remote] = [folderWith({ [path]: before }), folderWith()];
    gitIn(remote)('init', '--bare');
    for (const command of [
      'init -b tax',
      'add .',
      'commit -m Change',
      `remote add origin ${github.url}/o/r.git`,
      `config remote.origin.pushurl ${remote}`,
      'config push.default current',
    ])
      gitIn(cwd)(...command.split(' '));
    github.pull.headSha = gitIn(cwd)('rev-parse', 'HEAD').trim();
    const run = github.addRun([{ name: 'docs', conclusion: null }]);
    github.intercept(
      /actions\/runs\?head_sha/,
      (response, answer) => {
        sendJson(response, 200, answer().body);
        github.finish(run, [{ name: 'docs', log: generated }]);
      },
      1,
    );

    const commands = [...skill.matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) => block.trim().split(/\n\s*/));
    const ran = [];
    for (const command of commands) {
      const here = command
        .replace('https://github.com/OWNER/REPO', `${github.url}/o/r`)
        .replace('/123', '/7')
        .replace('/456', `/${run.id}`);
      const [program, ...args] = here.split(' ');
      const start = program === 'git' ? ['git', args] : [process.execPath, [bundled('cli'), ...args]];
      ran.push(await runProgram(...start, { cwd, env }));
    }
    const saying = (words, code = 0) => ({ code, stdout: expect.stringContaining(words) });
    expect(ran).toMatchObject([
      { code: 0 },
      {
        ...saying('`system1-triage fix` applies it', 1),
        stderr: expect.stringMatching(/^Waiting for 1 workflow or check, after \d s\n$/),
      },
      saying(`Patched ${path}`),
      saying(`+++ b/${path}`),
      saying('Cause 1: lines'),
      saying('1 failed job'),
      saying('"status": "failed"'),
    ]);
    expect(github.writes).toEqual([]);
  });
});
