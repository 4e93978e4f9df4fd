import { memoised } from '../base/collections.js';
import { branchesOf } from '../text/patterns/required-literals.js';
import type { Tool, ToolRule } from '../tools/tool.js';
import { LogLine, TOOL_RULES } from './log-line.js';

/** A short run of characters, which may be repeated to draw a line. */
const RUN = /^(.{2,4}?)\1*$/;
const NOT_ASCII = /[^\0-\x7f][^\0-\x7f]+/;
/** Words in other scripts are such runs too, but have no Latin accent in them and no capital after a small letter. */
const NO_WORD = /[\xa1-\u017f]|\p{Ll}\p{Lu}/u;
const IN_A_NAME = / ([^\0-\x7f]{3})(?:(?= )|(\1+)$)/g;

const indentOf = ({ bare }: LogLine): number => bare.search(/\S/);

/**
 * A console that shows UTF-8 in another code page turns each symbol into a short run of other characters, such as "●"
 * into "ΓùÅ". Any such run may stand for a tool's symbol that the lines lack. Once one line shows which symbol a run
 * stands for, it is put back in all of them.
 */
export function restoreSymbols(lines: LogLine[]): void {
  const odd = lines.flatMap(({ bare }, at) => {
    const run = RUN.exec(NOT_ASCII.exec(bare)?.[0] ?? '')?.[1];
    return run && NO_WORD.test(run) ? [{ at, bare, run }] : [];
  });
  if (odd.length === 0) return;
  const hasShownItself = memoised(({ patterns }: Tool) =>
    patterns.some(({ pattern }) => lines.some(({ bare }) => pattern.test(bare))),
  );
  const all = lines.map(({ bare }) => bare).join('\n');
  // A passing test's tick is garbled just as a failed one's cross is, so the symbol alone proves nothing.
  const opensAnAccount = ({ tool, role }: ToolRule, at: number): boolean => {
    const [line, next] = lines.slice(at, at + 3).filter(({ bare }) => bare !== '');
    return role === 'failure' && hasShownItself(tool) && !!line && !!next && indentOf(next) > indentOf(line);
  };
  const runs = new Map<string, string>();
  for (const isProof of [hasWords, opensAnAccount]) {
    for (const rule of TOOL_RULES) {
      for (const symbol of new Set(rule.pattern.source.match(/[\u2000-\u2bff]/g))) {
        if (runs.has(symbol) || all.includes(symbol)) continue;
        const taken = [...runs.values()];
        const fits = (bare: string, run: string): boolean =>
          !taken.includes(run) && rule.pattern.test(bare.replaceAll(run, symbol)) && !rule.pattern.test(bare);
        const proof = odd.find(({ at, bare, run }) => fits(bare, run) && isProof(rule, at));
        if (proof) runs.set(symbol, proof.run);
      }
    }
  }
  if (runs.size === 0) return;
  const restored = (text: string): string =>
    [...runs].reduce((done, [symbol, run]) => done.replaceAll(run, symbol), text);
  for (const { at } of odd) {
    const { text, number, bare, signal } = lines[at] as LogLine;
    const line = new LogLine(restored(text), number, restored(bare));
    if (signal === 'rule-match') line.signal = signal;
    if (line.tools.some(({ role }) => role === 'failure')) line.reword(tidied(line.text), tidied(line.bare));
    lines[at] = line;
  }
}

function hasWords({ pattern }: ToolRule): boolean {
  return branchesOf(pattern).every(({ literals }) => literals?.every((literal) => /[a-z]{3}/i.test(literal)));
}

/** Beside a test's name, tools print only a symbol between its suite and its title, and a ruled line at the end. */
function tidied(name: string): string {
  return name.replace(IN_A_NAME, (all, run, ruled) => (NO_WORD.test(run) ? (ruled ? '' : ' ›') : all));
}
