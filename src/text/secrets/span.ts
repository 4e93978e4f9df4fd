/** Where a secret starts and ends in a text. */
export type Span = readonly [start: number, end: number];

/** Adds to `found` the secrets of one kind that a text holds. */
export type SecretFinder = (text: string, found: Span[]) => void;

const IN_RUNS = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/-]/.test(String.fromCharCode(code))));

/** Calls `onMatch` for each match of a global pattern. Unlike `matchAll`, it costs no copy of the pattern. */
export function forEachMatch(pattern: RegExp, text: string, onMatch: (match: RegExpExecArray) => void): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) onMatch(match);
}

/** The match of a sticky pattern that starts exactly at `index`. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The span of a match's last `length` characters. */
export function endOf(match: RegExpExecArray, length: number): Span {
  const end = match.index + match[0].length;
  return [end - length, end];
}

/** At most `most` characters before `index`, from the same line. */
export function lineBefore(text: string, index: number, most: number): string {
  const before = text.slice(Math.max(0, index - most), index);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** As `forEachMatch`, for a sticky pattern that needs `least` word characters in a row. It skips most of a text unread. */
export function forEachRun(pattern: RegExp, least: number, text: string, onMatch: (match: RegExpExecArray) => void) {
  for (let start = 0; start + least <= text.length; ) {
    let at = start + least - 1;
    while (at >= start && IN_RUNS[text.charCodeAt(at)]) at--;
    const match = at < start ? matchAt(pattern, text, start) : null;
    start = Math.max(at + 1, start + (match?.[0].length ?? 1));
    if (match && match[0].length >= least) onMatch(match);
  }
}
