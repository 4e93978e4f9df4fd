import { clean, oneLine } from '../text/clean.js';
import { longestBacktickRun, number, quoted } from '../text/words.js';

/** Backslashes do not stop GitHub from linking `@name`, `#12` or a URL. Only code does. */
export function code(text: string): string {
  return quoted(oneLine(text));
}

export function fenced(lines: readonly string[], language: 'text' | 'sh' = 'text'): string {
  const text = clean(lines.join('\n'));
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

const QUOTATION = /(?<!`)(`+)(?!`) ?(.+?) ?(?<!`)\1(?!`)/g;
const WORD = /^([("“']{0,3})(.*?)([)"”'.,;:?!]{0,4})$/s;
const HARMLESS = /^(?!GH-\d|[\da-f]{7,40}$)(?:[\p{L}\p{N}%'’,·…-]*|\d+\.\d+|\d\d:\d\d)$/iu;

/** A sentence that may hold untrusted words. Its quotations stay code, and any word that could act becomes code. */
export function prose(sentence: string): string {
  const text = oneLine(sentence);
  const pieces: Array<{ text: string; isCode: boolean }> = [];
  const addWords = (words: string): void => {
    for (const word of words.split(/(\s+)/)) {
      const [, before = '', core = '', after = ''] = WORD.exec(word) ?? [];
      if (word.trim() === '' || HARMLESS.test(core)) pieces.push({ text: word, isCode: false });
      else pieces.push({ text: before, isCode: false }, { text: core, isCode: true }, { text: after, isCode: false });
    }
  };
  let from = 0;
  for (const match of text.matchAll(QUOTATION)) {
    addWords(text.slice(from, match.index));
    pieces.push({ text: match[2] ?? '', isCode: true });
    from = match.index + match[0].length;
  }
  addWords(text.slice(from));
  // Two spans that touch would join their fences into one that closes neither.
  return pieces
    .filter((piece) => piece.text !== '')
    .map(({ text: piece, isCode }, index, all) =>
      isCode ? `${all[index - 1]?.isCode ? ' ' : ''}${code(piece)}` : piece,
    )
    .join('');
}

/** `label` is Markdown already. Anything but a web address gives the bare label. */
export function link(label: string, url: string | null): string {
  if (!url || !/^https?:\/\//.test(url)) return label;
  return `[${label}](${url.replace(/[^\w:/?#@!$&*+,;=.~%-]/gu, (character) => [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''))})`;
}

/** Two spaces break a line once wherever it is shown. A `<br>` before the newline would break it twice in a comment. */
export function stacked(lines: ReadonlyArray<string | null | false>): string {
  return lines.filter(Boolean).join('  \n');
}

/** `summary` must be our own words: Markdown, and so code, has no effect inside it. */
export function folded(summary: string, blocks: readonly string[]): string {
  return [`<details><summary>${summary}</summary>`, ...blocks, '</details>'].join('\n\n');
}

/** For a step's log, where `::` starts a runner command at the start of a line and `##[` starts one anywhere. */
export function withoutCommands(text: string): string {
  return text.replaceAll('##[', '## [').replace(/^(\s*):(?=:)/gm, '$1: ');
}

export function bulleted(shown: readonly string[], total = shown.length): string {
  const more = total > shown.length ? [`and ${number(total - shown.length)} more`] : [];
  return [...shown, ...more].map((item) => `- ${item}`).join('\n');
}
