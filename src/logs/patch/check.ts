import { parseScript } from '../../shell/parse.js';
import { type Command, isIdle, nameOf, prepares, type Script, unquotedText } from '../../shell/script.js';
import { commandsEchoed, echoesIn } from '../commands/echoes.js';
import type { Section } from '../sections.js';
import { scriptOf } from '../step-script.js';

/** What a step's commands show of the diff that it printed. */
export interface Check {
  /** Its commands, or its own words, say that it formats or generates files. */
  rewrites: boolean;
  /** It fails when git finds a change in the checkout, and does not print the change only to help a reader. */
  wantsCleanTree: boolean;
  readsCommit: boolean;
  /** It shows no more lines than this. */
  mostLines: number;
  /** Where the command that printed the diff ran, from where the step starts. */
  folder: string | null;
  /** Nothing was left to run after it. */
  isLast: boolean;
}

export const REWRITES =
  /fmt|(?<!in|--|output-)format|prettier|tidy|\b(?:black|ruff|[iu]?sort|yapf|autopep8|autoflake|gofumpt|goimports|gci|golines|stylua|taplo|buildifier|pre-commit|prek|cs-fixer|jq)\b|gen(?:erat|\b)|\b(?:stale|out.of.(?:date|sync)|outdated|up.to.date|uncommitted)\b/i;
const RUNS_TESTS =
  /^(?:(?:make|just|task|rake|p?npm|yarn|bun|deno|cargo|go|dotnet|mix) (?:run )?(?:test|e2e)s?(?: |$)|(?:\S+ ){0,3}\S*\b(?:jest|vitest|pytest|mocha|rspec|bats|ctest)\b|\S*\btests?(?:\.\w+)?$)/;
/** With these, a diff leaves changes out, or cannot be applied. */
const LOSSY_OPTION =
  /^(?:-[a-z]*[wbBiIRZE][a-zA-Z]*|-U0|--unified=0|--(?:ignore-(?!sub)|word-diff|color-words|strip-|relative|no-index).*)$/;
/** What is compared with another commit is the branch's own work. */
const REVISION =
  /^(?:origin\/|upstream\/|HEAD[~^]|(?:main|master|FETCH_HEAD|[\da-f]{7,40})$)|\w\.\.|^\$.*(?:BASE|SHA|REF)/;
const MOST_RECIPE_LINES = 50;

const isGitDiff = (command: Command): boolean => /^git (?:-\S+ (?:\S+ )?)*diff/.test(unquotedText(command));
const isDiff = (command: Command): boolean => isGitDiff(command) || /^(?:color)?diff$/.test(nameOf(command));
const printsDiff = (command: Command): boolean =>
  isDiff(command) || (works(command) && / (?:--?diff|-d|--check|--show-diff-on-failure)\b/.test(unquotedText(command)));
const pathsOf = (command: Command): string => unquotedText(command).replace(/ (?:-\S*|diff\S*|HEAD)/g, '');
const works = (command: Command): boolean =>
  !isIdle(command) &&
  !prepares({ commands: [command] }) &&
  !/^(?:git|tee|rm|head|tail|xargs|find|mktemp|popd)$/.test(nameOf(command));

/** Null where the commands show that their diff is no fix. `said` is the step's output around the diff. */
export function checkOf(section: Section, said: readonly string[]): Check | null {
  const script = scriptOf(section.step);
  const levels = [script.commands, ...echoesIn(section).map(commandsEchoed)];
  // make prints each line of a recipe with no prompt before it.
  const recipe = said.filter((text) => /^(?:.{0,200}[|;&] *)?(?:git|diff) /.test(text)).slice(0, MOST_RECIPE_LINES);
  const commands = [...levels.flat(), ...recipe.flatMap((text) => parseScript(text).commands)];
  const texts = commands.map(unquotedText);
  const spoils = (command: Command, at: number): boolean => {
    const options = command.words.slice(1).map(({ value }) => value);
    const own = options.slice(options.indexOf('diff') + 1, options.includes('--') ? options.indexOf('--') : undefined);
    const isFiltered = /^(?:sed|awk|cut|grep|tr) (?!-q)/.test(texts[at + 1] ?? '');
    return isFiltered || own.some((word) => LOSSY_OPTION.test(word) || (isGitDiff(command) && REVISION.test(word)));
  };
  const isListing = (command: Command): boolean => / --(?:name-only|name-status|quiet)\b/.test(unquotedText(command));
  if (commands.some((command, at) => isDiff(command) && !isListing(command) && spoils(command, at))) return null;
  if (texts.some((text) => /^git (?:clone|apply|log)\b/.test(text))) return null;
  if (commands.some((command) => works(command) && !printsDiff(command) && RUNS_TESTS.test(unquotedText(command))))
    return null;

  const limits = texts.filter((text) => /^(?:head|tail)\b/.test(text)).map((text) => Number(/\d+/.exec(text) ?? 10));
  const rewrites = [script.text, section.step.listed?.name ?? '', ...said].some((text) => REWRITES.test(text));
  const isAside = levels.some((level) => level.some(isGitDiff) && level.slice(level.findIndex(isGitDiff)).some(works));
  const asksGit = texts.some((text) => /^git (?:diff|status|-).*(?:--exit-code|--quiet|--porcelain| -s\b)/.test(text));
  return {
    rewrites,
    wantsCleanTree: asksGit || (rewrites && !isAside),
    readsCommit: texts.some((text) => /^git (?:show|cat-file|stash)\b/.test(text)),
    mostLines: Math.min(...limits),
    folder: (script.commands.find(printsDiff) ?? script.commands.findLast(works) ?? { folder: '' }).folder,
    isLast: isKnownWhole(script, section) && levels.every(endsWithCheck),
  };
}

/** A loop may have stopped at its first file, and a script that cannot be read may go on to anything. */
function isKnownWhole({ readable, statements }: Script, { step }: Section): boolean {
  return (readable || step.isAction) && !statements.some(({ text }) => /^(?:for|while) |\| *while /.test(text));
}

function endsWithCheck(commands: readonly Command[]): boolean {
  const working = commands.filter((command) => works(command) || isDiff(command));
  const check =
    working.find(printsDiff) ?? working.find((command) => REWRITES.test(unquotedText(command))) ?? working[0];
  if (!check) return true;
  // make shows nothing of what it did not reach, and a target such as `lint` usually has more than one check.
  const targets =
    /^(?:make|just|task)$/.test(nameOf(check)) && check.words.slice(1).filter(({ value }) => !/^-|=/.test(value));
  if (targets && (targets.length !== 1 || !REWRITES.test(targets[0]?.value ?? ''))) return false;
  const isPartOfIt = (command: Command): boolean =>
    check.words.some(({ text }) => text.includes(`(${nameOf(command)}`));
  // One git diff often only decides, and a second prints.
  const isSameCheck = (command: Command): boolean =>
    isGitDiff(command) && isGitDiff(check) && pathsOf(command) === pathsOf(check);
  return working.slice(working.indexOf(check) + 1).every((command) => isPartOfIt(command) || isSameCheck(command));
}
