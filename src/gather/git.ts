import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { gap } from '../result/notice.js';
import { messageOf, quoted } from '../text/words.js';
import { takeDiff } from './intake.js';
import type { FromFiles } from './local-files.js';

/** The same diff whatever the user's git configuration says, and with none of its helper programs run. */
export const PLAIN_DIFF = [
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--find-renames',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

/** Streams git's output, and throws git's own first line of complaint if it fails. */
export async function* gitOutput(args: readonly string[], cwd: string, input = ''): AsyncGenerator<Buffer> {
  const git = spawn('git', ['-c', 'core.fsmonitor=false', ...args], { cwd });
  // git may stop reading once it has a complaint, which is the thing to report.
  git.stdin.on('error', () => {}).end(input);
  let complaint = '';
  git.stderr.on('data', (text) => {
    complaint ||= String(text).split('\n', 1)[0] ?? '';
  });
  const closed = once(git, 'close').catch(() => [null]);
  try {
    yield* git.stdout;
    const [code] = await closed;
    if (code !== 0) throw new Error(complaint || (git.pid ? `git exited with ${code}` : 'git is not installed'));
  } finally {
    git.kill();
  }
}

export async function gitText(args: readonly string[], cwd: string, input?: string): Promise<Outcome<string>> {
  try {
    const chunks: Buffer[] = [];
    for await (const chunk of gitOutput(args, cwd, input)) chunks.push(chunk);
    return ok(Buffer.concat(chunks).toString().trimEnd());
  } catch (error) {
    return refused(messageOf(error));
  }
}

/** What a pull request from here to `base` would hold, uncommitted edits included. */
export async function gatherGitDiff(base: string, cwd: string): Promise<FromFiles> {
  const fork = await gitText(['merge-base', '--end-of-options', base, 'HEAD'], cwd);
  if (!fork.ok) {
    const why = fork.reason.startsWith('git exited') ? 'they share no commit; is the clone shallow?' : fork.reason;
    return { opened: 0, notices: [gap('diff_unreadable', `git cannot compare HEAD with ${quoted(base)} (${why}).`)] };
  }
  const bytes = gitOutput(['diff', ...PLAIN_DIFF, fork.value, '--'], cwd);
  return { ...(await takeDiff({ name: `git diff ${base}`, bytes })), opened: 1 };
}

/** The files in git's index. Null when git cannot say. */
export async function trackedFiles(cwd: string): Promise<Set<string> | null> {
  const listing = await gitText(['ls-files', '-z'], cwd);
  return listing.ok ? new Set(listing.value.split('\0')) : null;
}
