import type { NameKind } from './secret-names.js';
import { isPlaceholder, isReference, looksGenerated, startsAtRandom } from './value-shapes.js';

/**
 * How surely what follows a name is its value. `set` is `name=value`, a flag or an element. `labelled` is `name: value`
 * or `name = value`, which prose and source code also use. `beside` is the next word, or the next item of a list.
 */
export type Link = 'set' | 'labelled' | 'beside';

export interface NamedValue {
  name: string;
  kind: NameKind;
  link: Link;
  value: string;
  isQuoted: boolean;
  hasScheme: boolean;
  /** The name and the value are all that their line holds, as in YAML or a list of variables. */
  isWholeLine: boolean;
}

export const SHORTEST_VALUE = 4;
const SHORTEST_TOKEN = 8;
const SHORTEST_RANDOM_VALUE = 16;
const VARIABLE_NAME = /^[A-Z][A-Z\d_]{2,120}$/;
const CONSTANT = /^[A-Z][A-Z\d]{0,40}(?:_[A-Z\d]{1,40}){1,10}$/;
/** A member or a call, such as `settings.db_pass` or `readKey(file`. */
const EXPRESSION =
  /^[&*@!]?[A-Za-z_$][\w$]{0,60}(?:(?:\??\.|::|->)[A-Za-z_$][\w$]{0,60}){0,10}(?:(?:\??\.|::|->)[A-Za-z_$][\w$]{0,60}[!?]?$|[([<](?:$|[\w$.&*]{1,60}(?:$|[()[\]>,=])))/;
/** Only the name of a secret, as in `password=db_password` and `--secret id=npm`. */
const NAMES_A_SECRET = /^[A-Za-z_-]{0,40}(?:passw(?:or)?d|pwd|secret|token|key)s?$|^id=/i;
/** These also come before a parser's token, a Kubernetes secret's name, a profile or a method of signing in. */
const NAMES_OTHER_THINGS = /^(?:token|secrets?|(?:[\w.]{1,60}\.)?auth|(?:git-)?credentials?)$/i;
/** Words of a message about a field, such as "is required", or about a flag. */
const MESSAGE =
  /(?:^|\s)(?:is|are|was|be|not|no|must|should|can|cannot|can't|may|too|an?|and|or|the|to|for|when|with|requires?|required|missing|invalid|incorrect|wrong|expired|blank|option|flag|argument|instead|via)(?:[\s.,]|$)/i;

/** Whether what follows a secret's name is the secret, and not code, a message or the name of something. */
export function isSecret({ name, kind, link, value, isQuoted, hasScheme, isWholeLine }: NamedValue): boolean {
  if (isPlaceholder(value) || isReference(value)) return false;
  // `PASS: TestName` and a compiler's `inline_pass:run` are far commoner than a password that is written so.
  if (/^(?:PASS|Pass|(?!db|smtp)\w{0,60}_pass)$/.test(name) && link !== 'set' && !isQuoted) return false;
  const isOneWord = !/\s/.test(value);
  const isRandom = isOneWord && looksGenerated(value);
  const isRandomPastItsDots = isRandom && /\d/.test(value) && !/[([]/.test(value);
  if (!isQuoted && EXPRESSION.test(value) && !isRandomPastItsDots && !startsAtRandom(value)) return false;
  if (link === 'beside' || kind === 'possible') {
    const isLongAndRandom = isRandom && value.length >= SHORTEST_RANDOM_VALUE && /^[\w+/=.~%|:-]{1,256}$/.test(value);
    return hasScheme ? isRandom : isLongAndRandom && standsApartFromHashes(name, kind, link, value);
  }
  if (isRandom) return true;

  const isVariable = VARIABLE_NAME.test(name);
  if (isVariable && link === 'set') return kind === 'password' || (value.length >= 6 && /\D/.test(value));
  if (CONSTANT.test(value) || MESSAGE.test(value)) return false;
  if (hasScheme) return value.length >= SHORTEST_TOKEN && !/^[A-Za-z][a-z]{1,14}$/.test(value);
  const isLiteral = link === 'set' || isQuoted;
  const hasDigitAndLetter = isOneWord && /\d/.test(value) && /[A-Za-z]/.test(value);
  if (NAMES_OTHER_THINGS.test(name) && !isQuoted && /[A-Z_-]/.test(value) && (!isLiteral || name === 'auth'))
    return false;
  if (kind === 'password') {
    if (isLiteral || isWholeLine) return isQuoted || !NAMES_A_SECRET.test(value);
    return hasDigitAndLetter || /[A-Za-z][!@#$%^&*]/.test(value);
  }
  return hasDigitAndLetter && value.length >= SHORTEST_TOKEN;
}

/** Cache keys, commits, request ids and fingerprints are random too. They are hexadecimal, and follow vague names. */
function standsApartFromHashes(name: string, kind: NameKind, link: Link, value: string): boolean {
  const isHexadecimal = !looksGenerated(value.replace(/(?<![a-z\d])(?:0x)?[\da-f]{4,128}(?![a-z\d])/gi, ''));
  if (!isHexadecimal) return true;
  const isOneNumber = /^[\da-f-]{1,256}$/i.test(value);
  return (
    isOneNumber && (kind === 'possible' ? link === 'set' || VARIABLE_NAME.test(name) : /[_-]|[a-z][A-Z]/.test(name))
  );
}
