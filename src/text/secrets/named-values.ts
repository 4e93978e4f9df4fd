import { isSecret, type Link, type NamedValue, SHORTEST_VALUE } from './is-secret.js';
import { kindOfName, NAME_HINT } from './secret-names.js';
import { forEachMatch, lineBefore, matchAt, type SecretFinder } from './span.js';

/** What may stand between a name and its value. The first that fits wins. */
const LINKS: ReadonlyArray<readonly [RegExp, Link]> = [
  // `{"name": "DB_PASSWORD", "value": …}`, `<add key="ApiKey" value=…>`, and the same over two lines of YAML.
  [/["']?,?\s{1,40}["']?value["']? ?[:=] ?|["'],["']value["']:/iy, 'labelled'],
  // A value on the next line, and the argument of a call such as `setPassword("…")`.
  [/["']?: ?(?:[|>]-?)?\r?\n[ \t]{1,40}(?![\w"'-]{1,60}:)|\((?=["'])/y, 'beside'],
  [/\]?=(?![=>~\s])|>(?=[^<\n]{1,500}<\/)/y, 'set'],
  [/["']?\]?[ \t]{0,20}(?:=>|:=|=(?![=~])|:(?!:))[ \t]{0,20}/y, 'labelled'],
  [/["'], ?(?=b?["'])|["']?(?: is| was)?[ \t]{1,3}/y, 'beside'],
];

const REST_OF_NAME = /[\w-]{0,60}/y;
const START_OF_NAME = /[\w.-]{0,60}$/;
/** A list of one as Go and Java print headers, a quote, and an authentication scheme, each if it is there. */
const OPENING =
  /(\[ ?(?!redacted))?(?:[bu]?(["'`]))?((?:bearer|basic|token|digest|negotiate|ntlm|api-?key|bot|oauth|ssws|splunk|key)[ +](?=\S))?/iy;
/** `&`, `;` and `,` can be part of a password, so they end a value only where another field or a space follows. */
const BARE_VALUE = /(?:[^\s"'`\\<&;,…]|[&;,](?![\w.-]{1,40}[=:]|[\s"'\\]|$)|<(?!\/)){1,256}/y;
const QUOTED_VALUE: Record<string, RegExp> = {
  '"': /(?:[^"\\\n…]|\\[^"\n]|\\"(?![\s,;:})\]]|$)){1,256}/y,
  "'": /(?:[^'\\\n…]|\\.){1,256}/y,
  '`': /[^`\n…]{1,256}/y,
};
const CLOSING_MARKS = /[)\]}>.,:]{1,10}$/;

/** Values that are known by the name before them: a variable, field, flag, header or URL parameter. */
export const findNamedValues: SecretFinder = (text, found) => {
  forEachMatch(NAME_HINT, text, ({ 0: hint, index }) => {
    const inName = index + (/^[?&.]/.test(hint) ? 1 : 0);
    const nameEnd = inName + (matchAt(REST_OF_NAME, text, inName)?.[0].length ?? 0);
    NAME_HINT.lastIndex = nameEnd;
    const linked = linkAt(text, nameEnd);
    if (!linked) return;
    const [opening = '', list, quote, scheme] = matchAt(OPENING, text, linked.end) ?? [];
    const start = linked.end + opening.length;
    const pattern = QUOTED_VALUE[quote ?? ''] ?? BARE_VALUE;
    const written = matchAt(pattern, text, start)?.[0] ?? '';
    const value = quote ? written : written.replace(CLOSING_MARKS, '');
    if (value.length < SHORTEST_VALUE) return;

    const before = lineBefore(text, nameEnd, 100);
    const name = START_OF_NAME.exec(before)?.[0] ?? '';
    const isFlag = /^--?[a-z]/i.test(name) && linked.link === 'beside' && !value.startsWith('-');
    // A bare value that runs into a quote is a call or a subscript, such as `env["X"]`.
    const isCode = !quote && /[([]$/.test(value) && /["'`]/.test(text[start + written.length] ?? '');
    const kind = isCode ? null : kindOfName(name);
    if (!kind) return;
    const named: NamedValue = {
      name,
      // A word in brackets is more often another service's mask, such as `[secure]`.
      kind: list && !scheme && !quote && !/\d/.test(value) ? 'possible' : kind,
      link: isFlag ? 'set' : linked.link,
      value,
      isQuoted: quote !== undefined,
      hasScheme: scheme !== undefined,
      isWholeLine: /^[\s+-]{0,100}$/.test(before.slice(0, -name.length)) && endsLine(text, start + value.length),
    };
    if (!isSecret(named)) return;
    const end = endOfValue(pattern, text, start + written.length);
    NAME_HINT.lastIndex = end;
    found.push([start, end > start + written.length ? end : start + value.length]);
  });
};

function linkAt(text: string, index: number): { link: Link; end: number } | null {
  for (const [pattern, link] of LINKS) {
    if (matchAt(pattern, text, index)) return { link, end: pattern.lastIndex };
  }
  return null;
}

function endsLine(text: string, index: number): boolean {
  return index === text.length || text[index] === '\n' || text[index] === '\r';
}

/** Only a value's start is judged, but all of it goes. */
function endOfValue(pattern: RegExp, text: string, from: number): number {
  let end = from;
  while (matchAt(pattern, text, end)) end = pattern.lastIndex;
  return end;
}
