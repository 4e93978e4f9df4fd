import { sumOf } from '../../base/collections.js';
import type { ChangedFile } from '../../diff/change.js';
import { type FileRole, roleOf } from '../../text/paths.js';
import type { ChangeState, RoleCounts } from './questions.js';

type Counted = Pick<ChangedFile, 'path' | 'status' | 'added' | 'deleted'>;

/** The size of a change, by the role of its files. */
export function changeStateOf(files: readonly Counted[] | null): ChangeState {
  if (!files) return { version: 1, change: null };
  const none = (): RoleCounts => ({ files: 0, added: 0, deleted: 0 });
  const roles: Record<FileRole, RoleCounts> = {
    source: none(),
    test: none(),
    config: none(),
    docs: none(),
    lock: none(),
    generated: none(),
    asset: none(),
  };
  let newSourceLines = 0;
  for (const { path, status, added, deleted } of files) {
    if (added + deleted === 0) continue;
    const role = roleOf(path);
    roles[role].files++;
    roles[role].added += added;
    roles[role].deleted += deleted;
    if (role === 'source' && status === 'added') newSourceLines += added;
  }
  return { version: 1, change: { ...roles, newSourceLines } };
}

/** Added and removed lines that say more, and sooner, than a description would. */
const FEW_LINES = 10;

/** A few lines, or only documentation, lock files and the like. Its description is never worth a comment of its own. */
export function isSlight({ change }: ChangeState): boolean {
  if (!change) return false;
  const { source, test, config } = change;
  return sumOf([source, test, config], ({ added, deleted }) => added + deleted) <= FEW_LINES;
}
