import { painter } from '../../render/paint.js';
import { shownLogMarkdown, shownLogText } from '../../render/shown-log.js';
import { numberFrom } from '../../settings/values.js';
import { type Arguments, flagValue } from '../arguments.js';
import { Exit, type Flag, WRONG_USAGE } from '../command.js';
import { EXIT, exitCodeOf } from '../exit-code.js';
import { FORMAT_FLAG, printerFor, printerOf } from '../print.js';
import { cancelledWithTrouble } from './cancelled-jobs.js';
import { CONTEXT, logAround } from './show-log.js';
import type { Triaged } from './triage-on-github.js';

/** How `pr` and `run` answer: with the verdict or one cause's log, and with an exit code. */

export const ANSWER_FLAGS: Record<string, Flag> = {
  'exit-code': { value: '', about: 'Exit 1 when it failed, and 8 when it is incomplete, pending or has no evidence.' },
  mine: { value: '', about: 'With --exit-code, exit 3 when every failure is flaky or not from this change.' },
  show: { value: 'N', about: 'Print the log around cause N, redacted, in place of the verdict.' },
  context: {
    value: 'LINES',
    about: `With --show, how many lines on each side, up to ${CONTEXT.most}. Default: ${CONTEXT.usual}.`,
  },
  format: FORMAT_FLAG,
};

/** Checks these flags before any work is done. */
export function answererFor(given: Arguments): (triaged: Triaged) => Promise<void> {
  for (const [flag, needed] of Object.entries({ mine: 'exit-code', context: 'show' }))
    if (given.has(flag) && !given.has(needed)) throw new Exit(WRONG_USAGE, `--${flag} needs --${needed}.`);
  const show = flagValue(given, 'show', numberFrom(1, 100, { whole: true }));
  const context = flagValue(given, 'context', numberFrom(0, 1e9, { whole: true })) ?? CONTEXT.usual;
  const print = printerFor(given);
  const printLog = printerOf(given, { text: shownLogText, markdown: shownLogMarkdown });

  return async (triaged) => {
    if (show === undefined) print(triaged.result);
    else printLog(await logAround(triaged, show, context));
    if (given.has('exit-code'))
      process.exitCode = await checked(exitCodeOf(triaged.result, { onlyMine: given.has('mine') }), triaged);
  };
}

async function checked(code: number, { result, github }: Triaged): Promise<number> {
  const job = code === EXIT.excused && (await cancelledWithTrouble(result, await github()));
  if (!job) return code;
  console.error(painter(false)(null, `The cancelled job ${job.name} may hold a failure of its own: ${job.url}`));
  return EXIT.failed;
}
