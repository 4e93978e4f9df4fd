import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import type { FittedTable } from './table.js';

/** In order: each table is fitted on what the ones before it produce, so each is fitted in a fresh process. */
const TABLES: Record<string, { path: string; fit(data: string): Promise<FittedTable> }> = {
  lines: {
    path: 'src/failure/line-model/weights/lines.json',
    fit: async (data) => (await import('./lines.js')).fitLines(data),
  },
  headline: {
    path: 'src/logs/weights/headline.json',
    fit: async (data) => (await import('./headline.js')).fitHeadline(data),
  },
  kind: { path: 'src/engine/weights/kind.json', fit: async (data) => (await import('./kind.js')).fitKind(data) },
  suspects: {
    path: 'src/causes/suspects/weights/suspects.json',
    fit: async (data) => (await import('./suspects.js')).fitSuspects(data),
  },
  risk: { path: 'src/engine/weights/risk.json', fit: async (data) => (await import('./risk.js')).fitRisk(data) },
  clarity: {
    path: 'src/engine/weights/clarity.json',
    fit: async (data) => (await import('./clarity.js')).fitClarity(data),
  },
};

const [data = '../shared/data', only] = process.argv.slice(2);
const table = only === undefined ? undefined : TABLES[only];

if (!existsSync(data) || (only !== undefined && !table)) {
  console.error(`Usage: npm run fit -- DATA_FOLDER [${Object.keys(TABLES).join('|')}]`);
  process.exitCode = 2;
} else if (table) {
  const fitted = await table.fit(data);
  writeFileSync(table.path, `${JSON.stringify(fitted, null, 2)}\n`);
  console.log(`${table.path}\n${JSON.stringify(fitted.unseenProjects, null, 2)}`);
} else {
  for (const name of Object.keys(TABLES)) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1] ?? '', data, name], { stdio: 'inherit' });
  }
}
