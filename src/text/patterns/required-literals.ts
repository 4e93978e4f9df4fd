import { memoised } from '../../base/collections.js';

/** Strings of which a match must contain at least one. Null when nothing useful is certain. */
type Literals = string[] | null;

const SHORTEST_LITERAL = 3;

const TOKEN =
  /\\[pPu]\{[^}]*\}|\\k<\w+>|\\x\w\w|\\u\w{4}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|:|<\w+>))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[\w :,'\x22=-]+(?![*+?{])|./gs;
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
const OPTIONAL = /^(?:[*?]|\{0)/;
const PLAIN_TEXT = /^(?:[^\\[(.^$]+|\\[^\w])$/;

/** One of a pattern's outermost alternatives. */
interface Branch {
  source: string;
  literals: Literals;
}

/** The literals are read from the pattern itself, so a prefilter built on them can never lose a match. */
export const branchesOf = memoised(({ source }: RegExp): Branch[] => {
  const all = source.match(TOKEN) ?? [];
  const tokens = all.toReversed();
  // A back-reference counts groups across the whole pattern.
  if (/\\[1-9k]/.test(source)) return [{ source, literals: ofAlternatives(tokens) }];
  const branches: Branch[] = [];
  do {
    const start = all.length - tokens.length;
    const literals = ofSequence(tokens);
    branches.push({ source: all.slice(start, all.length - tokens.length).join(''), literals });
  } while (tokens.pop());
  return branches;
});

/** `tokens` is a stack, consumed up to and including the group's closing bracket. */
function ofAlternatives(tokens: string[]): Literals {
  const branches = [ofSequence(tokens)];
  while (tokens.pop() === '|') branches.push(ofSequence(tokens));
  return branches.every((branch) => branch !== null) ? branches.flat() : null;
}

function ofSequence(tokens: string[]): Literals {
  let best: Literals = null;
  let run = '';
  const offer = (literals: Literals): void => {
    if (shortest(literals) >= Math.max(SHORTEST_LITERAL, shortest(best) + 1)) best = literals;
  };
  for (let token = tokens.at(-1); token && token !== '|' && token !== ')'; token = tokens.at(-1)) {
    tokens.pop();
    const group = token.startsWith('(') ? ofAlternatives(tokens) : null;
    const quantifier = QUANTIFIER.test(tokens.at(-1) ?? '') ? (tokens.pop() ?? '') : '';
    const certain = !OPTIONAL.test(quantifier);
    const plain = PLAIN_TEXT.test(token);
    if (plain && certain) run += token.startsWith('\\') ? token.slice(1) : token;
    if (plain && !quantifier) continue;
    if (run) offer([run]);
    run = '';
    if (group && certain && !token.endsWith('!')) offer(group);
  }
  offer([run]);
  return best;
}

function shortest(literals: Literals): number {
  return literals?.reduce((least, { length }) => Math.min(least, length), Infinity) ?? 0;
}
