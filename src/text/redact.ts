import { escape as percentEncoded } from 'node:querystring';
import { unescaped } from './secrets/escapes.js';
import { findIssuedKeys } from './secrets/issued-keys.js';
import { findNamedValues } from './secrets/named-values.js';
import { findPassedValues } from './secrets/passed-values.js';
import { findPrivateKeys } from './secrets/private-keys.js';
import { findRandomTokens } from './secrets/random-tokens.js';
import type { SecretFinder, Span } from './secrets/span.js';

export const REDACTED = '[redacted]';
const FINDERS: readonly SecretFinder[] = [
  findIssuedKeys,
  findNamedValues,
  findPassedValues,
  findPrivateKeys,
  findRandomTokens,
];

/** Shorter values would match ordinary words. */
const SHORTEST_KNOWN_SECRET = 8;
const MOST_PASSES = 8;

/** Replaces recognised secrets, and the `known` values, keeping the number of lines. */
export function redact(text: string, known: readonly string[] = []): string {
  let safe = redactKnown(text, known);
  // Taking one secret out can change how its neighbours read, and the result must hold none when it is checked again.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const before = safe;
    safe = without(secretsIn(safe), safe);
    if (safe === before) break;
  }
  return safe;
}

function secretsIn(text: string): Span[] {
  const found: Span[] = [];
  for (const find of FINDERS) find(text, found);
  const plain = unescaped(text);
  if (!plain) return found;
  const inPlain: Span[] = [];
  for (const find of FINDERS) find(plain.text, inPlain);
  return [...found, ...inPlain.map(plain.inOriginal)];
}

function without(secrets: Span[], text: string): string {
  if (secrets.length === 0) return text;
  const merged: Array<[number, number]> = [];
  for (const [start, end] of secrets.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  const pieces = merged.map(
    ([start, end], at) => text.slice(merged[at - 1]?.[1] ?? 0, start) + marked(text.slice(start, end)),
  );
  return pieces.join('') + text.slice(merged.at(-1)?.[1]);
}

/** One mark for each of a secret's lines. */
function marked(secret: string): string {
  return secret.replace(/[^\r\n]+/g, REDACTED);
}

export function redactLines(lines: readonly string[], known: readonly string[] = []): string[] {
  return lines.length > 0 ? redact(lines.join('\n'), known).split('\n') : [];
}

/** A known value may also appear as it would inside a URL or a JSON string. */
function redactKnown(text: string, known: readonly string[]): string {
  let safe = text;
  for (const secret of known) {
    if (secret.length < SHORTEST_KNOWN_SECRET) continue;
    const encoded = /^[\w.-]+$/.test(secret) ? [] : [percentEncoded(secret), JSON.stringify(secret).slice(1, -1)];
    for (const form of [secret, ...encoded]) safe = safe.replaceAll(form, marked);
  }
  return safe;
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

/**
 * Whether a line holds a private key, or a key in the form that some service issues, and no mere example of one.
 * The other secrets include local passwords and test values, which are worth hiding but not worth an alarm.
 */
export function holdsCredential(line: string): boolean {
  const keys: Span[] = [];
  findIssuedKeys(line, keys);
  if (keys.some((span) => !/x{6}|EXAMPLE/i.test(line.slice(...span)))) return true;
  return /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s*$|\\n\w)/.test(line);
}
