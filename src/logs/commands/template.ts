import { shellWord } from '../../shell/quote.js';

export type Values = Readonly<Record<string, string | readonly string[] | undefined>>;

const PART = /\[([^\]]+)\]|'([^']+)'|(\S+)/g;
const VALUE = /\{(\w+)(?:\.\.\.)?\}/g;

/** A recipe's `args` as shell text. Null when a value that it needs is missing. */
export function filledIn(args: string, values: Values, options: string): string | null {
  const template = args.includes('{options}') ? args : `{options} ${args}`;
  const parts = [...template.matchAll(PART)].map(([, optional, spaced, word = spaced ?? '']) => {
    if (optional !== undefined) return filledIn(optional, values, '') ?? '';
    return word === '{options}' ? options : (wordsOf(word, values)?.map(shellWord).join(' ') ?? null);
  });
  return parts.includes(null) ? null : parts.filter(Boolean).join(' ');
}

function wordsOf(word: string, values: Values): readonly string[] | null {
  const used = [...word.matchAll(VALUE)].map(([, name = '']) => values[name]);
  const [first] = used;
  if (used.some((value) => value === undefined)) return null;
  if (typeof first === 'object') return first.length > 0 ? first : null;
  if (first !== undefined && word.endsWith('...}')) return first.split(' ');
  const filled = word.replace(VALUE, (_, name: string) => String(values[name]));
  // The program would take such a name for an option.
  return filled.startsWith('-') && !word.startsWith('-') ? null : [filled];
}
