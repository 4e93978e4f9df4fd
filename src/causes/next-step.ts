import { type Cause, driftToShow, type Kind, type Result } from '../result/result.js';
import type { Allowed } from '../shell/allowed.js';
import { quoted } from '../text/words.js';
import { hasFailuresIn, isTransient } from './rerun-advice.js';

/** Such failures would not happen again on a laptop. */
const ABOUT_THE_RUNNER: readonly Kind[] = ['config', 'infrastructure', 'timeout'];

const OFFERS = {
  fix: { does: 'fix', words: 'This fixes it' },
  'fix-part': { does: 'fix-part', words: 'This may fix only part of it' },
  accept: { does: 'fix-part', words: 'If the new output is intended, accept it' },
  alone: { does: 'reproduce', words: 'Run it alone' },
} as const;

type Situation = Pick<Result, 'fromFork' | 'occasion' | 'runs'>;
type NextStep = Cause['nextStep'];

/** Null where the evidence offers nothing better than reading it. */
export function specificNextStep(cause: Cause, { fromFork, occasion, runs }: Situation): NextStep | null {
  const { settledNextStep, offer, command, remedy, advice, rerunCommand, failedTwice, fixedOnBase } = cause.facts;
  const step = (
    sentences: Array<string | null | false>,
    toRun: Allowed | null = null,
    does: NextStep['does'] = null,
  ): NextStep => ({
    text: sentences.filter(Boolean).join(' '),
    command: toRun,
    does: toRun && does,
  });
  const does = offer ? OFFERS[offer.does].does : 'reproduce';
  if (settledNextStep) return step([settledNextStep], offer?.command ?? command, does);
  if (isTransient(cause)) {
    const ifItComesBack = advice && `If it comes back: ${advice}`;
    const reruns = runs.filter((run) => hasFailuresIn(run, cause)).map(({ rerun }) => rerun);
    if (reruns.length > 0 && reruns.every((rerun) => rerun === 'started'))
      return step(['A re-run was started.', ifItComesBack]);
    const how = !fromFork
      ? 'Re-run it'
      : `${reruns.includes('on-request') ? 'Comment `/retest`, or ask' : 'Ask'} a maintainer to re-run it`;
    return step([rerunCommand ? `${how}: ${quoted(rerunCommand)}` : `${how}.`, ifItComesBack], rerunCommand);
  }
  const pin = pinAdvice(cause);
  if (cause.origin === 'elsewhere') {
    const wait = 'Wait for the outage to end: a re-run is likely to fail until then.';
    return step([
      pin ??
        (cause.kind === 'infrastructure'
          ? wait
          : 'It needs one fix for every pull request, best made on the base branch.'),
    ]);
  }
  if (cause.kind === 'infrastructure' && cause.facts.failsEverywhere)
    return step(['Every recent run fails this way, so a re-run is unlikely to help.', advice]);
  if (cause.kind === 'infrastructure' && cause.facts.cannotBeRerun)
    return step(['GitHub cannot re-run this workflow. A new push starts it again.']);
  if (cause.origin === 'pre-existing') {
    if (occasion === 'commit' || occasion === 'merged') return step(['An earlier commit brought it, not this one.']);
    return step([
      fixedOnBase
        ? 'The base branch has passed since: update this branch.'
        : 'It needs a fix on the base branch, not here.',
    ]);
  }
  const twice = failedTwice && 'It failed the same way twice, so another re-run is unlikely to help.';
  const hint =
    remedy && remedy !== command && remedy !== cause.headline.text ? `The log says: ${quoted(remedy)}` : advice;
  // A fix that can be pasted says all that a hint would.
  if (offer)
    return step(
      [
        twice,
        pin,
        offer.does === 'alone' && cause.kind !== 'lint' && hint,
        `${OFFERS[offer.does].words}: ${quoted(offer.command)}`,
      ],
      offer.command,
      does,
    );
  const sentences = [
    twice,
    pin,
    hint,
    command && `${ABOUT_THE_RUNNER.includes(cause.kind) ? 'The command was' : 'To reproduce it'}: ${quoted(command)}`,
  ];
  return sentences.some(Boolean) ? step(sentences, command, does) : null;
}

function pinAdvice(cause: Cause): string | null {
  const [first] = driftToShow(cause)?.moved ?? [];
  if (!first) return null;
  const how =
    first.ingredient === 'image'
      ? 'a runner image cannot be pinned, so install a fixed version of the tool that failed.'
      : `pin ${quoted(first.name)} to ${quoted(first.from)}.`;
  return first.named ? `Until the code is ready for it, ${how}` : `If that is the cause, ${how}`;
}

export function nextStepOf(cause: Cause, situation: Situation): NextStep {
  return specificNextStep(cause, situation) ?? { text: whereToStart(cause), command: null, does: null };
}

function whereToStart({ tests: [test], headline, location, facts, jobs, patch }: Cause): string {
  if (patch) return 'Apply the patch.';
  if (test)
    return `Run ${quoted(test.name)}${test.path && test.path !== test.name ? ` in ${quoted(test.path)}` : ''} on its own.`;
  // A job's page numbers its lines by step, so our number would mislead there.
  const near = jobs.some(({ url }) => url) ? 'around that line' : `around line ${headline.line}`;
  if (facts.action && headline.line) return `See what ${quoted(facts.action)} printed ${near}.`;
  if (headline.line) return `Read the log ${facts.stepName ? `of the step ${quoted(facts.stepName)} ` : ''}${near}.`;
  return location
    ? `Run ${quoted(location.path)} on its own.`
    : "Open the job's own page: nothing more could be read from here.";
}
