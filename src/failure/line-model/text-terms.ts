/** What a line says, it says early. This also bounds the cost of scoring it. */
const LONGEST = 240;
const SHORTEST_GRAM = 4;
const LONGEST_GRAM = 5;
const SPACE = 32;
/** Each sort of term starts its hash differently, so that the word "test" is not the four characters "test". */
const [WORD, PAIR, GRAM] = [0x811c9dc5, 0x1b873593, 0x2c1b3c6d];

/** Addresses, folders and numbers belong to one project, so they are blurred. An HTTP error's status is kept. */
function blurred(text: string): string {
  return text
    .slice(0, 4 * LONGEST)
    .replace(/\bhttps?:\/\/\S{1,300}/g, 'URL')
    .replace(/(?<![\w.@~\\/-])(?:[\w.@~-]{0,100}[\\/]){2,30}/g, '/')
    .replace(/\b[\da-f]{7,64}\b|(?!\b[45]\d\d\b)(?<!\d)\d{1,30}/g, '0')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST);
}

function mixed(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** The distinct buckets of a text's words, pairs of words, and runs of four and five characters. */
export function termsOf(text: string, buckets: number): number[] {
  const terms = new Set<number>();
  const add = (hash: number): void => void terms.add(((hash ^ (hash >>> 15)) >>> 0) % buckets);
  const plain = blurred(text);

  let previous = PAIR;
  for (const word of plain.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|\p{So}/gu) ?? []) {
    const lower = word.toLowerCase();
    let hash = WORD;
    for (let at = 0; at < lower.length; at++) hash = mixed(hash, lower.charCodeAt(at));
    add(hash);
    add(mixed(mixed(previous, SPACE), hash));
    previous = hash;
  }

  const padded = ` ${plain.toLowerCase()} `;
  for (let start = 0; start + SHORTEST_GRAM <= padded.length; start++) {
    let hash = GRAM;
    for (let length = 1; length <= LONGEST_GRAM && start + length <= padded.length; length++) {
      hash = mixed(hash, padded.charCodeAt(start + length - 1));
      if (length >= SHORTEST_GRAM) add(hash);
    }
  }
  return [...terms];
}
