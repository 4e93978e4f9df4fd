import { type Outcome, ok, refused } from '../base/outcome.js';
import { isSafeUrl } from '../system1/remote/hosts.js';

/** From what people type, already trimmed, to a typed value. A refusal completes the sentence "expected …". */
export type Parser<Value> = (typed: string) => Outcome<Value>;

export const text: Parser<string> = ok;

export function where<Value>(parse: Parser<Value>, holds: (value: Value) => boolean, expected: string): Parser<Value> {
  return (typed) => {
    const parsed = parse(typed);
    return parsed.ok && holds(parsed.value) ? parsed : refused(expected);
  };
}

/** One item a line. It forgives the dashes, quotes and comments of a YAML list. */
export const lines: Parser<string[]> = (typed) =>
  ok(
    typed
      .split(/[\r\n]+/)
      .map((line) =>
        line
          .trim()
          .replace(/^- +/, '')
          .replace(/^(["'])(.*)\1$/, '$2'),
      )
      .filter((line) => line !== '' && !line.startsWith('# ')),
  );

export function oneOf<const Choice extends string>(...choices: Choice[]): Parser<Choice> {
  return (typed) => {
    const choice = choices.find((each) => each === typed.toLowerCase());
    return choice ? ok(choice) : refused(`one of ${choices.join(', ')}`);
  };
}

export function someOf<const Choice extends string>(...choices: Choice[]): Parser<Choice[]> {
  return (typed) => {
    const words = typed.toLowerCase().match(/[^\s,;[\]"'-]+/g);
    const chosen = words?.flatMap((word) => choices.filter((choice) => choice === word)) ?? [];
    return chosen.length === words?.length ? ok(chosen) : refused(`some of ${choices.join(', ')}`);
  };
}

export const yesOrNo: Parser<boolean> = (typed) => {
  const match = /^(?:(true|yes|y|on|1|enabled)|false|no|n|off|0|disabled)$/i.exec(typed);
  return match ? ok(match[1] !== undefined) : refused('true or false');
};

/** Consent is never guessed at. */
export const consent: Parser<boolean> = (typed) =>
  typed === 'true' || typed === 'false' ? ok(typed === 'true') : refused('exactly true or false');

export const share: Parser<number> = (typed) => {
  const value = Number(typed.replace(',', '.').replace(/\s*%/, 'e-2'));
  const fits = /^(?:\d+(?:[.,]\d*)?|[.,]\d+)\s*%?$/.test(typed) && value <= 1;
  return fits ? ok(value) : refused('a number from 0 to 1, or a percentage such as 85%');
};

export function numberFrom(least: number, most: number, { whole = false } = {}): Parser<number> {
  return (typed) => {
    const value = Number(typed.replace(',', '.'));
    const fits = (whole ? /^\d+$/ : /^\d+(?:[.,]\d{1,2})?$/).test(typed) && value >= least && value <= most;
    return fits ? ok(value) : refused(`a ${whole ? 'whole ' : ''}number from ${least} to ${most}`);
  };
}

export const endpoint = where(
  text,
  (url) => url === '' || isSafeUrl(url),
  'an https address, or http on loopback, with no password',
);

export function unlessBlank<Value>(parse: Parser<Value>): Parser<Value | ''> {
  return (typed) => (typed === '' ? ok('') : parse(typed));
}

const DAYS_IN: Readonly<Record<string, number>> = { h: 1 / 24, d: 1, w: 7 };
const MOST_DAYS = 400;

/** A length of time, in days. */
export const days: Parser<number> = (typed) => {
  const [, count, unit = 'd'] = /^(\d{1,5}) ?(?:(h|d|w)(?:ours?|ays?|eeks?)?)?$/.exec(typed.toLowerCase()) ?? [];
  const value = Number(count) * (DAYS_IN[unit] ?? 1);
  return value > 0 && value <= MOST_DAYS
    ? ok(value)
    : refused(`a time such as 48h, 14d or 4w, of at most ${MOST_DAYS} days`);
};
