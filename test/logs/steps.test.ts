import { expect, test } from 'vitest';
import { readLog } from '../../src/logs/read-log.js';
import { startGitHub, triaged } from '../support/builders.js';
import { triggered } from '../support/pipeline.js';

const timeAt = (second, fraction = '') => `2026-01-05T10:00:${String(second).padStart(2, '0')}${fraction}Z`;
/** Each part is a second, and the lines printed in it. */
const logOf = (...parts) =>
  [[0, "Current runner version: '2.336.0'"], ...parts, [59, 'Cleaning up orphan processes']]
    .flatMap(([second, ...lines]) => lines.flat(9).map((line) => `${timeAt(second, '.2500000')} ${line}\n`))
    .join('');
const run = (script) => [`##[group]Run ${script}`, script, 'shell: /usr/bin/bash -e {0}', '##[endgroup]'];
const uses = (action) => [`##[group]Run ${action}`, 'with:', '  path: out', '##[endgroup]'];
const inner = (id, outcome, conclusion, ...lines) => [
  `##[start-action display=Step ${id};id=${id}]`,
  lines,
  `##[end-action id=${id};outcome=${outcome};conclusion=${conclusion};duration_ms=5]`,
];
const waiting = (all = '') => `Waiting for ${all}background step(s) to complete: some`;
const waited = (results, all = '') => [
  `Finished waiting for ${all}background step(s).`,
  Object.entries(results).map(([name, result]) => `  ${name}: ${result}`),
];
const EXIT = '##[error]Process completed with exit code 1.';
const RATES = 'Error: rates.csv has two rows for Norway';
const LINKS = 'Error: guide.md links to a heading that is gone';
const BLIP = 'npm error code ECONNRESET';
const MATCHED = "##[error]old/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.";

/** Each step is its name, its first and last second, and its conclusion. They are numbered from 2. */
async function listedAs(log, ...steps) {
  const github = await startGitHub();
  const listed = [['Set up job', 0, 1], ...steps].map(([name, from, to, conclusion = 'success']) => [
    name,
    conclusion,
    { started_at: timeAt(from), completed_at: timeAt(to) },
  ]);
  return toldBy(await triggered(github, github.addRun([{ name: 'ci', log, steps: listed }]), { comment: 'never' }));
}
const saved = async (log) => toldBy(await triaged({ logs: [log] }));
const toldBy = ({ causes }) =>
  causes.map(({ headline, nextStep, logUrl }) => [headline.text, nextStep.command, logUrl?.split('#')[1]]).sort();

test('of three parallel steps, the two that fail are causes, and the one that passes is none', async () => {
  const log = logOf(
    [5, run('make types'), run('make lint'), run('make check'), waiting()],
    [7, MATCHED],
    [10, RATES, EXIT],
    [15, LINKS, EXIT],
    [20, 'done', waited({ Rates: 'Failed', Types: 'Succeeded', Links: 'Failed' })],
  );
  const steps = [
    ['Rates', 5, 10, 'failure'],
    ['Types', 5, 20],
    ['Links', 5, 15, 'failure'],
    ['Parallel group', 5, 20, 'failure'],
  ];
  expect(await listedAs(log, ...steps)).toEqual([
    [LINKS, null, 'step:4:1'],
    [RATES, null, 'step:2:1'],
  ]);
  expect(await saved(log)).toEqual([
    [LINKS, null, undefined],
    [RATES, null, undefined],
  ]);
});

test.each([
  ['a wait for all', 'Join', [waiting('all '), waited({ Links: 'Failed' }, 'all ')]],
  ['the implicit wait', 'Wait for all background steps', []],
])('a background step that fails after the foreground one is a cause too, with %s', async (_, wait, lines) => {
  const log = logOf(
    [5, run('make lint'), run('make check')],
    [9, RATES, EXIT, lines[0] ?? []],
    [20, LINKS, EXIT, lines.slice(1)],
  );
  expect(
    await listedAs(log, ['Links', 5, 20, 'failure'], ['Run make check', 5, 9, 'failure'], [wait, 9, 20, 'failure']),
  ).toEqual([
    [LINKS, null, 'step:2:1'],
    [RATES, null, 'step:3:1'],
  ]);
});

test('a tolerated parallel step is no cause, and a silent one beside it is named', async () => {
  const log = logOf(
    [5, run('npm ci'), run('make check'), waiting()],
    [9, EXIT],
    [20, BLIP, EXIT, waited({ Warm: 'Succeeded', Rates: 'Failed' })],
  );
  expect(await listedAs(log, ['Warm', 5, 20], ['Rates', 5, 9, 'failure'], ['Join', 5, 20, 'failure'])).toEqual([
    ['The step "Rates" exited with code 1', null, 'step:3:1'],
  ]);
});

test('a step after a parallel group keeps its command and its line', async () => {
  const log = logOf(
    [5, run('make a'), run('make b'), waiting()],
    [9, waited({ A: 'Succeeded', B: 'Succeeded' }), run('make check'), RATES, EXIT],
  );
  const steps = [
    ['A', 5, 9],
    ['B', 5, 8],
    ['Parallel group', 5, 9],
    ['Rates', 9, 9, 'failure'],
  ];
  expect(await listedAs(log, ...steps)).toEqual([[RATES, 'make check', 'step:5:5']]);
  expect(await saved(log)).toEqual([[RATES, 'make check', undefined]]);
});

test('a background server that is cancelled is no cause', async () => {
  const log = logOf(
    [5, run('npm start'), run('make check')],
    [9, RATES, EXIT, 'Cancelling background step(s): Server'],
    [12, '##[error]The operation was canceled.', 'Finished cancelling background step(s).', '  Server: Canceled'],
  );
  expect(await listedAs(log, ['Server', 5, 12, 'cancelled'], ['Rates', 5, 9, 'failure'], ['Stop', 9, 12])).toEqual([
    [RATES, null, 'step:3:1'],
  ]);
  expect(await saved(log)).toEqual([[RATES, null, undefined]]);
});

test('a failure that an outer composite action tolerates is no cause, though a witness learns of it', async () => {
  const warm = inner(
    'warm',
    'failure',
    'success',
    uses('./.github/actions/warm'),
    inner('warm.get', 'failure', 'failure', run('npm ci'), BLIP, EXIT),
  );
  const check = [
    inner('check', 'failure', 'failure', run('make check'), RATES, EXIT),
    inner('tell', 'skipped', 'skipped'),
  ];
  const log = logOf([5, uses('./.github/actions/all'), warm], [9, check]);
  expect(await listedAs(log, ['All', 5, 9, 'failure'])).toEqual([[RATES, 'make check', 'step:2:24']]);
  expect(JSON.stringify(await triaged({ logs: [log] }))).not.toMatch(/ECONNRESET|(?:start|end)-action/);

  const { outcome, steps } = await readLog([logOf([5, uses('./.github/actions/all'), warm])]);
  expect([outcome, steps.find(({ script }) => script === 'npm ci').failed]).toEqual(['passed', true]);
});

test.each([
  [
    'before',
    [
      [5, run('npm ci'), BLIP, EXIT],
      [9, run('make check'), RATES, EXIT],
    ],
    [
      ['Warm', 5, 9],
      ['Rates', 9, 9, 'failure'],
    ],
    3,
  ],
  [
    'after',
    [
      [5, run('make check'), RATES, EXIT],
      [9, run('npx tsc'), MATCHED, EXIT],
    ],
    [
      ['Rates', 5, 9, 'failure'],
      ['Types', 9, 9],
    ],
    2,
  ],
  [
    'in the same second as',
    [[5, run('make check'), RATES, EXIT, run('npx tsc'), MATCHED, EXIT]],
    [
      ['Rates', 5, 5, 'failure'],
      ['Types', 5, 5],
    ],
    2,
  ],
])('a tolerated step %s the real failure is no cause', async (_, parts, steps, number) => {
  expect(await listedAs(logOf(...parts), ...steps)).toEqual([[RATES, 'make check', `step:${number}:5`]]);
});

test('a tolerated step is the cause when a later one only fails the job for it', async () => {
  const log = logOf([5, run('make check'), RATES, EXIT], [9, run('exit 1'), EXIT]);
  expect(await listedAs(log, ['Rates', 5, 9], ['Verdict', 9, 9, 'failure'])).toEqual([
    [RATES, 'make check', undefined],
  ]);
});

test('a step that fails before its header is not taken for the one above it', async () => {
  const error = "Can't find 'action.yml' under '.github/actions/setup'.";
  const log = logOf([5, run('make check'), 'fine'], [9, `##[error]${error}`]);
  expect(await listedAs(log, ['Rates', 5, 9], ['Set up', 9, 9, 'failure'])).toEqual([[error, null, 'step:3:1']]);
});

test("in a saved log, a problem matcher's mark in a script with no exit code is no cause", async () => {
  const log = logOf([5, run('npx tsc || true'), MATCHED], [9, run('make check'), RATES, EXIT]);
  expect(await saved(log)).toEqual([[RATES, 'make check', undefined]]);
});

test.each([
  ['a plain error', [run('make lint'), LINKS, EXIT], [[LINKS, 'make lint', 'step:3:5']]],
  [
    'silence',
    [run('make lint'), EXIT],
    [['make lint exited with code 1 and printed no error', 'make lint', 'step:3:5']],
  ],
  [
    'an upload that finds nothing',
    [uses('acme/keep@v1'), '##[error]No files were found with the provided path: out'],
    [],
  ],
  ['a script that lacks its input', [run('make html'), 'cat: out/cover.txt: No such file or directory', EXIT], []],
])('a second failed step that ends in %s', async (_, lines, more) => {
  const log = logOf([5, run('make check'), RATES, EXIT], [9, lines]);
  expect(await listedAs(log, ['Rates', 5, 9, 'failure'], ['Next', 9, 9, 'failure'])).toEqual(
    [[RATES, 'make check', 'step:2:5'], ...more].sort(),
  );
});
