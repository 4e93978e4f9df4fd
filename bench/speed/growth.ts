import { join } from 'node:path';
import { writeFailedTests, writePieces } from './inputs.js';
import { type Benchmark, CLI, type Figure, inTurn, mustSay } from './measure.js';

/** Inputs of a shape on which a careless search takes the square of their size, each beside a plain twin as large. */

const FILES = 3_000;
const SUITE: [string, string] = ['<testsuite name="shop">\n', '</testsuite>\n'];

/** `a` to `z`, then `ba` and so on, since digits are no part of a word. */
const lettersOf = (n: number): string =>
  (n >= 26 ? lettersOf(Math.floor(n / 26)) : '') + String.fromCharCode(97 + (n % 26));

function fileDiff(path: string, n: number, runs = 1): string {
  const run = (at: number): string => {
    const call = `orders.${lettersOf(n * 7 + at)}Total(customer`;
    return `   const sum${at} = 0;\n-  await ${call});\n+  await ${call}, ${n});\n+  log(sum${at});\n`;
  };
  const lines = Array.from({ length: runs }, (_, at) => run(at)).join('');
  return `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1,${2 * runs} +1,${3 * runs} @@ function bill() {\n${lines}`;
}

function failedCase(name: string, message: string, paths: readonly string[]): string {
  const frames = paths.map((path) => `\n    at bill (${path}:2:3)`).join('');
  return `<testcase name="${name}"><failure message="${message}">${message}${frames}</failure></testcase>\n`;
}

type Write = (name: string, count: number, piece: (n: number) => string, around?: [string, string]) => string;

interface Shape {
  name: string;
  /** What both runs must report. */
  says: string;
  atMost: number;
  /** The CLI's arguments, for the awkward input or for its twin. */
  inputs(write: Write, isAwkward: boolean): string[];
}

const modulePath = (n: number): string => `src/area${n}/module${n}.js`;

const SHAPES: readonly Shape[] = [
  {
    name: '3,000 files named index.js, 2,000 failures, times other names',
    says: '2,000 failed',
    atMost: 2,
    inputs(write, isAwkward) {
      const path = (n: number): string => (isAwkward ? `src/area${n}/index.js` : modulePath(n));
      const failed = (n: number): string => failedCase(`bills ${n}`, `Error: no rate ${n}`, [`/opt/ci/${path(n)}`]);
      return [
        '--diff',
        write('diff', FILES, (n) => fileDiff(path(n), n)),
        '--reports',
        write('xml', 2_000, failed, SUITE),
      ];
    },
  },
  {
    name: 'one cause of 1,000 tests in 3,000 changed files, times in 3',
    says: '1,000 tests',
    atMost: 2,
    inputs(write, isAwkward) {
      const frames = (n: number): string[] => [0, 1, 2].map((at) => modulePath(isAwkward ? 3 * n + at : at));
      const failed = (n: number): string => failedCase(`bills ${n}`, 'Error: no rate', ['src/tax.js', ...frames(n)]);
      return [
        '--diff',
        write('diff', FILES, (n) => fileDiff(modulePath(n), n)),
        '--reports',
        write('xml', 1_000, failed, SUITE),
      ];
    },
  },
  {
    name: '500 test names that end in [asyncio], times plain names',
    says: '500 tests',
    atMost: 2,
    inputs(write, isAwkward) {
      const ending = isAwkward ? '[asyncio]' : '';
      const failed = (n: number): string => failedCase(`test_order_${n}${ending}`, "KeyError: 'rate'", []);
      const report = write('xml', 500, failed, SUITE);
      return ['--logs', writeFailedTests(`${report}.log`, 500, ending), '--reports', report];
    },
  },
  {
    name: '2,000 failures and a 300,000-line diff, times only reading them',
    says: '2,000 failed',
    atMost: 5,
    inputs(write, isAwkward) {
      const failed = (n: number): string =>
        failedCase(`${lettersOf(n)} bills`, `TypeError: orders.${lettersOf(n * 9)}Total is not a function`, [
          modulePath(n),
        ]);
      const diff = write('diff', FILES, (n) => fileDiff(modulePath(n), n, 25));
      return [
        '--diff',
        diff,
        '--reports',
        write('xml', 2_000, failed, SUITE),
        ...(isAwkward ? [] : ['--assess', 'risk']),
      ];
    },
  },
  {
    name: '256 legs with the same 50 failures and a diff, times no diff',
    says: '50 tests',
    atMost: 2,
    inputs(write, isAwkward) {
      const failed = (n: number): string => failedCase(`${lettersOf(n)} bills`, 'Error: no total', [modulePath(0)]);
      const legs = Array.from({ length: 256 }, (_, leg) =>
        write(`${leg}.xml`, 50, failed, [`<testsuite name="shop" time="${leg}">\n`, SUITE[1]]),
      );
      const diff = write('diff', 30, (n) => fileDiff(modulePath(n), n, 25));
      return [...legs.flatMap((leg) => ['--reports', leg]), ...(isAwkward ? ['--diff', diff] : [])];
    },
  },
];

export const growth: Benchmark = async (scratch) => {
  const figures: Figure[] = [];
  for (const { name, says, atMost, inputs } of SHAPES) {
    const runOf = (isAwkward: boolean) => {
      const write: Write = (file, ...rest) =>
        writePieces(join(scratch, `${isAwkward ? 'awkward' : 'plain'}.${file}`), ...rest);
      return { args: [CLI, ...inputs(write, isAwkward)] };
    };
    const { plain, awkward } = await inTurn(scratch, 5, { plain: runOf(false), awkward: runOf(true) });
    for (const measured of [plain, awkward]) mustSay(measured, says);
    figures.push({ name, value: awkward.seconds / plain.seconds, atMost });
  }
  return figures;
};
