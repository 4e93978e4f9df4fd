import { memoised } from '../../base/collections.js';
import { joinedLines, shellWord } from '../../text/shell.js';
import type { Finding } from '../finding.js';
import type { Section } from '../sections.js';
import { type Echo, echoesIn, scriptAbove, startingFolder } from './echoes.js';
import { fromTheRoot, isSafe, SENDS_OUT, SHOWS_SENDING, watchesOutsideCi } from './safety.js';

const LONGEST = 200;
const MOST_INNER = 20;
/** Then a folder that the output names may be the command's own choice, and not where the step ran. */
const CHOOSES_A_FOLDER =
  /\b(?:cd|make|turbo|nx|lerna|workspaces?|recursive|filter|prefix|cwd|dir|root)\b| -[CFrw]\b|\//;
/** Lines of a script that prepare or report, and are not what failed. */
const SCAFFOLDING =
  /^(?:#|(?:set|export|echo|printf|source|mkdir|cat|ls|pwd|exit|true|false|sleep|ulimit)\b|\. |\w+=(?:\S*|"[^"]*"|\$\(.*\))$|$)/;
const CONTROL_FLOW = /^(?:if|for|while|case|function|try|foreach)\b|<<|[{(\\]$|^[^"]*"[^"]*$/;
const BY_PURPOSE = {
  test: /test|spec|jest|mocha|tox\b|nox\b|phpunit|verify/i,
  compile: /build|compile|tsc|type|mypy|\bmake\b/i,
  lint: /lint|format|fmt|prettier|ruff|flake8|black|clippy|pre-commit/i,
  dependency: /install|\b(?:ci|sync|restore)\b/,
};

/** The command that failed, as the log echoed it. Null where the log does not make that plain, or it is not safe to repeat. */
export function stepCommandFor(section: Section, finding: Finding): string | null {
  const { step, lines } = section;
  if (step.isAction || wasSending(section)) return null;
  const echoes = echoesIn(section).filter(({ at }) => at <= finding.at);
  const written =
    step.script.length > 0
      ? inScript(step.script, finding.tool?.checks ?? lines[finding.at]?.symptom?.kind)
      : lastEchoed(section, echoes);
  const command = written && fromTheRoot(written);
  if (!command || command.length > LONGEST || !isSafe(command)) return null;
  // A package script with a harmless name may still publish.
  const inner = echoes.filter((echo) => scriptAbove(section, echo) ?? /^yarn|^bun/.test(command)).slice(-MOST_INNER);
  if (inner.some(({ text }) => SENDS_OUT.test(text))) return null;
  const watches = [command, ...inner.map(({ text }) => text)].some(watchesOutsideCi) && !/\bCI=/.test(command);
  const once = watches ? command.replace(/(?<=^|&& )(?!cd )/g, 'CI=true ') : command;
  const folder = CHOOSES_A_FOLDER.test(command) ? null : startingFolder(section);
  return folder ? `cd ${shellWord(folder)} && ${once}` : once;
}

const wasSending = memoised(({ lines }: Section): boolean => lines.some(({ bare }) => SHOWS_SENDING.test(bare)));

/** A script's working lines. None where it has control flow, since any of them might then have been skipped. */
const commandsIn = memoised((script: readonly string[]): string[] => {
  const commands = joinedLines(script).filter((line) => !SCAFFOLDING.test(line));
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
function lastEchoed(section: Section, echoes: readonly Echo[]): string | null {
  const isTyped = ({ at }: Echo): boolean => section.lines[at]?.bare.startsWith('$ ') ?? false;
  const last = echoes.findLast((echo) => isTyped(echo) || scriptAbove(section, echo));
  return last ? (scriptAbove(section, last) ?? last.text) : null;
}
