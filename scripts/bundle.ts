import { execFile } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

const NCC = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const NCC_FLAGS = ['--transpile-only', '--no-cache', '--quiet', '--target', 'es2022', '--license', 'licenses.txt'];

/** One unminified file for each entry, so that whoever gives the Action a token can read and diff what it runs. */
async function bundle(entry: string, out: string): Promise<void> {
  rmSync(out, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [NCC, 'build', entry, '--out', out, ...NCC_FLAGS]);
  const scripts = readdirSync(out).filter((name) => name.endsWith('.js'));
  if (scripts.length > 1)
    throw new Error(`${entry} was split into ${scripts.join(', ')}. Mark each import() as eager.`);
}

const folder = process.argv[2] ?? 'dist';
await Promise.all(['action', 'cli'].map((name) => bundle(`src/${name}/main.ts`, `${folder}/${name}`)));
