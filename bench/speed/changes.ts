import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { writePieces } from './inputs.js';
import { type Benchmark, baseline, CLI, inTurn, mustSay } from './measure.js';

const codeLine = (n: number): string =>
  `  const total${n} = await orders.sumFor(customer, { since: ${n}, currency: 'EUR' });`;

function fileDiff(n: number): string {
  const path = n % 4 === 0 ? `test/area${n % 50}/module${n}.test.ts` : `src/area${n % 50}/module${n}.ts`;
  const lines = Array.from({ length: 96 }, (_, at) => `${' +-+'[at % 4]}${codeLine(n + at)}\n`);
  return `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1,48 +1,72 @@\n${lines.join('')}`;
}

/** Each commit rewrites part of five files of 300 lines. */
function writeHistory(folder: string, commits: number): void {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const file = (commit: number, at: number): string => {
    const lines = Array.from({ length: 300 }, (_, line) => codeLine(line % 10 === commit % 7 ? commit : line));
    return `M 644 inline src/module${(commit * 5 + at) % 200}.ts\n${data(lines.join('\n'))}`;
  };
  const commit = (n: number): string =>
    `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1_700_000_000 + n} +0000\n${data(n % 5 ? `Add ${n}` : `Fix ${n}`)}${[0, 1, 2, 3, 4].map((at) => file(n, at)).join('')}`;
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', folder]);
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: folder,
    input: Array.from({ length: commits }, (_, n) => commit(n)).join(''),
  });
}

export const changes: Benchmark = async (scratch) => {
  const diff = writePieces(join(scratch, 'huge.diff'), 3_000, fileDiff);
  const { bare, ours } = await inTurn(scratch, 5, {
    bare: { args: [baseline('count-lines'), diff] },
    ours: { args: [CLI, '--diff', diff] },
  });
  mustSay(ours, 'Risk: high');
  writeHistory(join(scratch, 'repository'), 1_000);
  const { calibrate } = await inTurn(scratch, 1, {
    calibrate: { args: [CLI, 'calibrate'], cwd: join(scratch, 'repository') },
  });
  mustSay(calibrate, '1,000 commits');
  return [
    { name: '3,000-file, 300,000-line diff, times a bare line count', value: ours.seconds / bare.seconds, atMost: 10 },
    { name: '3,000-file, 300,000-line diff, MiB', value: ours.mib, atMost: 200 },
    { name: 'calibrate on 1,000 commits, seconds', value: calibrate.seconds, atMost: 30 },
  ];
};
