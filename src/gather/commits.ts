import type { Change } from '../diff/change.js';
import { DiffParser } from '../diff/unified.js';
import { forEachLine } from '../text/lines.js';
import { TextStream } from '../text/text-stream.js';
import { gitOutput, PLAIN_DIFF } from './git.js';

export interface Commit {
  sha: string;
  message: string;
  change: Change;
}

/** The title that its pull request had. A merge's own subject names only a branch, and the title comes after it. */
export function titleOf({ message }: Pick<Commit, 'message'>): string {
  const [first = '', second] = message.split('\n').filter(Boolean);
  return first.startsWith('Merge ') ? (second ?? first) : first;
}

// No line of a diff starts with either.
const OPENS = '\x01';
const CLOSES = '\x02';

/** The last `count` first-parent commits, oldest first, from one run of git. Returns git's complaint, if it has one. */
export async function forEachCommit(
  cwd: string,
  count: number,
  onCommit: (commit: Commit) => void,
): Promise<string | null> {
  const log = [
    'log',
    '--first-parent',
    '-m',
    '--patch',
    '--reverse',
    '--no-show-signature',
    `--max-count=${count}`,
    '--format=%x01%H%n%B%n%x02',
  ];
  const text = new TextStream(gitOutput([...log, ...PLAIN_DIFF, 'HEAD', '--'], cwd), 'plain', Infinity);
  let current: { sha: string; message: string; diff: DiffParser | null } | null = null;
  const finish = (): void => {
    const files = current?.diff?.files ?? [];
    if (current) onCommit({ sha: current.sha, message: current.message, change: { files, totalFiles: files.length } });
  };
  await forEachLine(text, (line) => {
    if (line.startsWith(OPENS)) {
      finish();
      current = { sha: line.slice(1), message: '', diff: null };
    } else if (current?.diff) current.diff.push(line);
    else if (current && line === CLOSES) current.diff = new DiffParser();
    else if (current) current.message += `${line}\n`;
  });
  finish();
  return text.problem?.detail ?? null;
}
