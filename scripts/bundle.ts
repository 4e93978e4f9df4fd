import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const folder = process.argv[2] ?? 'dist';

await Promise.all(
  ['action', 'cli'].map((entry) => {
    const out = `${folder}/${entry}`;
    rmSync(out, { recursive: true, force: true });
    const flags = [
      '--minify',
      '--transpile-only',
      '--no-cache',
      '--quiet',
      '--target',
      'es2022',
      '--license',
      'licenses.txt',
    ];
    return promisify(execFile)(process.execPath, [ncc, 'build', `src/${entry}/main.ts`, '--out', out, ...flags]);
  }),
);
