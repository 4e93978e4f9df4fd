const REDACTED = '[redacted]';

const SECRET_NAME = '(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|credentials?)';
// A value with no digit, or one that goes on as a call or a member, is code and not a secret.
const SECRET_VALUE = String.raw`(?=[\w+/=~!@%^*-]{0,200}\d)(?=[\w+/=~!@%^*-]{0,200}[a-z])[\w+/=~!@%^*-]{12,500}(?![\w+/=(-]|\.\w)`;

/** The first group of each pattern is context that stays. */
const ISSUED_KEYS: readonly RegExp[] = [
  /()(?:gh[pousr]_[A-Za-z0-9_.-]{20,1000}|github_pat_\w{20,255})/g,
  /()\b(?:glpat-|npm_(?=[A-Za-z0-9]{36})|hf_(?=[A-Za-z0-9]{30})|pypi-AgE|dckr_pat_|AIza)[\w-]{20,255}/g,
  /()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /()\bxox[abeprs]-[\w-]{10,255}/g,
  /(hooks\.slack\.com\/services\/)[\w/]{20,200}/g,
  /()\b(?:sk-(?=[\w-]{0,80}\d)|[sr]k_(?:live|test)_)[\w-]{20,255}/g,
  /()\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,4000}\.[\w-]{8,2000}/g,
];

/** These also catch placeholders and local passwords, which are worth hiding but not worth an alarm. */
const SECRET_SHAPES: readonly RegExp[] = [
  ...ISSUED_KEYS,
  /(:\/\/[^\s/:@]{0,100}:)(?!\*+@|\[redacted\]|\$)[^\s/@]{3,255}(?=@)/g,
  /(authorization["']?\s{0,3}[:=]\s{0,3}["']?(?:bearer|basic|token) )[\w.+/=~-]{8,2000}/gi,
  /(\bBearer )(?=[\w.+/=~-]{0,200}\d)[\w.+/=~-]{16,2000}/g,
  /([?&](?:sig|x-amz-signature|x-amz-security-token)=)[\w%+/=.-]{16,2000}/gi,
  new RegExp(String.raw`(${SECRET_NAME}["']?[ \t]{0,3}[:=][ \t]{0,3}["']?)${SECRET_VALUE}`, 'gi'),
  /(\b[A-Z_]{0,40}(?:PASSWORD|SECRET|TOKEN|API_KEY)=["']?)(?![$*[]|true|false)[^\s"']{6,500}/g,
  // The body of a key whose first line is out of sight.
  /^([+ -]?[ \t]{0,20})(?=.{0,76}[a-z])(?=.{0,76}[A-Z])(?=.{0,76}\d)[A-Za-z0-9+][A-Za-z0-9+/]{63}(?:[A-Za-z0-9+/]{6})?$/gm,
];

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g;

/** Shorter values would match ordinary words. */
const SHORTEST_KNOWN_SECRET = 8;

/** Replaces recognised secrets, and the `known` values, keeping the number of lines. */
export function redact(text: string, known: readonly string[] = []): string {
  let safe = redactKnown(text, known).replace(PRIVATE_KEY, (block) => block.replace(/[^\n]+/g, REDACTED));
  for (const pattern of SECRET_SHAPES) safe = safe.replace(pattern, `$1${REDACTED}`);
  return safe;
}

export function redactLines(lines: readonly string[], known: readonly string[] = []): string[] {
  return lines.length > 0 ? redact(lines.join('\n'), known).split('\n') : [];
}

function redactKnown(text: string, known: readonly string[]): string {
  return known.reduce(
    (safe, secret) => (secret.length >= SHORTEST_KNOWN_SECRET ? safe.replaceAll(secret, REDACTED) : safe),
    text,
  );
}

export function holdsSecret(text: string, known: readonly string[] = []): boolean {
  return redact(text, known) !== text;
}

/** A copy of plain data with the known values replaced in every string. */
export function withoutKnownSecrets<Data>(data: Data, known: readonly string[]): Data {
  if (known.length === 0) return data;
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === 'string' ? redactKnown(value, known) : value,
  );
}

/** Any text for which `holdsCredential` is true matches this, and little else does. */
export const CREDENTIAL_HINT =
  /gh[pousr]_|_pat_|glpat-|npm_|hf_|pypi-|AIza|A[KS]IA|xox|hooks\.slack|sk-|k_live_|k_test_|eyJ|PRIVATE KEY/;

/** Whether a line holds a private key, or a key in the form that some service issues, and no mere example of one. */
export function holdsCredential(line: string): boolean {
  const found = ISSUED_KEYS.map((pattern) => line.match(pattern)?.[0]).find(Boolean);
  return found ? !/x{6}|EXAMPLE/i.test(found) : /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s*$|\\n\w)/.test(line);
}
