import { withoutCutEdges } from '../text/lines.js';
import { redactLines } from '../text/redact.js';
import type { LogLine } from './log-line.js';
import { withoutKnownPrefix } from './prefixes.js';

/** Redacts a run of lines in place, each in the light of its neighbours. */
export function redactLog(lines: readonly LogLine[]): void {
  // What looks like a wrapper's prefix may be the name of the secret after it.
  const prefixed = lines.filter((line) => prefixOf(line) !== '');
  const wholeTexts = redactLines(prefixed.map(({ text }) => text));
  for (const [at, line] of prefixed.entries()) {
    const [text = '', prefix] = [wholeTexts[at], prefixOf(line)];
    if (text !== line.text)
      line.reword(text, text.startsWith(prefix) ? text.slice(prefix.length) : withoutKnownPrefix(text));
  }

  // Without the prefixes, a name stands next to the value on the line below it.
  const bareTexts = redactLines(lines.map(({ bare }) => bare)).map(withoutCutEdges);
  for (const [at, line] of lines.entries()) {
    const bare = bareTexts[at] ?? '';
    if (bare !== line.bare) line.reword(prefixOf(line) + bare, bare);
  }
}

function prefixOf({ text, bare }: LogLine): string {
  return bare === '' ? text : text.slice(0, text.trimEnd().length - bare.length);
}
