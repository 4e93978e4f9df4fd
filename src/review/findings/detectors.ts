import type { ChangedFile } from '../../diff/change.js';
import { ACCESS } from './access/access.js';
import { SENSITIVE_CODE } from './access/sensitive-code.js';
import { ANNOUNCED_BREAK } from './api/announced.js';
import { REMOVED_EXPORT } from './api/exports.js';
import { REMOVED_OPTION } from './api/options.js';
import { REMOVED_ROUTE } from './api/routes.js';
import type { Area } from './areas.js';
import { GATES } from './checks/gates.js';
import { TESTS } from './checks/tests.js';
import { DATA } from './data/migrations.js';
import { DEPENDENCIES } from './dependencies.js';
import { DEPLOYMENT } from './deployment.js';
import type { Detector } from './detector.js';
import { Edit, type Scanner, scannerOf } from './edit.js';
import { LEFTOVERS } from './leftovers.js';
import { WholeChange } from './whole-change.js';
import { WORKFLOW_SECURITY } from './workflows/security.js';

/** Among findings with the same floor, those of an earlier detector are shown first. */
export const DETECTORS: readonly Detector[] = [
  ...DATA,
  ...ACCESS,
  ...WORKFLOW_SECURITY,
  REMOVED_ROUTE,
  REMOVED_OPTION,
  REMOVED_EXPORT,
  ANNOUNCED_BREAK,
  ...LEFTOVERS,
  ...GATES,
  ...TESTS,
  ...SENSITIVE_CODE,
  ...DEPENDENCIES,
  DEPLOYMENT,
];

const scanners = new Map<Area, Scanner>();

/** Built on first use, since most changes touch few areas. */
function scannerFor(area: Area): Scanner {
  const scanner = scanners.get(area) ?? scannerOf(DETECTORS.flatMap(({ scans }) => scans?.[area] ?? []));
  scanners.set(area, scanner);
  return scanner;
}

export function wholeChangeOf(files: readonly ChangedFile[], title: string): WholeChange {
  return new WholeChange(
    files.map((file) => new Edit(file, scannerFor)),
    title.slice(0, 300),
  );
}
