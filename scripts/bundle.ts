import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { build } from 'esbuild';

const NCC = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const NCC_FLAGS = ['--transpile-only', '--no-cache', '--quiet', '--target', 'es2022', '--license', 'licenses.txt'];

async function bundle(entry: string, out: string): Promise<void> {
  rmSync(out, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [NCC, 'build', entry, '--out', out, ...NCC_FLAGS]);
  // ncc would minify only the entry. The chunks are most of what is committed, and of what Node must parse.
  await build({
    entryPoints: [`${out}/*.js`],
    outdir: out,
    allowOverwrite: true,
    minify: true,
    tsconfigRaw: {},
    logLevel: 'error',
  });
}

const folder = process.argv[2] ?? 'dist';
await Promise.all(['action', 'cli'].map((name) => bundle(`src/${name}/main.ts`, `${folder}/${name}`)));
