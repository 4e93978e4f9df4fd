import { type Allowed, allowed } from '../shell/allowed.js';
import { commandsNamedIn } from '../shell/in-prose.js';
import type { Finding } from './finding.js';
import type { LogLine } from './log-line.js';

/** A line that tells the reader to do something, and not one that reports what was run. */
const ADVISES =
  /\b(?:please|try|you (?:need|may need|have|forget) to|you (?:should|can|must)|to (?:fix|update|resolve|regenerate|reformat|format|apply|correct|sync|create|reproduce)|and commit|reproduce locally)\b|^\W{0,4}(?:re-?)?run\b/i;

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
      return [...commandsNamedIn(bare), ...below];
    }),
  );
  return named.map(allowed).find(Boolean) ?? null;
}
