import type { Failure, RunnerUp, Signal } from '../failure/failure.js';
import type { Cause } from '../result/result.js';

/** Under this probability, a headline is shown with its rivals. */
const BEYOND_DOUBT = 0.92;
const LEAST_FOR_A_RIVAL = 0.01;
const MOST_RIVALS = 4;
const SAME_MESSAGE_WITHIN = 3;
const NOISE: ReadonlyArray<Signal | null> = ['passing', 'chatter', 'warning', 'frame', 'exit'];
/** Unlike a line that `isCalm` drops, such a line still counts as evidence. It is only not worth showing. */
const STILL_WORKING = /\w\.\.\.$|^(?:Skipping|Waiting|Retrying)\b|\bin progress\b/;

/** The other lines worth showing beside a headline that is in doubt. */
export function rivalsOf({ type, headline, headlineShare = 1, runnersUp = [] }: Failure): Cause['runnersUp'] {
  // What a test runner or a compiler reported is a failure whatever else the step printed.
  const least = type === 'error' ? LEAST_FOR_A_RIVAL : 10 * LEAST_FOR_A_RIVAL;
  const isWorthShowing = ({ share, signal, text, inOtherStep }: RunnerUp): boolean =>
    share >= least && !inOtherStep && !NOISE.includes(signal) && !STILL_WORKING.test(text);
  // A line beside the headline belongs to its message, and one that starts as it does is one more of its sort.
  const labelOf = (text: string): string | undefined => /^\S+(?: \S+)?/.exec(text.replace(/\d+/g, ''))?.[0];
  const isAlsoTrue = ({ text, line }: RunnerUp): boolean =>
    Math.abs(line - (headline.line ?? 0)) <= SAME_MESSAGE_WITHIN || labelOf(text) === labelOf(headline.text);
  const rivals = headlineShare < BEYOND_DOUBT ? runnersUp.filter(isWorthShowing).slice(0, MOST_RIVALS) : [];
  return rivals.length > 0
    ? rivals.map((rival) => ({ text: rival.text, line: rival.line, alsoTrue: isAlsoTrue(rival) || undefined }))
    : undefined;
}
