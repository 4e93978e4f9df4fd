import { clip } from './bytes.js';
import { clean, oneLine } from './clean.js';
import { startOf } from './lines.js';
import { redact } from './redact.js';

const LINE_BYTES = 500;

/** Untrusted text, such as a name, as it is first read: redacted, and made fit to stand on one line of any output. */
export function safeLine(text: string, maxBytes = LINE_BYTES): string {
  return shortLine(redact(clean(startOf(text, 8 * maxBytes).replaceAll('\r', '\n'))), maxBytes);
}

/** Text that is already redacted, made fit to stand on one line. */
export function shortLine(text: string, maxBytes = LINE_BYTES): string {
  return clip(oneLine(text), maxBytes);
}
