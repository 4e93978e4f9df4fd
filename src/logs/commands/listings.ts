import { memoised } from '../../base/collections.js';
import { isHarmless } from '../../shell/allowed.js';
import { parseScript } from '../../shell/parse.js';
import { EVERY_FORM, readingsOf } from '../../shell/programs/index.js';
import { type Command, isIdle, isVariable, nameOf, type Statement, textOf } from '../../shell/script.js';
import type { Section } from '../sections.js';
import { fromTheRoot, scriptOf } from '../step-script.js';
import { echoesIn, scriptAbove } from './echoes.js';

/** The commands that a step ran: its own script, and then each script that a runner echoed. */
export interface Listing {
  statements: Statement[];
  commands: Command[];
  /** The commands that could be what failed. */
  working: Command[];
  /** The line that echoed it, or the last of them. -1 for the step's own script. */
  at: number;
  /** False where each command is echoed only as it starts, so that those after a failed one are never seen. */
  isWhole: boolean;
  /** The package script that it is. */
  name?: string | undefined;
}

const MOST_LINES_TRIED = 100;
const HANDLES_TEXT =
  /^(?:cd|pushd|popd|export|source|\.|diff|cmp|grep|wc|tee|head|tail|sort|sed|awk|tr|cut|read|find|git|mkdir|which)$/;
const SETS_UP =
  /^(?:npm ci|(?:uv|poetry) sync|go mod download|yarn$|curl|wget|tar|unzip|chmod|sudo|rustup|corepack)(?: |$)|^(?:python[\d.]* -m |uv )?[\w.-]+ (?:tool )?(?:install|i|restore|deps\.get|pub get)(?: |$)| --?version$/;
const RUNS_SEVERAL = /\b(?:run-[sp]|npm-run-all|concurrently|turbo|nx|lerna|tox|nox|workspaces|recursive)\b| -r\b/;
const NAMES_ONE_JOB = /fmt|format|gen|tidy/i;

/** Without the variables that are set for it. */
export function lineOf({ words }: Command): string {
  const program = words.findIndex(({ value }) => !isVariable(value));
  return textOf(words.slice(Math.max(0, program)));
}

export function handlesText(command: Command): boolean {
  return isIdle(command) || (HANDLES_TEXT.test(nameOf(command)) && !lineOf(command).includes(' -exec '));
}

export function setsUp(command: Command): boolean {
  return SETS_UP.test(lineOf(command));
}

export const listingsOf = memoised((section: Section): Listing[] => {
  const own = scriptOf(section.step).statements;
  const echoed = [
    ...echoesIn(section).map((echo) => ({
      ...echo,
      isWhole: !/^\+|commands\[|^nox /.test(section.lines[echo.at]?.bare ?? ''),
      name: scriptAbove(section, echo)?.split(' ').at(-1),
    })),
    ...recipeLinesIn(section).map((line) => ({ ...line, isWhole: false, name: undefined })),
  ].sort((a, b) => a.at - b.at);
  const listings = [listing(own, { at: -1, isWhole: true })];
  for (const { text, at, isWhole, name } of echoed.slice(-MOST_LINES_TRIED)) {
    const continued = !isWhole && listings.at(-1)?.isWhole === false ? listings.pop() : undefined;
    const statements = [...(continued?.statements ?? []), ...parseScript(fromTheRoot(text)).statements];
    listings.push(listing(statements, { at, isWhole, name }));
  }
  return listings;
});

function listing(statements: Statement[], rest: Pick<Listing, 'at' | 'isWhole' | 'name'>): Listing {
  const commands = statements.flatMap((statement) => statement.commands);
  return { statements, commands, working: commands.filter((each) => !handlesText(each) && !setsUp(each)), ...rest };
}

/** Make and its like print each command with no prompt, so only a line that runs a known program is taken for one. */
function recipeLinesIn({ step, lines }: Section): Array<{ at: number; text: string }> {
  if (!scriptOf(step).commands.some((command) => /^(?:g?make|just|task|rake)$/.test(nameOf(command)))) return [];
  const isKnown = (command: Command): boolean =>
    isHarmless(command) || readingsOf(lineOf(command).split(' '), EVERY_FORM).length > 0;
  return lines
    .map(({ bare, tools }, at) => ({ at, text: tools.length > 0 ? '' : bare.replace(/^task: \[\S+\] /, '') }))
    .filter(({ text }) => text.length < 300 && /^(?!diff -|index )(?:[a-z.[][\w./-]*|[A-Z_]+=\S*) /.test(text))
    .slice(-MOST_LINES_TRIED)
    .filter(({ text }) => parseScript(text).commands.some(isKnown));
}

/** Whether the step had more to do than `mended` and what came before them, which its failure may have kept from running. */
export function hasMoreToRun(section: Section, mended: readonly Command[]): boolean {
  const listings = listingsOf(section);
  return listings.some(({ commands, working, isWhole }, at) => {
    const first = commands.findIndex((command) => mended.includes(command));
    if (first >= 0) {
      const hidesTheRest = !isWhole && !NAMES_ONE_JOB.test(scriptOf(section.step).text);
      return (
        hidesTheRest || commands.slice(first).some((command) => working.includes(command) && !mended.includes(command))
      );
    }
    const last = working.at(-1);
    const startsALaterOne = listings.slice(at + 1).some(({ name }) => last?.words.some(({ value }) => value === name));
    return last !== undefined && (RUNS_SEVERAL.test(lineOf(last)) || (working.length > 1 && !startsALaterOne));
  });
}
