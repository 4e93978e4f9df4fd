import { type FilePatch, reversed } from '../../failure/patch.js';
import type { PrintedFile } from './forms.js';

const PIPE = /^(?:-|\/dev\/(?:fd\/\d+|stdin)|\/proc\/\w+\/fd\/\d+|<?std(?:in|out)>?)$/i;
const TEMPORARY = /(?:^|\/)[._]?te?mp(?:[./_-]|$)|\/var\/folders\/|\.te?mp(?:\/|$)/i;
/** The marks that tools put on a path for the file as it is, and as it should be: a first folder, or an ending. */
const AS_IT_IS = /^(?:a|old|orig|original|current|before)\/|[.:](?:orig|original|old|bak|before)(?=\/|$)/;
const AS_IT_SHOULD_BE = /^(?:b|new|fixed|tidy|formatted|after)\/|[.:](?:new|fixed|formatted|after)(?=\/|$)/;

type Directed = Pick<FilePatch, 'path' | 'hunks' | 'isDirected'>;

/**
 * Which file a diff of two paths is about, with the hunks that lead from that file to its fix.
 * `readsCommit` says that the step takes text from git, so a pipe may hold the old text and not the new.
 */
export function directed({ before, after, hunks }: PrintedFile, readsCommit: boolean): Directed | null {
  const facing = (path: string, isForward: boolean, isDirected = true): Directed => ({
    path,
    hunks: isForward ? hunks : hunks.map(reversed),
    isDirected,
  });
  if (before.path === after.path) return facing(after.path, true);
  for (const [old, wanted] of [
    [before.path, after.path],
    [after.path, before.path],
  ] as const) {
    const path = [old, old.replace(AS_IT_IS, '')].find((each) =>
      [wanted, wanted.replace(AS_IT_SHOULD_BE, '')].includes(each),
    );
    if (path) return facing(path, old === before.path);
  }

  const [own, ...more] = [before, after].filter(({ path }) => !PIPE.test(path) && !TEMPORARY.test(path));
  if (!own || more.length > 0) return null;
  if (PIPE.test((own === before ? after : before).path)) return facing(own.path, own === before, !readsCommit);
  // A temporary file may be the tool's output, or a copy made before the tool ran. The output is the later of the two.
  const [first = '', second = ''] = [before.time, after.time];
  return facing(own.path, first <= second, !readsCommit && first !== second && first > '1971' && second > '1971');
}
