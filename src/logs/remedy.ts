import { type Allowed, allowed, allowedAsGenerator } from '../shell/allowed.js';
import { commandsNamedIn } from '../shell/in-prose.js';
import { textOf } from '../shell/script.js';
import type { Finding } from './finding.js';
import type { LogLine } from './log-line.js';
import type { Section } from './sections.js';
import { scriptOf } from './step-script.js';

/** A line that tells the reader to do something, and not one that reports what was run. */
const ADVISES =
  /\b(?:please|try|you (?:need|may need|have|forget) to|you (?:should|can|must)|to (?:fix|update|resolve|regenerate|reformat|format|apply|correct|sync|create|reproduce)|and commit|reproduce locally)\b|^\W{0,4}(?:re-?)?run\b/i;

/** Advice that tools print whatever went wrong. */
const BOILERPLATE =
  /--(?:stacktrace|scan|info|debug|explain|verbose|trace|detectOpenHandles)|BACKTRACE|\bnpm audit\b|deprecat|\bwarning\b|^npm (?:notice|warn)|^\s*[-+>] /i;
const SAYS_STALE =
  /\b(?:out[- ]of[- ](?:date|sync)|outdated|stale|not (?:up[- ]to[- ]date|in sync|(?:\w+ )?formatted|sorted)|unformatted|re-?generate|(?:and|then) commit|commit the|to (?:re)?format)\b/i;
const ONLY_LOOKS = /^git |(?:^|[ :/_-])(?:test|check|verify|diff|lint|validate)\b(?!.*(?:fix|update|write))/;
const LINES_ABOVE = 5;
const LINES_BELOW = 40;
const LAST_LINES = 30;

/**
 * The command that the log says to run: in the finding's account, just below it, or in the step's closing lines.
 * The sentence around it is never repeated, because no gate can tell what a sentence asks for.
 */
export function remedyFor(lines: readonly LogLine[], finding: Finding): Allowed | null {
  return (
    adviceNear(lines, finding)
      .map(({ command }) => allowed(command))
      .find(Boolean) ?? null
  );
}

/** The command that a project's own check names, where it says that files are stale. A test's message never counts. */
export function namedFixIn({ step, lines }: Section, finding: Finding): Allowed | null {
  const ran = scriptOf(step).commands.map(({ words }) => textOf(words));
  const isTesting =
    ran.some((command) => /(?:test|spec)s?\b/.test(command) && !/^(?:test|echo|printf) /.test(command)) ||
    lines.some(({ tools }) => tools.some(({ tool, role }) => tool.checks === 'test' && role === 'totals'));
  if (isTesting) return null;
  const fixes = adviceNear(lines, { ...finding, at: Math.max(0, finding.at - LINES_ABOVE) }).filter(
    ({ command, said }) => SAYS_STALE.test(said) && !ONLY_LOOKS.test(command),
  );
  return fixes.map(({ command }) => allowedAsGenerator(command)).find(Boolean) ?? null;
}

/** Each command that is advised, with its sentence and the one before that. */
function adviceNear(lines: readonly LogLine[], { at, to, type }: Finding): Array<{ command: string; said: string }> {
  const near = [
    lines.slice(at, type === 'test' ? Math.min(to + 1, at + LINES_BELOW) : at + LINES_BELOW),
    lines.slice(Math.max(at, lines.length - LAST_LINES)),
  ].map((run) => run.filter(({ bare }) => bare !== ''));
  return near.flatMap((run) =>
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
      const below = bare.endsWith(':') ? [run[index + 1]?.bare.replace(/^\s*(?:\$ )?/, '') ?? ''] : [];
      const said = `${run[index - 1]?.bare ?? ''}\n${bare}`;
      return [...commandsNamedIn(bare), ...below].map((command) => ({ command, said }));
    }),
  );
}
