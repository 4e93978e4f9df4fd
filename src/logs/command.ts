import { memoised } from '../base/collections.js';
import type { Finding } from './finding.js';
import type { Section } from './sections.js';

const LONGEST = 200;
/** Lines of a script that prepare or report, and are not what failed. */
const SCAFFOLDING =
  /^(?:#|(?:set|export|echo|printf|source|mkdir|cat|ls|pwd|exit|true|sleep|ulimit)\b|\. |\w+=(?:\S*|"[^"]*"|\$\(.*\))$|$)/;
const CONTROL_FLOW = /^(?:if|for|while|case|function|try|foreach)\b|<<|[{(\\]$|^[^"]*"[^"]*$/;
const BY_PURPOSE = {
  test: /test|spec|jest|mocha|tox\b|nox\b|phpunit|verify/i,
  compile: /build|compile|tsc|type|mypy|\bmake\b/i,
  lint: /lint|format|fmt|prettier|ruff|flake8|black|clippy|pre-commit/i,
  dependency: /install|\b(?:ci|sync|restore)\b/,
};

/** The command that failed, as the log echoed it. Null where the log does not make that plain. */
export function commandFor({ step, lines }: Section, finding: Finding): string | null {
  if (step.isAction) return null;
  const command =
    step.script.length > 0
      ? inScript(step.script, finding.tool?.checks ?? lines[finding.at]?.symptom?.kind)
      : echoedAbove(lines, finding.at);
  return command && command.length <= LONGEST && !command.includes('***') ? command : null;
}

/** A script's working lines. None where it has control flow, since any of them might then have been skipped. */
const commandsIn = memoised((script: readonly string[]): string[] => {
  const commands = script
    .join('\n')
    .replace(/\s*\\\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !SCAFFOLDING.test(line));
  return commands.some((line) => CONTROL_FLOW.test(line)) ? [] : commands;
});

function inScript(script: readonly string[], purpose: string | undefined): string | null {
  const commands = commandsIn(script);
  const wanted = Object.entries(BY_PURPOSE).find(([name]) => name === purpose)?.[1];
  const fits = commands.filter(
    (line) =>
      wanted?.test(line) && !line.startsWith('cd ') && (purpose === 'dependency' || !BY_PURPOSE.dependency.test(line)),
  );
  const chosen =
    fits.length === 1
      ? commands.filter(
          (line, at) => line === fits[0] || (line.startsWith('cd ') && at < commands.indexOf(fits[0] ?? '')),
        )
      : commands;
  return chosen.length > 0 && chosen.length <= 3 ? chosen.join(' && ') : null;
}

/** In a log with no steps, a shell prompt or npm's banner may still say what ran. */
function echoedAbove(lines: Section['lines'], at: number): string | null {
  for (let above = at; above >= 0; above--) {
    const bare = lines[above]?.bare ?? '';
    const script = /^> (?:\S+@\S+ )?([\w:-]+)$/.exec(bare)?.[1];
    if (script && lines[above + 1]?.bare.startsWith('> ')) return script === 'test' ? 'npm test' : `npm run ${script}`;
    if (/^\$ \w/.test(bare)) return bare.slice(2);
  }
  return null;
}
