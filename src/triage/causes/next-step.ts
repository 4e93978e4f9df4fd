import type { Cause, Kind } from '../../result/result.js';
import { quoted } from '../../text/words.js';

/** Such failures would not happen again on a laptop. */
const ABOUT_THE_RUNNER: readonly Kind[] = ['config', 'infrastructure', 'timeout'];

type NextStep = Cause['nextStep'];

/** Whether the same commit may well pass if it is simply run again. */
export function isTransient({ origin, kind, facts }: Cause): boolean {
  return (origin === 'flaky' || kind === 'infrastructure') && !facts.overlapsDiff && !facts.failedTwice;
}

/** Null where the evidence offers nothing better than reading it. */
export function specificNextStep(cause: Cause, fromFork: boolean): NextStep | null {
  const { settledNextStep, command, remedy, advice, rerunCommand, failedTwice, fixedOnBase } = cause.facts;
  const step = (sentences: Array<string | null | false>, toRun: string | null = null): NextStep => ({
    text: sentences.filter(Boolean).join(' '),
    command: toRun,
  });
  if (settledNextStep) return step([settledNextStep], command);
  if (isTransient(cause)) {
    const rerun = fromFork ? 'Ask a maintainer to re-run it' : 'Re-run it';
    return step(
      [rerunCommand ? `${rerun}: ${quoted(rerunCommand)}` : `${rerun}.`, advice && `If it comes back: ${advice}`],
      rerunCommand,
    );
  }
  if (cause.origin === 'pre-existing') {
    return step([
      fixedOnBase
        ? 'The base branch has passed since: update this branch.'
        : 'It needs a fix on the base branch, not here.',
    ]);
  }
  const sentences = [
    failedTwice && 'It failed the same way twice, so another re-run is unlikely to help.',
    remedy ? `The log says: ${quoted(remedy)}` : advice,
    command && `${ABOUT_THE_RUNNER.includes(cause.kind) ? 'The command was' : 'Reproduce with'} ${quoted(command)}.`,
  ];
  return sentences.some(Boolean) ? step(sentences, command) : null;
}

export function nextStepOf(cause: Cause, fromFork: boolean): NextStep {
  return specificNextStep(cause, fromFork) ?? { text: whereToStart(cause), command: null };
}

function whereToStart({ tests: [test], headline, location, facts }: Cause): string {
  if (test)
    return `Run ${quoted(test.name)}${test.path && test.path !== test.name ? ` in ${quoted(test.path)}` : ''} on its own.`;
  if (facts.action && headline.line)
    return `See what ${quoted(facts.action)} printed around log line ${headline.line}.`;
  if (headline.line) return `Read the log around line ${headline.line}.`;
  return location
    ? `Run ${quoted(location.path)} on its own.`
    : "Open the job's own page: nothing more could be read from here.";
}
