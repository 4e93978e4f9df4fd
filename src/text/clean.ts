// Some logs and reports spell the escape character out, as `^[`, `#x1B` or its picture.
const COLOUR = /(?:\x1b|\^\[|#x1B|␛)\[[0-9;:?]{0,40}[A-Za-z]/g;
const TERMINAL_COMMAND = /\x1b(?:\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|[()][A-Z0-9]|[=>78M])/g;
// Control characters, and the marks that make text display in another order than it is stored.
const INVISIBLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/g;
const NEEDS_CLEANING = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff␛]|\^\[\[|#x1B/;

/** Removes colour codes, terminal commands and control characters. Tabs and LF stay. */
export function clean(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text;
  return text.replace(COLOUR, '').replace(TERMINAL_COMMAND, '').replace(INVISIBLE, '');
}

export function oneLine(text: string): string {
  return clean(text.replace(/[\r\n\t]+/g, ' ')).trim();
}

export function withoutColour(text: string): string {
  return text.includes('\x1b') ? text.replace(COLOUR, '') : text;
}
