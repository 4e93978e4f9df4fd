import { kindOfName, NAME_HINT, type NameKind } from './secret-names.js';
import { forEachMatch, lineBefore, matchAt, type SecretFinder } from './span.js';
import { isPlaceholder, isReference, looksChosen, looksGenerated, looksIssued } from './value-shapes.js';

/**
 * How surely what follows a name is its value. `set` is `name=value`, a flag or an element. `labelled` is `name: value`
 * or `name = value`, which prose and source code also use. `beside` is the next word, cell, item or line.
 */
type Link = 'set' | 'labelled' | 'beside';

/** What may stand between a name and its value. Each that fits is tried. */
const LINKS: ReadonlyArray<readonly [RegExp, Link]> = [
  // A name and a value in fields of their own, such as `<add key="ApiKey" value=…>`.
  [/["']?[,\s]{1,40}["']?\w{0,12}value["']? ?[:=] ?|<\/\w{1,20}>\s{0,40}<\w{1,20}>/iy, 'labelled'],
  [/\]?=(?![=>~\s])|(?:["']| \w{1,20}="[^"\n]{0,200}")?>(?:<!\[CDATA\[|(?=[^<\n]{1,500}<\/))/y, 'set'],
  // A declaration may give a type first.
  [/["']?\]?(?:: ?[\w&]{1,20}(?= =))?[ \t]{0,40}(?:=>|:=|=(?![=~])|:(?!:))[ \t]{0,40}/y, 'labelled'],
  [/["'`]?\]?(?:[ \t.]{0,60}(?:[,|│┃]|[-=]>|→)|[ .]{0,60}[ \t]|\((?=["'])|: ?[|>]?-?(?=\r?\n))\s{0,60}/y, 'beside'],
  // "The password for ci is …"
  [/["']?(?: [\w'"@.-]{1,40}){0,4}?(?: is:?| was| set to| =(?= ')|:) /y, 'beside'],
];

/** A wrapper such as `Some(`, a quote, and an authentication scheme, each if it is there. */
const OPENING =
  /(?:\[ ?(?!redacted)(?=["']|[^\]]{0,60}\d)|\{(?=[^\s{}]{4,200}\}(?:;|$))|<<(?=")|\w{1,20}\((?:\d+\) )?(?="[^"\n]*\d))?(?:[buN]?(["'`]))?((?:bearer|basic|token|digest|negotiate|ntlm|api-?key|bot|oauth|key)[ +](?=\S))?/imy;
/** `&`, `;` and `,` can be part of a password, so they end a value only where another field or a space follows. */
const BARE_VALUE = /(?:[^\s"'`\\<&;,…}]|[&;,}](?!;?[\w.-]{1,40}[=:]|[\s"'\\;]|$)|<(?!\/)){1,256}/y;
const QUOTED_VALUE: Record<string, RegExp> = {
  '"': /(?:[^"\\\n…]|\\[^"\n]|\\"(?![\s,;:})\]]|$)){1,256}/y,
  "'": /(?:[^'\\\n…]|\\.){1,256}/y,
  '`': /[^`\n…]{1,256}/y,
};
const SHORTEST_VALUE = 4;

/** Values that are known by the name before them: a variable, field, flag, header or URL parameter. */
export const findNamedValues: SecretFinder = (text, found) => {
  forEachMatch(NAME_HINT, text, ({ index }) => {
    const nameEnd = index + (matchAt(/.[\w-]{0,60}/y, text, index)?.[0].length ?? 1);
    NAME_HINT.lastIndex = nameEnd;
    const before = lineBefore(text, nameEnd, 100);
    const name = /(?<![\w.-])[\w.-]*$/.exec(before)?.[0] ?? '';
    const kind = kindOfName(name);
    if (!kind || kind === 'public') return;
    for (const [pattern, written] of LINKS) {
      const separator = matchAt(pattern, text, nameEnd)?.[0];
      if (!separator) continue;
      const [opening = '', quote, scheme] = matchAt(OPENING, text, nameEnd + separator.length) ?? [];
      const start = nameEnd + separator.length + opening.length;
      const form = QUOTED_VALUE[quote ?? ''] ?? BARE_VALUE;
      const whole = matchAt(form, text, start)?.[0] ?? '';
      const value = quote ? whole : whole.replace(/[)\]}>.,:]{1,10}$/, '');
      // On the next line, a word with a colon after it is the next name.
      if (value.length < SHORTEST_VALUE || (separator.includes('\n') && /:$|^[\w-]+:/.test(whole))) continue;
      const isFlag = /^--?[a-z]/i.test(name) && /^(?: |["'], ?)$/.test(separator);
      const isLast = !text[start + whole.length]?.trim() && !matchAt(/ +\S/y, text, start + whole.length);
      const lead = before.slice(0, -name.length);
      const link = isFlag && !value.startsWith('-') ? 'set' : written;
      if (!isSecret({ name, kind, link, value, quote, scheme, lead, isLast })) continue;
      // Only a value's start is judged, but all of it goes.
      let end = start + value.length;
      while (whole.length >= 256 && matchAt(form, text, end)) end = form.lastIndex;
      NAME_HINT.lastIndex = end;
      return found.push([start, end]);
    }
  });
};

interface NamedValue {
  name: string;
  kind: NameKind;
  link: Link;
  value: string;
  quote: string | undefined;
  scheme: string | undefined;
  /** What stands before the name on its line. */
  lead: string;
  /** The value ends its line. */
  isLast: boolean;
}

const CONSTANT = /^[A-Z][A-Z\d]{0,40}(?:_[A-Z\d]{1,40}){1,10}$/;
/** A member or a call, such as `settings.db_pass` or `readKey(file`. */
const EXPRESSION =
  /^[&*@!]?[A-Za-z_$][\w$]*(?:(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)+(?:[!?]?$|[([<])|[([<](?:$|[\w$.&*]+(?:$|[()[\]>,=])))/;
/** Only the name of a secret, as in `password=db_password` and `--secret id=npm`. */
const NAMES_A_SECRET = /^[A-Za-z_-]{0,40}(?:passw(?:or)?d|pwd|secret|token|key)s?$|^id=/i;
/** These also come before a parser's token, a Kubernetes secret's name, a test that passed or a compiler's pass. */
const NAMES_OTHER_THINGS = /^(?:token|secrets?|(?:[\w.]+\.)?auth|(?:git-)?credentials?|pass)$/i;
/** Words of a message about a field, such as "is required", or about a flag. */
const MESSAGE =
  /(?:^|\s)(?:is|are|was|be|not|no|must|should|can|cannot|can't|may|too|an?|and|or|the|to|for|when|with|requires?|required|missing|invalid|incorrect|wrong|expired|failed|blank|option|flag|argument|variable|instead|via)(?:[\s.,]|$)/i;

/** Whether what follows a secret's name is the secret, and not code, a message or the name of something. */
function isSecret({ name, kind, link, value, quote, scheme, lead, isLast }: NamedValue): boolean {
  if (isPlaceholder(value) || isReference(value)) return false;
  const isRandom = !/\s/.test(value) && looksGenerated(value);
  if (!quote && EXPRESSION.test(value) && !looksIssued(value.split(/[([]/)[0] ?? '')) return false;
  const isVariable = /^[A-Z][A-Z\d]*_[A-Z\d_]+$|^[A-Z]{7,}$/.test(name);
  // Cache keys and commits are hexadecimal too, so such a value counts only where it is plainly assigned.
  if (kind === 'possible') return isRandom && /^[\w+/=.~%-]{16,}$/.test(value) && (link === 'set' || isVariable);
  if (/^(?:PASS|Pass)$/.test(name) && link !== 'set' && !/^> $|user/i.test(lead)) return false;
  if (CONSTANT.test(value) || MESSAGE.test(value)) return false;
  if (scheme) return isRandom || looksChosen(value);
  const isVague = NAMES_OTHER_THINGS.test(name) && !isVariable;
  const isPassword = kind === 'password' && !NAMES_A_SECRET.test(value);
  if (link === 'beside') {
    if (/^[\w.-]+=[^=]/.test(value)) return false;
    if (isVague)
      return /^\w+[:/]/.test(value)
        ? looksChosen(value.replace('/', ':')) && /^cred/i.test(name)
        : isRandom && value.length >= 16 && !/\W/.test(value);
    const isSetting = isVariable || /\b(?:login|user\w*) \S+ $/.test(lead) || /^PASSWORD$/.test(name);
    return (
      (looksChosen(value) && (isPassword || isVariable || isRandom || isLast)) ||
      (isPassword && isSetting && (isLast || !!quote))
    );
  }
  if (isRandom) return true;
  if (isVariable && link === 'set') return kind === 'password' || (value.length >= 6 && /\D/.test(value));
  if (isVague && !quote && link !== 'set' && /^[a-z]*[A-Z_-][\w-]*$/.test(value)) return false;
  const isWholeLine = isLast && /^[\s+-]*$/.test(lead);
  if (kind === 'password' && (quote || (isPassword && (link === 'set' || isWholeLine)))) return true;
  return looksChosen(value.replace(/^\w+\/(?=\w{7})/, ''));
}
