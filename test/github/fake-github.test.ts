import { existsSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { patch, startGitHub } from '../support/builders.js';
import { ROUTES } from '../support/github/routes.js';

const DESCRIPTION = '../shared/data/github/openapi.json';

/** The fake gives only the fields of these that the product reads. Those that it gives must still be right. */
const ABRIDGED = [
  'pull-request',
  'pull-request-simple',
  'repository',
  'minimal-repository',
  'commit',
  'commit-comparison',
  'integration',
  'nullable-integration',
];
/** The copy of the description leaves these out. Any other route that it lacks fails its test. */
const UNDESCRIBED = [
  'GET /repos/{owner}/{repo}',
  'GET /repos/{owner}/{repo}/issues',
  'POST /repos/{owner}/{repo}/issues',
  'PATCH /repos/{owner}/{repo}/issues/{issue_number}',
];

describe.skipIf(!existsSync(DESCRIPTION))("the fake GitHub, against GitHub's own description", () => {
  const routes = ROUTES.map(([route]) => route).filter(
    (route) => route.includes('/repos/') && !UNDESCRIBED.includes(route),
  );

  test.each(routes)('%s', async (route) => {
    const description = JSON.parse(readFileSync(DESCRIPTION, 'utf8'));
    for (const name of ABRIDGED) {
      const schema = description.components.schemas[name];
      for (const part of [schema, schema.properties.head, schema.properties.base]) delete part?.required;
    }
    const github = await startGitHub({ files: [{ filename: 'a.js', patch: patch(['+a']) }] });
    github.permissions.issues = 'write';
    github.labels = ['bug'];
    github.contents = { 'a.yml': 'a' };
    github.checks = [{ name: 'sign-off', conclusion: 'failure' }];
    github.statuses = [{ context: 'other', state: 'pending' }];
    github.comparisons['a...b'] = { files: github.files };
    github.pull.mergedAs = github.pull.headSha;
    const run = github.addRun([{ name: 'test', log: 'no', notes: ['no'] }], {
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
      workflow_id: run.workflow,
      job_id: job,
      check_run_id: job,
      artifact_id: run.artifacts[0].id,
      archive_format: 'zip',
      owner: 'o',
      repo: 'r',
      pull_number: 7,
      issue_number: 7,
      comment_id: github.addComment('contributor', 'Hello').id,
    };

    const [method, path] = route.split(' ');
    const response = await fetch(github.url + path.replace(/\{(\w+)\}/g, (_, name) => ids[name]), {
      method,
      headers: { authorization: `token ${github.token}` },
      body: /POST|PATCH/.test(method)
        ? JSON.stringify(path.endsWith('labels') ? { labels: ['a'] } : { body: 'Hello' })
        : undefined,
      redirect: 'manual',
    });
    expect(response.status).toBeLessThan(400);
    const documented = description.paths[path][method.toLowerCase()].responses[response.status];
    expect(documented).toBeDefined();

    const schema = documented.content?.['application/json'].schema;
    if (!schema) return;
    const validate = new Ajv({ strict: false, validateFormats: false }).compile({
      ...schema,
      components: description.components,
    });
    validate(await response.json());
    expect(validate.errors).toBeNull();
  });
});
