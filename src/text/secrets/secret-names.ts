/**
 * What a name says of its value. A `password` may be any word. A `token` is issued, so it has digits or looks random.
 * A `possible` name, such as `key` or `session`, is as often something else, and counts only with a long random value.
 */
export type NameKind = 'password' | 'token' | 'possible';

/** Part of every name that `kindOfName` accepts. */
export const NAME_HINT =
  /pass|pwd|secret|token|key|auth|cred|sig|sess|jwt|bearer|salt|webhook|login|otp|[_.]sid|[_-]p(?:at|w)\b|\bpw\b|[?&]code=/gi;

/** Tried in order against a name's words, in lower case and joined by spaces. */
const KINDS: ReadonlyArray<readonly [RegExp, NameKind | null]> = [
  // Names of things that are public, or that only point to a secret.
  [
    /\b(?:public|pub|publishable|host|cache|restore|primary|foreign|partition|sort|row|object|s3|idempotency|routing|project|gpg|recv) ?keys?$/,
    null,
  ],
  [/\b(?:page|next|continuation|cancellation|sync|key) token$|\blibsecret$/, null],
  [/(?:passw(?:or)?d|pass ?phrase|passcode|pwd|\bpw|(?:store|key|ssh) ?pass)$/, 'password'],
  [/\b(?:db|database|mysql|pg|postgres|redis|smtp|mail|ftp|ldap|proxy|admin|root|user|auth|login) ?pass$/, 'password'],
  [/(?:secret|\bsecrets)$/, 'password'],
  [/(?:token|\bauth|\bauthori[sz]ation|\bcredentials?|\bcreds|\bjwt|\bbearer|\bpat|. pass)$/, 'token'],
  [
    /(?:api|access|secret|private|account|master|signing|encryption|licen[sc]e|subscription|auth|client|app|deploy|shared|storage) ?key$/,
    'token',
  ],
  [
    /(?:\bkeys?|\bpass|\bsig|\bsignature|sess(?:ion)?(?: ?id)?|\bsid|\btokens|\bsalt|\bwebhook|\blogin|\bt?otp|^code)$/,
    'possible',
  ],
  [
    / (?:ids?|names?|files?|paths?|dir|ur[il]|endpoint|type|hash|sha|digest|checksum|fingerprint|version|arn|ref|error|exception|tests?)$/,
    null,
  ],
  // `TOKEN_FOR_STAGING`, `password_confirmation`
  [/^(?!test).{0,100}\b(?:passw(?:or)?d|secret|token|api ?key|credentials?) /, 'possible'],
];

/** Words that say only how a value is written, as in `SECRET_KEY_BASE` and `client-key-data`. */
const ENCODING = /(?: (?:base|b|value|hex|data|pem|raw|plain|json)\b)+$/;

export function kindOfName(name: string): NameKind | null {
  const words = name
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/\d{1,4}(?![a-z\d])(?<!\bs3)/g, '')
    .replace(/[^a-z\d]{1,100}/g, ' ')
    .trim()
    .replace(ENCODING, '');
  return KINDS.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}
