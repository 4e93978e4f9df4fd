import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Bundles the source as it is now, far from node_modules. `TRIAGE_BUNDLE` names a bundle to use instead. */
export default function setup() {
  const scratch = mkdtempSync(join(tmpdir(), 'triage-tests-'));
  process.env.TRIAGE_SCRATCH = scratch;
  if (!process.env.TRIAGE_BUNDLE) {
    process.env.TRIAGE_BUNDLE = join(scratch, 'dist');
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', process.env.TRIAGE_BUNDLE]);
  }
  return () => rmSync(scratch, { recursive: true, force: true });
}
