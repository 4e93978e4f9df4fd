import { comparisonIn, pairOnOneLine } from './comparison.js';
import type { Detail, Failure } from './failure.js';
import { isInTrace } from './frames.js';
import { indexOfHeadline, tellingStartOf } from './headline-line.js';
import { withoutMargin } from './message.js';

type Printed = Pick<Failure, 'headline' | 'excerpts' | 'alsoSaid'>;

const ACCOUNT_LINES = 40;
const MOST_CONTINUED = 2;
const MOST_VALUES = 8;
const FACTS_WITHIN = 14;
const MOST_FACTS = 3;
/** What a browser test was looking for. */
const LOCATOR = /^\s*(?:Locator: |(?:- )?waiting for (?:locator|getBy|selector))/;
/** What a reader acts on: the version that is there and the one that is wanted, the new hash, or the limit. */
const FACT =
  /^(?:- )?(?:(?:found|fixed|patched|installed|required|vulnerable|current)(?: in| versions?)?|solution|specified|got|wanted|expected|actual|downloaded|go\.sum|size(?: limit)?|limit): +\S|^(?:expected|got) +(?:sha\d+\W)?[\da-f]{32}|^peer \S+@.{1,80} from |^\S+ [\d.]+\S* (?:depends on|requires) |^The user requested |^fix available /i;
/** Of a longer headline, the middle is not shown. */
export const HEADLINE_BYTES = 300;

export function valuesOf(printed: Printed): Detail {
  const { text } = printed.headline;
  const account = fromHeadline(printed);
  const first = account[0]?.trim() ?? '';
  const found = [pairOnOneLine(text), comparisonIn(account), first.endsWith(':') ? indentedUnder(account) : []];
  const values = found.find(({ length }) => length > 0)?.slice(0, MOST_VALUES) ?? [];
  if (values.length > 0 && text.startsWith(`${first} `))
    return { lines: values.includes(first) ? values : [first, ...values], replacesHeadline: true };
  const isNews = (line: string): boolean => !text.includes(line.replace(/^[^:]{1,20}: +|^[-+] ?/, '').trim());
  const lines = text.length > HEADLINE_BYTES || values.some(isNews) ? values.filter((line) => line !== text) : [];
  const locator = account
    .slice(0, FACTS_WITHIN)
    .find((line) => LOCATOR.test(line))
    ?.trim();
  const more = [locator, printed.alsoSaid].flatMap((line) => (line && !text.includes(line) ? [line] : []));
  return { lines: [...new Set([...lines, ...more])], replacesHeadline: false };
}

export function restOfMessage(printed: Printed): string[] {
  const account = fromHeadline(printed);
  const rootCause = account.findLast((line) => /^\s*Caused by: \S/.test(line))?.trim();
  const facts = factsIn(account);
  const continued = indentedUnder(account).slice(0, facts.length > 0 ? 1 : MOST_CONTINUED);
  const below = [...subjectAbove(printed), ...continued, ...facts, printed.alsoSaid ?? rootCause ?? ''];
  return [...new Set(below)].filter((line) => /\p{L}{2}/u.test(line) && !printed.headline.text.includes(line));
}

/** The labelled values in the headline's own paragraph, up to where the next finding starts in the same words. */
function factsIn([first = '', ...below]: readonly string[]): string[] {
  const opening = first.trim().split(/[\d:]/, 1)[0] ?? '';
  const near = below.slice(0, FACTS_WITHIN).map((line) =>
    withoutMargin(line)
      .replace(/^npm (?:error|ERR!)/, '')
      .trim(),
  );
  const next = near.findIndex((line) => opening.length > 8 && line.startsWith(opening));
  const facts = near.slice(0, next < 0 ? undefined : next).filter((line) => FACT.test(line) && !isInTrace(line));
  return facts.slice(0, MOST_FACTS).map((line) => line.replace(/ {2,}/g, ' '));
}

/** A paragraph that opens with nothing but a file's name is about that file. */
function subjectAbove({ excerpts, headline: { line } }: Printed): string[] {
  const textAt = (number: number): string | undefined =>
    excerpts.flatMap(({ startLine, lines }) => lines[number - startLine] ?? [])[0]?.trim();
  const subject = line === null || textAt(line - 2) ? undefined : textAt(line - 1);
  return subject && /^[\w@./-]{1,200}\.[a-z]\w{0,5}$/.test(subject) ? [subject] : [];
}

function indentedUnder([first = '', ...below]: readonly string[]): string[] {
  const depthOf = (line: string): number => line.length - line.trimStart().length;
  const end = below.findIndex(
    (line) => depthOf(line) < depthOf(first) + 2 || isInTrace(line) || /^\s*[>=]|\.\w+:\d+\S*$/.test(line),
  );
  return below.slice(0, end < 0 ? undefined : end).map((line) => line.trim());
}

/** The headline's own line, and those that follow it. */
function fromHeadline({ excerpts, headline }: Printed): string[] {
  for (const { startLine, lines } of excerpts) {
    const at = headline.line === null ? Math.max(0, indexOfHeadline(lines, headline.text)) : headline.line - startLine;
    if (at >= 0 && at < lines.length) return withoutWrapper(lines.slice(at, at + ACCOUNT_LINES), headline.text);
  }
  return [];
}

/** Turborepo, Compose and the like put the same words before every line. */
function withoutWrapper(lines: readonly string[], headline: string): string[] {
  const [first = ''] = lines;
  const prefix = first.slice(0, Math.max(0, first.indexOf(tellingStartOf(headline)))).trimEnd();
  const wraps = /[:|\]]$/.test(prefix) && lines.every((line) => line.startsWith(prefix) || line.startsWith('##['));
  return wraps ? lines.map((line) => line.slice(prefix.length)) : [...lines];
}
