import type { Failure, Offer } from '../failure/failure.js';
import { isSameTest } from '../failure/identity.js';
import { folderBefore } from '../failure/same-file.js';
import type { Cause, Suspect } from '../result/result.js';
import { inFolder } from '../shell/composed.js';

/** The command that a cause offers. Where it runs one test, that is the test which the cause names first, if it can be. */
export function offeredFor(
  failures: readonly Failure[],
  named: Failure['test'] | undefined,
  suspects: readonly Suspect[],
): Cause['facts']['offer'] {
  const offering = failures.filter(({ clues }) => clues?.offer);
  const chosen = offering.find(({ test }) => test && named && isSameTest(test, named)) ?? offering[0];
  const offer = chosen?.clues?.offer;
  if (!offer) return undefined;
  const folder = offer.folder ?? folderFromChange(offer, suspects);
  const command = folder ? inFolder(folder, offer.command) : offer.command;
  return command ? { does: offer.does, command } : undefined;
}

/** A log does not show a step's `working-directory`, but the change knows where the files that the tool named are. */
function folderFromChange({ printedPaths }: Offer, suspects: readonly Suspect[]): string | null {
  const paths = suspects.map(({ path }) => path);
  if (printedPaths.some((printed) => paths.includes(printed))) return null;
  // A bare file name ends too many paths to prove anything.
  for (const printed of printedPaths.filter((path) => path.includes('/'))) {
    const folder = paths.map((path) => folderBefore(path, printed)).find(Boolean);
    if (folder) return folder;
  }
  return null;
}
