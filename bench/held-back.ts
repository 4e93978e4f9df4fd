import { sha256 } from '../src/base/hash.js';

/** The sets of logs, by folder name, that keep a third of their projects back. The older sets were read whole. */
const SETS_WITH_A_HELD_BACK_THIRD = ['actions-recent', 'actions-more'];

/**
 * Whether a project's logs are kept for one final score, and so are never read, fitted on or tuned against.
 * It goes by the name alone, so adding logs moves no project from one side to the other.
 */
export function isHeldBack(set: string, project: string): boolean {
  const hash = Number.parseInt(sha256(project.toLowerCase()).slice(0, 8), 16);
  return SETS_WITH_A_HELD_BACK_THIRD.includes(set) && hash % 3 === 0;
}
