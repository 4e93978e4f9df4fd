import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { MiB } from '../../src/text/bytes.js';

export const CLI = resolve('dist/cli/index.js');
export const baseline = (name: string): string => resolve('bench/speed/baselines', `${name}.mjs`);

export interface Run {
  /** Node's arguments. */
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
}

export interface Measured {
  seconds: number;
  mib: number;
  stdout: string;
}

/** One line of the report. */
export interface Figure {
  name: string;
  value: number;
  atMost?: number;
}

export type Benchmark = (scratch: string) => Promise<Figure[]>;

/** Times whole processes in turn, so that a slow moment of the machine falls on all alike, and keeps each one's median. */
export async function inTurn<Name extends string>(
  scratch: string,
  rounds: number,
  runs: Record<Name, Run>,
): Promise<Record<Name, Measured>> {
  const all = Object.entries<Run>(runs).map(([name, run]) => ({ name, run, results: [] as Measured[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { run, results } of all) results.push(await measure(run, join(scratch, 'peak')));
  }
  const medians = all.map(({ name, results }) => {
    const median = results.sort((a, b) => a.seconds - b.seconds)[results.length >> 1];
    return [name, { ...median, mib: Math.max(...results.map(({ mib }) => mib)) }];
  });
  return Object.fromEntries(medians);
}

async function measure({ args, cwd, env }: Run, peakFile: string): Promise<Measured> {
  rmSync(peakFile, { force: true });
  const started = performance.now();
  const child = spawn(process.execPath, ['--require', resolve('bench/speed/peak.cjs'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, PEAK_FILE: peakFile, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  const seconds = (performance.now() - started) / 1000;
  if (code !== 0) throw new Error(`node ${args.join(' ')} exited with ${code}`);
  return { seconds, mib: Number(readFileSync(peakFile, 'utf8')) / MiB, stdout };
}

/** A fast wrong answer is no result. */
export function mustSay({ stdout }: Measured, expected: string): void {
  if (!stdout.includes(expected)) throw new Error(`Expected "${expected}" in:\n${stdout.slice(0, 2000)}`);
}
