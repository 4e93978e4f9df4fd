import { realpathSync } from 'node:fs';
import { join } from 'node:path';

/** Where a file of the package is on this machine. The command is often a link to `dist/cli/index.js` in it. */
export function inPackage(path: string): string {
  return join(realpathSync(process.argv[1] ?? '.'), '../../..', path);
}

export const SKILL = 'skills/system1-triage/SKILL.md';
