import { describe, expect, test } from 'vitest';
import { RED, triaged } from '../support/builders.js';

const logOf = (...lines) =>
  ["Current runner version: '2.336.0'", ...lines.flat(9), 'Cleaning up orphan processes']
    .map((line) => `2026-01-05T10:00:00.2500000Z ${line}\n`)
    .join('');
const token = (granted, secrets = 'Actions') => [
  ['##[group]GITHUB_TOKEN Permissions', 'Metadata: read', granted, '##[endgroup]'],
  `Secret source: ${secrets}`,
];
const run = (script, ...output) => [
  [`##[group]Run ${script.split('\n')[0]}`, script.split('\n'), 'shell: /usr/bin/bash -e {0}', '##[endgroup]'],
  output,
  '##[error]Process completed with exit code 1.',
];
const uses = (action, ...output) => [`##[group]Run ${action}`, 'with:', '  token: ***', '##[endgroup]', output];
async function causeOf(...lines) {
  const { causes } = await triaged({ logs: [logOf(lines)] });
  expect(causes).toHaveLength(1);
  return { kind: causes[0].kind, headline: causes[0].headline.text, next: causes[0].nextStep.text };
}

describe('a refused token', () => {
  const NO = 'Resource not accessible by integration';
  const DOCS = 'https://docs.github.com/rest';
  const PUSH = run(
    'git push',
    'remote: Permission to o/shop.git denied to github-actions[bot].',
    "fatal: unable to access 'https://github.com/o/shop/': The requested URL returned error: 403",
  );

  test.each([
    ['contents: write', PUSH],
    ['contents: write', run('gh release create v2', `HTTP 403: ${NO} (https://api.github.com/repos/o/shop/releases)`)],
    [
      'contents: write',
      uses('o/ship@v2', '⚠️ GitHub release failed with status: 403', 'undefined', '##[error]Too many retries.'),
    ],
    ['pull-requests: write', run('gh pr comment 4 -b hi', `GraphQL: ${NO} (addComment)`)],
    ['pull-requests: write', uses('o/greet@v1', `##[error]${NO} - ${DOCS}/issues/comments#create-an-issue-comment`)],
    ['pull-requests: write', uses('o/sticky-comment@v1', `##[error]${NO}`)],
    ['pull-requests: read', uses('o/filter@v3', `##[error]${NO} - ${DOCS}/pulls/pulls#list-pull-requests-files`)],
    ['issues: write', uses('o/todo@v1', `##[error]${NO} - ${DOCS}/issues/issues#create-an-issue`)],
    ['checks: write', uses('o/show@v1', `##[error]HttpError: ${NO} - ${DOCS}/checks/runs#create-a-check-run`)],
    ['statuses: write', run('./mark.sh', `gh: ${NO} (HTTP 403)`, `${DOCS}/commits/statuses#create-a-commit-status`)],
    ['deployments: write', uses('o/go@v1', `##[error]${NO} - ${DOCS}/deployments/deployments#create-a-deployment`)],
    ['security-events: write', uses('github/codeql-action/upload-sarif@v4', `##[error]${NO} - ${DOCS}`)],
    [
      'pages: write',
      uses(
        'actions/deploy-pages@v4',
        '##[error]Creating Pages deployment failed',
        `##[error]HttpError: ${NO}`,
        '##[error]Error: Failed to create deployment (status: 403) with build version 12ab.',
      ),
    ],
    ['packages: write', run('docker push "$IMAGE"', 'denied: installation not allowed to Write organization package')],
    ['packages: write', run('npm publish', 'npm error 403 403 Forbidden - PUT https://npm.pkg.github.com/@o%2fshop')],
    ['id-token: write', uses('o/login@v2', '##[error]Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable')],
  ])('is told to get %s', async (permission, step) => {
    const { kind, next } = await causeOf(token('Contents: read'), step);
    expect([kind, next]).toEqual(['config', expect.stringContaining(`lacks \`${permission}\``)]);
  });

  test('of a fork is not told to get what it cannot have', async () => {
    expect((await causeOf(token('Contents: read', 'None'), PUSH)).next).toContain("fork's pull request cannot write");
  });

  test('is told to get `contents: read` when the checkout cannot see the repository', async () => {
    const checkout = uses(
      'actions/checkout@v5',
      'remote: Repository not found.',
      "##[error]fatal: repository 'https://github.com/o/shop/' not found",
    );
    expect((await causeOf(token([]), checkout)).next).toContain('lacks `contents: read`');
    expect((await causeOf(token('Contents: read'), checkout)).next).not.toContain('lacks');
  });

  test.each([
    ['the list has it', [token('Contents: write'), PUSH]],
    ['there is no list', PUSH],
    ['a step prints the list', [run('cat old.log', token('Contents: read'), PUSH[1])]],
    ['the act is unknown', [token('Contents: read'), uses('o/thing@v1', `##[error]${NO}`)]],
    ['two acts may be meant', [token('Contents: read'), run('git push\ngh pr comment 4', `Error: ${NO}`)]],
    ["the token is a person's", [token([]), run('git push', 'remote: Permission to o/s.git denied to o.', PUSH[1][1])]],
    ['another service refused', [token([]), uses('o/release@v1', '##[error]403 Forbidden from the bucket')]],
    [
      'a download was refused',
      [token('Contents: read'), run('./get.sh', 'Error: 403 Forbidden: https://github.com/o/x/releases/download/1/x')],
    ],
    [
      'a clone was refused',
      [token('Contents: read'), run('git clone "$URL"', 'remote: Write access to repository not granted.', PUSH[1][1])],
    ],
    ['it was only a warning', [token([]), uses('o/release@v1', `##[warning]${NO}`, '##[error]dist/shop.zip is empty')]],
  ])('has no permission named when %s', async (_, lines) => {
    expect((await causeOf(lines)).next).not.toMatch(/: (?:write|read)`/);
  });
});

describe('a service container that fails', () => {
  const started = [
    '##[group]Waiting for all services to be ready',
    'db service is starting, waiting 2 seconds before checking again.',
    'unhealthy',
    '##[endgroup]',
  ];
  const DOCKER_LOGS = '##[command]/usr/bin/docker logs --details 12ab';
  const failing = (...own) => [
    [started, '##[group]Service container db failed.', DOCKER_LOGS, own],
    ['##[error]Failed to initialize container store:9', '##[endgroup]'],
    ['##[error]One or more containers failed to start.', 'Stop and remove container: 34cd_store9_56ef'],
  ];

  test.each([
    ['superuser password', [' Error: Database is uninitialized and superuser password is not specified.']],
    [
      "unknown variable 'old-auth=1'",
      [
        ' 2026-01-05T10:00:00.1Z 0 [Warning] [MY-011068] [Server] Cannot use the old syntax',
        " 2026-01-05T10:00:00.2Z 0 [ERROR] [MY-000067] [Server] unknown variable 'old-auth=1'.",
        ' 2026-01-05T10:00:00.3Z 0 [ERROR] [MY-010119] [Server] Aborting',
      ],
    ],
    ['must be accepted', [' Starting up', ' The licence must be accepted before the server can start.']],
  ])('is explained by its own log: %s', async (reason, own) => {
    expect(await causeOf(failing(own))).toEqual({
      kind: 'config',
      headline: expect.stringContaining(reason),
      next: expect.stringContaining('The service `db`'),
    });
  });

  test('is explained by the log that an older runner prints at the end', async () => {
    const { headline } = await causeOf(
      [started, '##[error]Failed to initialize, db service is unhealthy.'],
      ['Print service container logs: 34cd_store9_56ef', DOCKER_LOGS, ' FATAL: the data folder has the wrong owner'],
      'Stop and remove container: 34cd_store9_56ef',
    );
    expect(headline).toContain('wrong owner');
  });

  test('points to its health command when its log holds no error', async () => {
    expect(await causeOf(failing(' [Warning] cannot use huge pages', ' [Note] ready for connections'))).toMatchObject({
      headline: 'Failed to initialize container store:9',
      next: expect.stringContaining('health command'),
    });
  });

  test('is no fault of the workflow when the disk is full', async () => {
    expect((await causeOf(failing(' FATAL: could not write: No space left on device'))).kind).toBe('infrastructure');
  });
});

test('a log that says only that it was cancelled blames nothing for that', async () => {
  const { next } = await causeOf(uses('o/build@v1', '##[error]The operation was canceled.'));
  expect(next).toContain('the log does not say by what');
});

describe('a failed test that only a report names', () => {
  const causesOf = async (...steps) =>
    (await triaged({ logs: steps.map((step) => logOf(step)), reports: [RED] })).causes;

  test.each([
    ['is silent', run('pytest --junitxml=out.xml > out.txt')],
    ['ends on a line of progress', run('npm test', 'Writing results to out.xml')],
    ['printed a handled error', run('npx jest --reporters=jest-junit', 'Error: the cart is locked, trying again')],
    ['printed a refused connection', run('./run-tests.sh', 'Error: connect ECONNREFUSED 127.0.0.1:6379')],
  ])('is one cause with a step that %s', async (_, step) => {
    expect(await causesOf(step)).toMatchObject([{ kind: 'test', count: 1 }]);
  });

  test.each([
    ['a step that runs no tests', run('npx docs@latest', 'Error: guide.md links to a heading that is gone')],
    ['a full disk', run('npm test', 'Error: ENOSPC: no space left on device, write')],
    ['a crash', run('npm test', 'Segmentation fault (core dumped)')],
  ])('does not hide %s', async (_, step) => {
    expect(await causesOf(step)).toHaveLength(2);
  });

  test('is given to neither of two steps that failed in different words', async () => {
    const steps = [run('npm test', 'Error: the cart is locked'), run('make test', 'Error: rates.csv has two Norways')];
    expect(await causesOf(...steps)).toHaveLength(3);
  });

  test('gets the command that ran it, without the converter that wrote the report', async () => {
    const step = run('go install example.org/junit@latest\ngo test ./... 2>&1 | go-junit-report > out.xml');
    expect((await causesOf(step))[0].nextStep.command).toBe('go test ./...');
  });
});

test('a failed test on Microsoft Testing Platform has its message and its place', async () => {
  const dll = '/home/runner/work/shop/shop/bin/Shop.Tests.dll (net10.0|x64)';
  const step = run(
    'dotnet test',
    ['failed Shop.TaxTests.Rounds(price: 7) (1s 002ms)', `  from ${dll}`, '  The rate for Norway is not 25'],
    '    at Shop.TaxTests.Rounds(Int32 price) in /home/runner/work/shop/shop/tests/TaxTests.cs:24',
    [`${dll} failed with 1 error(s) (2s 100ms)`, 'Test run summary: Failed!', '  total: 3', '  failed: 1'],
  );
  expect((await triaged({ logs: [logOf(step)] })).causes).toMatchObject([
    {
      headline: { text: 'The rate for Norway is not 25' },
      tests: [{ name: 'Shop.TaxTests.Rounds(price: 7)' }],
      location: { path: 'tests/TaxTests.cs', line: 24 },
    },
  ]);
});

test('a report whose message is only a place is headed by the values below it', async () => {
  const failure = '<failure message="FAILED: res://tax_test.gd:9">Expecting:\n 25\n but was\n 19</failure>';
  const { causes } = await triaged({ reports: [`<testsuite><testcase name="vat">${failure}</testcase></testsuite>`] });
  expect(causes[0].headline.text).toBe('Expecting: 25 but was 19');
});
