import { sha256 } from '../src/base/hash.js';

/** The sets of logs, by folder name, that keep back one project in so many. The older sets were read whole. */
const ONE_PROJECT_IN = new Map([
  ['actions-recent', 3],
  ['actions-more', 3],
  ['actions-2026', 2],
]);

/**
 * Whether a project's logs are kept for one final score, and so are never read, fitted on or tuned against.
 * It goes by the name alone, so adding logs moves no project from one side to the other.
 */
export function isHeldBack(set: string, project: string): boolean {
  const hash = Number.parseInt(sha256(project.toLowerCase()).slice(0, 8), 16);
  const oneIn = ONE_PROJECT_IN.get(set);
  return oneIn !== undefined && hash % oneIn === 0;
}
