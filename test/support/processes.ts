import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { entryPoints } from './entry-points.js';
import { folderWith } from './folders.js';

export { folderWith };

export const bundled = (entry) => resolve(process.env.TRIAGE_BUNDLE, entry, 'index.js');

/** A new folder with the bundle as its dist/, and these files and folders of the repository. */
export function releasedCopy(...files) {
  const folder = folderWith();
  for (const name of files) cpSync(name, join(folder, name), { recursive: true });
  cpSync(process.env.TRIAGE_BUNDLE, join(folder, 'dist'), { recursive: true });
  return folder;
}

/** Of this process's environment it gets only the PATH. */
export async function runProgram(program, args, { cwd = '.', env = {}, input = '' }) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

/** The bundles, each as a process of its own. Where a test is not about the process, in-process.ts is far quicker. */
export const { cli, cliResult, action, afterRun, insideRun } = entryPoints(
  (entry, args, { file = bundled(entry), ...options }) => runProgram(process.execPath, [file, ...args], options),
);

/** What the command line shows on a real terminal. A test that calls it needs the tag `terminal`. */
export async function onTerminal(args, env = {}, cwd = '.') {
  const command = [process.execPath, bundled('cli'), ...args].map((word) => `'${word}'`).join(' ');
  const options = { cwd, env: { PATH: process.env.PATH, ...env } };
  return (await promisify(execFile)('script', ['-qec', command, '/dev/null'], options)).stdout;
}
