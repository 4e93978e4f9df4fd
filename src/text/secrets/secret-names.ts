/**
 * What a name says of its value. A `password` may be any word. A `token` is issued, so it has digits or looks random.
 * A `possible` name, such as `key` or `session`, is as often something else, and counts only with a long random value.
 * A `public` name is that of a hash, an id or a setting.
 */
export type NameKind = 'password' | 'token' | 'possible' | 'public';

/** Part of every name whose value may be a secret. */
export const NAME_HINT =
  /pass|pw|psk|secret|token|key|auth|cred|sig|sess|jwt|bearer|salt|hook|login|otp|[_.-](?:sid|pat|pin)/gi;

/** Tried in order against a name's words, in lower case and joined by spaces. */
const KINDS: ReadonlyArray<readonly [RegExp, NameKind]> = [
  [
    /\b(?:pub|public|publishable|host|cache|restore|primary|foreign|partition|sort|object|idempotency|project|gpg|recv) ?keys?$/,
    'public',
  ],
  [/\b(?:page|next|continuation|cancellation|sync|key) token$|\blibsecret|(?:by|com|sur|ask)pass$/, 'public'],
  [
    /(?:passw(?:or)?d|pass ?phrase|passcode|pwd?|\bpsk|\Bpass|secret|\bsecrets|(?:key|store|card|user) pin)$/,
    'password',
  ],
  [/\b(?:db|database|mysql|pg|postgres|redis|smtp|mail|ftp|ldap|proxy|admin|root|user|auth|login) pass$/, 'password'],
  [/(?:token|auth|\bauth ident|\bauthori[sz]ation|\bcredentials?|\bcreds|\bjwt|\bbearer|\bpat|\bpass)$/, 'token'],
  [
    /(?:api|access|secret|private|account|master|signing|encryption|licen[sc]e|auth|client|app|deploy|shared) ?key$/,
    'token',
  ],
  [/(?:\bkeys?|\bsig|\bsignature|sess(?:ion)?(?: ?id)?|\bsid|\btokens|\bsalt|\bwebhook|\blogin|\bt?otp)$/, 'possible'],
  [
    /(?:\b|request)(?:id|name|file|path|dir|ur[il]|endpoint|type|hash|sha|md|h|digest|checksum|integrity|fingerprint|etag|nonce|trace|version|arn|ref|error|exception|test|length|policy|method|mode|provider|backend|algorithm|encryption|format|field|header|env|stdin)s?$|^test/,
    'public',
  ],
  // Any other ending only says whose secret it is, as in `DB_PASSWORD_PROD`.
  [/(?:passw(?:or)?d|secret|token|(?:api|access|private) ?key|credentials?|. pass|\bpwd) /, 'token'],
  [/\b(?:key|pat) /, 'possible'],
];

/** Words that say only how a value is written, as in `SECRET_KEY_BASE` and `client-key-data`. */
const ENCODING = /(?: (?:base|b|v|value|hex|data|pem|raw|plain|json)\b)+$/;

export function kindOfName(name: string): NameKind | undefined {
  // A name with `test` in it is usually a test's, but not in capitals, where it is a stage's.
  const words = name
    .replace('TEST', '')
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^a-z]{1,100}/g, ' ')
    .trim()
    .replace(ENCODING, '');
  return KINDS.find(([pattern]) => pattern.test(words))?.[1];
}
