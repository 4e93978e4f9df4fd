import { expect, test } from 'vitest';
import { failingLog, triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

const causesOf = async (run, output) => (await triaged({ logs: [failingLog(run, output)] })).causes;
const byTask = (causes) => Object.fromEntries(causes.map(({ facts, headline }) => [facts.tasks, headline.text]));

const LICENCES = 'src/tide.js is missing its licence header';
const SCHEMA = 'error: the field "depth" has no type';

test.each([
  ['concurrently', { licences: LICENCES, schema: SCHEMA }],
  ['mise', { licences: LICENCES, schema: SCHEMA }],
  ['task', { licences: LICENCES }],
])('each task that failed under %s is a cause, and the error of one that passed is none', async (runner, expected) => {
  expect(byTask(await causesOf('./ci.sh', recorded(`task-runners/${runner}.log`)))).toEqual(expected);
});

test('a failed recipe is named, with a command for it alone', async () => {
  const [cause] = await causesOf('just check', recorded('task-runners/just.log'));
  expect(cause.facts).toMatchObject({ tasks: ['lint'], command: 'just lint' });
});

test('a task of a step that is not safe to repeat has no command', async () => {
  const [cause] = await causesOf('just deploy', recorded('task-runners/just.log'));
  expect(cause.facts.command).toBeNull();
});

test("a package's paths are given from the repository's root, and the same tool in two packages is two causes", async () => {
  const output = ['tide', 'wind'].flatMap((name) => [
    `> ${name}@1.0.0 build`,
    '> tsc',
    `src/${name}.ts(4,1): error TS2304: Cannot find name '${name}'.`,
    `npm error workspace ${name}@1.0.0`,
    `npm error location /home/runner/work/shop/shop/libs/${name}`,
  ]);
  const causes = await causesOf('npm run build --workspaces', output.join('\n'));
  expect(causes.map(({ location, facts }) => [location.path, facts.command]).sort()).toEqual([
    ['libs/tide/src/tide.ts', 'npm run build --workspace tide'],
    ['libs/wind/src/wind.ts', 'npm run build --workspace wind'],
  ]);
});

test('a task that was stopped because another failed is no cause', async () => {
  const output = [
    `[schema] ${SCHEMA}`,
    '[schema] sh schema.sh exited with code 2',
    '--> Sending SIGTERM to other processes..',
    '[docs] Error: the build was interrupted',
    '[docs] sh docs.sh exited with code 1',
  ];
  expect(byTask(await causesOf('./ci.sh', output.join('\n')))).toEqual({ schema: SCHEMA });
});

test('when every test passes and coverage falls short, an error that a test handled is not the cause', async () => {
  const missed = 'FAIL Required test coverage of 90% not reached. Total coverage: 71.00%';
  const output = ['ConnectionRefusedError: [Errno 111] Connection refused', missed, '===== 4 passed in 0.12s ====='];
  const causes = await causesOf('pytest -s --cov', output.join('\n'));
  expect(causes).toMatchObject([{ headline: { text: missed } }]);
  expect(causes[0].runnersUp ?? []).toEqual([]);
});
