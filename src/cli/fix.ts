import { gitText } from '../gather/git.js';
import { withoutCommands } from '../render/escape.js';
import { patchToOffer } from '../render/patch.js';
import { renderTerminal } from '../render/terminal.js';
import type { Cause, Patch } from '../result/result.js';
import { READING_SETTINGS } from '../settings/settings.js';
import { safeLine } from '../text/safe-line.js';
import { listed } from '../text/words.js';
import { parseArguments } from './arguments.js';
import { type Command, Exit, WRONG_USAGE } from './command.js';
import { triagePullRequest } from './github/triage-pull-request.js';

export const command: Command = {
  usage: `Usage: system1-triage fix [N | URL] [--dry-run] [flags]

Applies the patches that a pull request's failed steps printed to this checkout,
and lists what is left. By default it takes the current branch's pull request.
It runs none of the project's code, commits nothing and writes nothing to GitHub.

Exits 0 when it applied all or had nothing to apply, and 1 when a patch does not apply.`,
  flags: { 'dry-run': { value: '', about: 'Print the patches, and change no file.' } },
  settings: READING_SETTINGS.filter((name) => name !== 'dry-run'),
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const isDryRun = given.has('dry-run');
    const [root, head] = await Promise.all([
      gitText(['rev-parse', '--show-toplevel'], '.'),
      gitText(['rev-parse', 'HEAD'], '.'),
    ]);
    if (!root.ok || !head.ok) throw new Exit(WRONG_USAGE, 'fix changes the files of a git checkout. Run it in one.');
    const { result } = await triagePullRequest(given);
    const say = (text: string): void => console.log(withoutCommands(text));

    const failedAt = result.subject?.headSha ?? head.value;
    const patched = result.causes.flatMap((cause) => {
      const patch = patchToOffer(cause);
      return patch ? { cause, patch } : [];
    });
    if (patched.length === 0) say('There is no patch to apply.');
    else if (failedAt !== head.value)
      say(`This checkout is at ${head.value.slice(0, 7)}, and not at ${failedAt.slice(0, 7)}, the commit that failed.`);

    const mended = new Set<Cause>();
    for (const { cause, patch } of patched) {
      const files = listed(patch.files, 20);
      const { state, reason } = await apply(patch, { root: root.value, failedAt, isDryRun });
      if (state === 'refused') process.exitCode = 1;
      else if (patch.complete) mended.add(cause);
      if (state === 'refused')
        say(`The patch for ${files} does not apply, so none of it was made: ${safeLine(reason ?? '')}`);
      else if (state === 'there') say(`Already patched: ${files}.`);
      else
        say(isDryRun ? `Would patch ${files}:\n\n${patch.text}` : `Patched ${files}. Read the change, then commit it.`);
    }

    const isAllTold =
      mended.size === result.causes.length &&
      mended.size > 0 &&
      !result.notices.some(({ gap }) => gap) &&
      !result.checks?.failed.length;
    if (!isAllTold)
      say(
        `\n${mended.size > 0 ? 'What is left:\n\n' : ''}${renderTerminal(result, { colour: false, mended }).trimEnd()}`,
      );
  },
};

/** git applies a patch whole or not at all, and refuses one that would write outside the checkout or through a link. */
async function apply(
  { text, files }: Patch,
  { root, failedAt, isDryRun }: { root: string; failedAt: string; isDryRun: boolean },
): Promise<{ state: 'applied' | 'there' | 'refused'; reason?: string }> {
  const git = (...flags: string[]) => gitText(['apply', '--whitespace=nowarn', ...flags], root, text);
  // Some patches apply in both directions, such as one that removes a repeated line. Untouched files tell which is due.
  const isThere = (await git('--reverse', '--check')).ok;
  const untouched = () =>
    gitText(['--literal-pathspecs', 'diff', '--quiet', '--no-ext-diff', failedAt, '--', ...files], root);
  if (isThere && !((await git('--check')).ok && (await untouched()).ok)) return { state: 'there' };
  const applied = await git(...(isDryRun ? ['--check'] : []));
  return applied.ok ? { state: 'applied' } : { state: 'refused', reason: applied.reason };
}
