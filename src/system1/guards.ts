import { holdsSecret } from '../text/redact.js';
import { type Consent, maySend } from './consent.js';
import { type NoAnswer, unavailable } from './evaluation.js';
import type { Source } from './provider.js';

/** The last check before text leaves the machine, for either system. Null when all of it may go. */
export async function guardOutgoing(
  { sources, rest }: { sources: readonly Source[]; rest: unknown },
  consent: Consent,
  secrets: readonly string[],
): Promise<NoAnswer | null> {
  for (const source of sources) {
    if (!(await maySend(consent, source))) {
      const needed = source.type === 'output' ? 'remote-outputs' : 'remote-include';
      return unavailable('source_denied', `A source is not covered by ${needed}.`);
    }
  }
  const looksSecret = [...textsIn([rest, sources])].some((text) => holdsSecret(text, secrets));
  return looksSecret ? unavailable('source_denied', 'The request holds what looks like a credential.') : null;
}

/** Every string in a value. A field comes with its name, since the name is what gives a password away. */
function* textsIn(value: unknown, name = ''): Generator<string> {
  if (typeof value === 'string') yield `${name}\n${value}`;
  if (typeof value === 'string' && name) yield `${name}: ${value.slice(0, 600)}`;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== 'string') yield key;
    yield* textsIn(inner, key);
  }
}
