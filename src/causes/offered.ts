import type { Failure, Offer } from '../failure/failure.js';
import { isSameTest } from '../failure/identity.js';
import { folderBefore } from '../failure/same-file.js';
import type { Cause, Suspect } from '../result/result.js';
import { inFolder } from '../shell/composed.js';

/** The files of the cause's patch, and of the change, from the repository's root. */
type Files = Record<'patched' | 'changed', readonly string[]>;

/** The command that a cause offers. Where it runs one test, that is the test which the cause names first, if it can be. */
export function offeredFor(
  failures: readonly Failure[],
  named: Failure['test'] | undefined,
  suspects: readonly Suspect[],
  files: Files,
): Cause['facts']['offer'] {
  const offering = failures.filter(({ clues }) => clues?.offer);
  const chosen = offering.find(({ test }) => test && named && isSameTest(test, named)) ?? offering[0];
  const offer = chosen?.clues?.offer;
  if (!offer) return undefined;
  const folders = offer.folder === null ? foldersFromChange(offer, suspects, files) : [offer.folder];
  const command = folders[0] ? inFolder(folders[0], offer.command) : offer.command;
  const does = offer.does === 'fix' && folders.length > 1 ? 'fix-part' : offer.does;
  return command ? { does, command } : undefined;
}

/** A log does not show a step's `working-directory`, but the change knows where the files are. The likeliest comes first. */
function foldersFromChange(
  { printedPaths, manifest, does }: Offer,
  suspects: readonly Suspect[],
  { patched, changed }: Files,
): string[] {
  const mends = does === 'fix' || does === 'fix-part';
  const isPlaced = patched.some((path) => printedPaths.some((end) => `/${path}`.endsWith(`/${end}`)));
  const paths = isPlaced ? patched : [...suspects.map(({ path }) => path), ...(mends ? changed : [])];
  // A test's bare file name ends too many paths to prove anything, but a file that needs mending was most likely changed.
  const endings = manifest ? [manifest] : printedPaths.filter((path) => mends || path.includes('/'));
  if ([...printedPaths, manifest].some((printed) => printed && paths.includes(printed))) return [];
  const folders = endings.map((ending) => [...new Set(paths.flatMap((path) => folderBefore(path, ending) ?? []))]);
  const likely = folders.find((some) => some.length > 0) ?? [];
  // The members of a workspace share the lockfile at its root.
  return manifest && manifest !== 'go.mod' ? likely.filter((folder) => !/^(?:packages|crates)\//.test(folder)) : likely;
}
