import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { changes } from './changes.js';
import { github } from './github.js';
import { growth } from './growth.js';
import { health } from './health.js';
import { logs } from './logs.js';
import type { Benchmark } from './measure.js';
import { reports } from './reports.js';

const BENCHMARKS: Record<string, Benchmark> = { reports, logs, changes, growth, github, health };

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores. It measures dist/, so bundle first.`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark) throw new Error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join('|')}]...`);
  const scratch = mkdtempSync(join(tmpdir(), 'triage-bench-'));
  try {
    for (const { name: figure, value, atMost } of await benchmark(scratch)) {
      const missed = atMost !== undefined && !(value <= atMost);
      const target = atMost === undefined ? '' : `${missed ? 'OVER' : 'within'} ${atMost}`;
      console.log(`${figure.padEnd(66)}${value.toFixed(value < 20 ? 2 : 0).padStart(7)}  ${target}`);
      if (missed) process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
