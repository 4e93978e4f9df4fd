import { type Allowed, allowed } from '../shell/allowed.js';
import type { Finding } from './finding.js';
import type { LogLine } from './log-line.js';

/** A line that tells the reader to do something, and not one that reports what was run. */
const ADVISES =
  /\b(?:please|try|you (?:need|may need|have|forget) to|you (?:should|can|must)|to (?:fix|update|resolve|regenerate|reformat|format|apply|correct|sync|create|reproduce)|and commit|reproduce locally)\b|^\W{0,4}(?:re-?)?run\b/i;
/** The command follows a word such as "run". With no quotes, it ends where the sentence goes on. */
const NAMES_A_COMMAND =
  /\b(?:run|running|execute|with|use|try):? (["'`])(?<quoted>[\w./][^"'`]{1,200})\1|\b(?:run|running|execute):? (?<plain>[\w./][^"'`]{1,200}?)(?=[.,;!]?(?:$| (?:to|and|or|then|before|after|in|on|from|for|with|again|first|locally|if)\b)|[.,] )/gi;

/** Advice that tools print whatever went wrong. */
const BOILERPLATE =
  /--(?:stacktrace|scan|info|debug|explain|verbose|trace|detectOpenHandles)|BACKTRACE|\bnpm audit\b|deprecat|\bwarning\b|^npm (?:notice|warn)|^\s*[-+>] /i;
const LINES_BELOW = 40;
const LAST_LINES = 30;

/**
 * The command that the log says to run: in the finding's account, just below it, or in the step's closing lines.
 * The sentence around it is never repeated, because no gate can tell what a sentence asks for.
 */
export function remedyFor(lines: readonly LogLine[], { at, to, type }: Finding): Allowed | null {
  const near = [
    lines.slice(at, type === 'test' ? Math.min(to + 1, at + LINES_BELOW) : at + LINES_BELOW),
    lines.slice(Math.max(at, lines.length - LAST_LINES)),
  ].map((run) => run.filter(({ bare }) => bare !== ''));
  const named = near.flatMap((run) =>
    run.flatMap(({ bare, signal }, index) => {
      if (
        bare.length > 400 ||
        signal === 'chatter' ||
        signal === 'passing' ||
        !ADVISES.test(bare) ||
        BOILERPLATE.test(bare)
      )
        return [];
      // "To fix this, run:" has its command on the next line.
      const below = bare.endsWith(':') ? [run[index + 1]?.bare.replace(/^\s*(?:\$ )?/, '')] : [];
      return [...[...bare.matchAll(NAMES_A_COMMAND)].map(({ groups }) => groups?.quoted ?? groups?.plain), ...below];
    }),
  );
  // One word alone is the name of a tool, unless it is a path.
  return named.map((text) => (/ |^\.\//.test(text ?? '') ? allowed(text) : null)).find(Boolean) ?? null;
}
