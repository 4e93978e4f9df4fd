import { comparisonIn, pairOnOneLine } from './comparison.js';
import type { Detail, Failure } from './failure.js';
import { isInTrace } from './frames.js';

type Printed = Pick<Failure, 'headline' | 'excerpts'>;

const ACCOUNT_LINES = 40;
const MOST_CONTINUED = 2;
const MOST_VALUES = 8;
/** Of a longer headline, the end is not shown. */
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
  return { lines: [...new Set(lines)], replacesHeadline: false };
}

export function restOfMessage(printed: Printed): string[] {
  const account = fromHeadline(printed);
  const rootCause = account.findLast((line) => /^\s*Caused by: \S/.test(line))?.trim();
  const below = [...indentedUnder(account).slice(0, MOST_CONTINUED), ...(rootCause ? [rootCause] : [])];
  return [...new Set(below)].filter((line) => /\p{L}{2}/u.test(line) && !printed.headline.text.includes(line));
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
    const at =
      headline.line === null
        ? Math.max(
            0,
            lines.findIndex((line) => line.includes(headline.text.slice(0, 30))),
          )
        : headline.line - startLine;
    if (at >= 0 && at < lines.length) return withoutWrapper(lines.slice(at, at + ACCOUNT_LINES), headline.text);
  }
  return [];
}

/** Turborepo, Compose and the like put the same words before every line. */
function withoutWrapper(lines: readonly string[], headline: string): string[] {
  const [first = ''] = lines;
  const prefix = first.slice(0, Math.max(0, first.indexOf(headline.slice(0, 30)))).trimEnd();
  const wraps = /[:|\]]$/.test(prefix) && lines.every((line) => line.startsWith(prefix) || line.startsWith('##['));
  return wraps ? lines.map((line) => line.slice(prefix.length)) : [...lines];
}
