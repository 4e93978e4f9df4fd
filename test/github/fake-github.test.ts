import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Ajv from 'ajv';
import { beforeAll, describe, expect, test } from 'vitest';
import { patch, startGitHub } from '../support/builders.js';
import { ROUTES } from '../support/github/routes.js';
import { folderWith, runProgram } from '../support/processes.js';

const REPO = '/repos/{owner}/{repo}';
const REST_ROUTES = ROUTES.map(([route]) => route).filter((route) => route !== 'POST /graphql');

/** The copy of GitHub's description leaves these out, so they are held to the types that Octokit generates from it. */
const HELD_TO_TYPES = [
  'GET /user',
  `GET ${REPO}`,
  `GET ${REPO}/issues`,
  `POST ${REPO}/issues`,
  `PATCH ${REPO}/issues/{issue_number}`,
  `POST ${REPO}/actions/runs/{run_id}/rerun-failed-jobs`,
];

/** The fake gives only the fields of these that the product reads. Those that it gives must still be right. */
const ABRIDGED_ROUTES = ['GET /user', `GET ${REPO}`];
const ABRIDGED_SCHEMAS = [
  'pull-request',
  'pull-request-simple',
  'repository',
  'minimal-repository',
  'commit',
  'commit-comparison',
  'integration',
  'nullable-integration',
];

const INPUTS = { labels: { labels: ['a'] }, reactions: { content: 'rocket' }, issues: { title: 'Red', body: 'Hello' } };

/** A GitHub with one of everything, and a way to call any route on it. */
async function furnished() {
  const github = await startGitHub({
    login: 'maintainer',
    files: [{ filename: 'a.js', patch: patch(['+a']) }],
    labels: ['bug', 'tax'],
    contents: { 'a.yml': 'a' },
    checks: [{ name: 'sign-off', conclusion: 'failure' }],
    statuses: [{ context: 'other', state: 'pending' }],
    issues: [{ id: 7, login: 'contributor', state: 'open', title: 'Red', body: 'Hello' }],
    roles: { maintainer: 'maintain' },
  });
  Object.assign(github.permissions, { issues: 'write', actions: 'write' });
  github.comparisons['a...b'] = { files: github.files };
  github.pull.mergedAs = github.pull.headSha;
  const run = github.addRun([{ name: 'test', log: 'no', notes: ['no'] }, { name: 'lint' }], {
    artifacts: [{ name: 'a', content: 'a' }],
  });
  const [{ id: job }] = run.jobs;
  const ids = {
    name: 'bug',
    path: 'a.yml',
    ref: run.sha,
    commit_sha: run.sha,
    basehead: 'a...b',
    run_id: run.id,
    attempt_number: 1,
    workflow_id: run.workflow,
    job_id: job,
    check_run_id: job,
    artifact_id: run.artifacts[0].id,
    archive_format: 'zip',
    owner: 'o',
    repo: 'r',
    username: 'maintainer',
    pull_number: 7,
    issue_number: 7,
    comment_id: github.addComment('contributor', 'Hello').id,
  };

  async function call(route, input = INPUTS[route.split('/').at(-1)] ?? { body: 'Hello' }) {
    const [method, path] = route.split(' ');
    const response = await fetch(github.url + path.replace(/\{(\w+)\}/g, (_, name) => ids[name]), {
      method,
      headers: { authorization: `token ${github.token}` },
      body: /POST|PATCH/.test(method) ? JSON.stringify(input) : undefined,
      redirect: 'manual',
    });
    const text = await response.text();
    return { method: method.toLowerCase(), path, status: response.status, body: text && JSON.parse(text) };
  }
  return { github, call };
}

/** An empty list would fit any description. */
async function answerTo(route) {
  const answer = await (await furnished()).call(route);
  expect(answer.status, route).toBeLessThan(400);
  expect(answer.body, route).not.toEqual([]);
  expect(answer.body.total_count, route).not.toBe(0);
  return answer;
}

describe("the fake GitHub, against GitHub's own description", { tags: ['shared'] }, () => {
  const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });
  const paths = {};

  beforeAll(() => {
    const description = JSON.parse(readFileSync('../shared/data/github/openapi.json', 'utf8'));
    for (const name of ABRIDGED_SCHEMAS) {
      const schema = description.components.schemas[name];
      for (const part of [schema, schema.properties.head, schema.properties.base]) delete part?.required;
    }
    Object.assign(paths, description.paths);
    ajv.addSchema({ components: { schemas: description.components.schemas } }, 'github');
  });

  test.each(REST_ROUTES.filter((route) => !HELD_TO_TYPES.includes(route)))('%s', async (route) => {
    const { method, path, status, body } = await answerTo(route);
    const documented = paths[path][method].responses[status];
    expect(documented).toBeDefined();

    const schema = documented.content?.['application/json'].schema;
    if (!schema) return;
    const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"github#/')));
    validate(body);
    expect(validate.errors).toBeNull();
  });
});

test("the fake GitHub's other answers have the types that Octokit gives them", async () => {
  const files = {};
  for (const route of HELD_TO_TYPES) {
    const { method, path, status, body } = await answerTo(route);
    const type = `paths['${path}']['${method}']['responses'][${status}]['content']['application/json']`;
    files[`${route.replace(/\W+/g, '-')}.ts`] = `import type { paths } from '@octokit/openapi-types';
      const answer: ${ABRIDGED_ROUTES.includes(route) ? `Partial<${type}>` : type} = ${JSON.stringify(body)};`;
  }
  const cwd = folderWith(files);
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--lib', 'es2020'];
  const checked = await runProgram('node_modules/.bin/tsc', [...flags, ...Object.keys(files)], { cwd });
  expect(checked).toEqual({ code: 0, stdout: '', stderr: '' });
});

test('a re-run starts the failed jobs in a new attempt, and is refused while that runs', async () => {
  const { call } = await furnished();
  const rerun = `POST ${REPO}/actions/runs/{run_id}/rerun-failed-jobs`;
  expect([(await call(rerun)).status, (await call(rerun)).status]).toEqual([201, 403]);
  expect((await call(`GET ${REPO}/actions/runs/{run_id}/jobs`)).body.jobs).toMatchObject([
    { name: 'lint', run_attempt: 2, conclusion: 'success' },
    { name: 'test', run_attempt: 2, conclusion: null },
  ]);
});

test('an issue keeps the reason that it was closed with, and none is opened where issues are off', async () => {
  const { github, call } = await furnished();
  const edit = `PATCH ${REPO}/issues/{issue_number}`;
  await call(edit, { state: 'closed', state_reason: 'not_planned' });
  await call(edit, { state: 'closed', state_reason: 'completed' });
  expect((await call(`GET ${REPO}/issues`)).body).toEqual([]);
  expect((await call(`GET ${REPO}/issues?state=all`)).body).toMatchObject([{ state_reason: 'not_planned' }]);

  github.hasIssues = false;
  expect((await call(`POST ${REPO}/issues`)).status).toBe(410);
});
