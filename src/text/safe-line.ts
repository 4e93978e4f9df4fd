import { clip } from './bytes.js';
import { oneLine } from './clean.js';
import { redact } from './redact.js';

/** Untrusted text, such as a name, made fit to stand on one line of any output. */
export function safeLine(text: string, maxBytes = 500): string {
  return clip(redact(oneLine(text.slice(0, 8 * maxBytes))), maxBytes);
}
