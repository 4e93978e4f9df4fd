import { memoised } from '../../base/collections.js';
import type { Clues } from '../../failure/failure.js';
import { type Allowed, allowed, isHarmless } from '../../shell/allowed.js';
import { parseScript } from '../../shell/parse.js';
import { programsFor } from '../../shell/programs/index.js';
import { shellWord } from '../../shell/quote.js';
import { isIdle, onlyPrints, prepares, type Script, type Statement, unquotedText } from '../../shell/script.js';
import { TOOLS } from '../../tools/index.js';
import type { Finding } from '../finding.js';
import type { Section } from '../sections.js';
import { fromTheRoot, scriptOf } from '../step-script.js';
import { type Echo, echoesIn, scriptAbove, startingFolder } from './echoes.js';
import { beforeEach, withSettings } from './settings.js';

const LONGEST = 200;
const MOST_STATEMENTS = 3;
const MOST_ECHOES = 200;
/** A runner's own echo of a script also leaves a gap in a step's lines, but a short one. */
const MOST_LINES_ECHOED = 60;
/** Then a folder that the output names may be the command's own choice, and not where the step ran. */
const CHOOSES_A_FOLDER =
  /\b(?:cd|make|turbo|nx|lerna|workspaces?|recursive|filter|prefix|cwd|dir|root)\b| -[CFrw]\b|\//;
const BY_PURPOSE = {
  test: new RegExp(`test|spec|verify|${programsFor(['test'])}`, 'i'),
  compile: new RegExp(String.raw`build|compile|type|\bmake\b|${programsFor(['types'])}`, 'i'),
  lint: new RegExp(`lint|format|fmt|clippy|${programsFor(['lint', 'format'])}`, 'i'),
  dependency: /install|\b(?:ci|sync|restore)\b/,
};

const RUNS_TESTS = new RegExp(`(?<![a-z])(?:tests?|verify|${programsFor(['test'])})(?![a-z])`);
/** The end of a pipeline that only turns the tests' output into a report. */
const INTO_A_REPORT = /(?: 2>&1)?(?: \| tee [\w./-]+)? \| [^|&;]*(?:junit|xunit)[^|&;]*$/i;

/** What a step prints when it has sent something out or deleted it, whatever its command is called. */
const SHOWS_AN_ACT = [
  /^\W{0,4}(?:npm notice |\[\w+\] )?(?:Publish|Upload|Deploy|Push|Destroy|Dropp)(?:ing|ed)\b(?! test database)/,
  /^\W{0,4}(?:Successfully (?:published|uploaded|deployed|pushed|deleted)|Delet(?:ing|ed) (?!directory|\/)|(?:Apply|Destroy) complete)/,
  /^\S{1,100}(?: \S{1,100})? (?:deleted|destroyed|published|deployed)$|^(?:upload|delete): |^DROP [A-Z]+$/,
  /failed to push|^To (?:https:\/\/|git@|\S+\.\w+:)|\[(?:remote )?rejected\]|^HEAD is now at |\bwhile publishing| - PUT https|^The push refers to/,
  // Make prints each command that it runs, with no prompt.
  /^(?:[$+>] )?(?:sudo |rm -\w+ [~/]|[a-z][\w-]{1,30} (?:(?!to )[\w=./-]{1,40} ){0,2}(?:publish|deploy|push|upload|apply|delete|destroy|drop|reset|prune)(?: |$))/,
];

/** The command that failed, as the log echoed it. Null where the log does not make that plain, or the gate refuses it. */
export function stepCommandFor(section: Section, finding: Finding, purpose?: 'test'): Allowed | null {
  const { step, lines } = section;
  const echoes = echoesIn(section).filter(({ at }) => at <= finding.at);
  const command =
    step.script.length > 0
      ? inScript(scriptOf(step), purpose ?? finding.tool?.checks ?? lines[finding.at]?.symptom?.kind)
      : lastEchoed(section, echoes);
  if (!command || command.length > LONGEST || !allowed(command) || showsOtherwise(section)) return null;
  const watches = [command, ...echoes.map(({ text }) => text)].some((text) =>
    TOOLS.some((tool) => tool.watchesOutsideCi?.test(text)),
  );
  const once = watches && !/\bCI=/.test(command) ? beforeEach(command, 'CI=true ') : command;
  const set = withSettings(once, step);
  const folder = CHOOSES_A_FOLDER.test(command) ? null : startingFolder(section);
  return allowed(folder ? `cd ${shellWord(folder)} && ${set}` : set);
}

/** Undefined for a step that is not seen to run tests. A report may name a failure of which its log says nothing. */
export function testsRunBy(section: Section, finding: Finding): Clues['tests'] {
  const runsTests = scriptOf(section.step).commands.some((command) => {
    const words = unquotedText(command);
    return !isIdle(command) && RUNS_TESTS.test(words) && !BY_PURPOSE.dependency.test(words.replace(/\S*[:/]\S*/g, ''));
  });
  return runsTests ? { command: stepCommandFor(section, finding, 'test') } : undefined;
}

/** A script with a harmless name may do anything. So each command that it is seen to run must be harmless too. */
export const showsOtherwise = memoised((section: Section): boolean => {
  const echoed = new Set(echoesIn(section).map(({ text }) => fromTheRoot(text)));
  // Of a huge log only some lines are kept, and what was dropped could have shown anything.
  const hasGaps = section.lines.some(
    ({ number }, at, lines) =>
      number - (lines[at - 1]?.number ?? Math.max(section.step.start, section.step.echoEnd)) > MOST_LINES_ECHOED,
  );
  return (
    hasGaps ||
    echoed.size > MOST_ECHOES ||
    ![...echoed].map((text) => parseScript(text)).every(runsNothingHarmful) ||
    section.lines.some(({ bare }) => SHOWS_AN_ACT.some((pattern) => pattern.test(bare)))
  );
});

function runsNothingHarmful({ readable, commands }: Script): boolean {
  return (
    readable && commands.every((command) => (isIdle(command) && command.files.length === 0) || isHarmless(command))
  );
}

/** The one statement that does what failed, with those that prepare for it, or else all of a short script. */
function inScript({ statements }: Script, purpose: string | undefined): string | null {
  const working = statements.filter((statement) => !onlyPrints(statement));
  const wanted = Object.entries(BY_PURPOSE).find(([name]) => name === purpose)?.[1];
  const fits = (statement: Statement): boolean =>
    !prepares(statement) &&
    Boolean(wanted?.test(statement.text)) &&
    (purpose === 'dependency' || !BY_PURPOSE.dependency.test(statement.text));
  const only = working.filter(fits).length === 1 ? working.findIndex(fits) : null;
  const chosen = working.filter((statement, at) => only === null || at === only || (at < only && prepares(statement)));
  // After `a || b`, a further `&& c` would mean something else than a new line did.
  const joins = chosen.length === 1 || !chosen.some(({ text }) => text.includes('||'));
  return joins && chosen.length <= MOST_STATEMENTS && !chosen.every(prepares)
    ? chosen.map(({ text }) => text.replace(INTO_A_REPORT, '')).join(' && ')
    : null;
}

/** In a log with no steps, a shell prompt or npm's banner may still say what ran. */
function lastEchoed(section: Section, echoes: readonly Echo[]): string | null {
  const isTyped = ({ at }: Echo): boolean => section.lines[at]?.bare.startsWith('$ ') ?? false;
  const last = echoes.findLast((echo) => isTyped(echo) || scriptAbove(section, echo));
  return last ? (scriptAbove(section, last) ?? fromTheRoot(last.text)) : null;
}
