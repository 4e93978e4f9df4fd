import { condensed, isIdle, nameOf, onlyPrints, prepares, type Statement, unquotedText } from '../shell/script.js';
import { shortLine } from '../text/safe-line.js';
import type { Candidate } from './candidates.js';
import { echoesIn } from './commands/echoes.js';
import { says } from './findings.js';
import { isMarkedError, type LogLine } from './log-line.js';
import type { Section } from './sections.js';
import { scriptOf } from './step-script.js';

const LONGEST_COMMAND = 160;

const PROGRESS =
  /^[^\p{L}]{0,24}(?:info\W{1,4})?(?:(?!\w*thing|missing|breaking|conflicting|trailing|dangling|pending|remaining|offending|exiting|stopping)[a-z]{2,20}ing|(?:load|start|finish|complet|creat|generat|compil|install|add|sav|copi|process|check|verifi|validat|scann|pars|fetch|download|upload|collect|bundl|render|resolv|restor|export|import|index|connect)ed|wrote|built|took|done|read|ran|ready|step \d+)(?![\w-])/iu;
const SUCCESS =
  /\b(?:success(?:ful(?:ly)?)?|succeeded|passed|passing|completed?|finished|done|ok|healthy|up.to.date|all good|(?:0|no) (?:issues|problems|vulnerabilities))\b|\bin [\d.]{1,9} ?(?:m?s|seconds)\b/i;
const BANNER = /^\s*([=*#~─━-])\1{2,}.*\1{3}$|^> \S|^(?:\S{1,40} ){1,2}v?\d+\.\d+\.\d+\S*$/;
/** Tools print these whether or not anything is wrong. */
const NOTICE = /deprecat|^npm (?:warn|notice)|^\(node:\d+\)/i;
const NOTHING_WRONG = /\b(?:0|no|zero|without) (?:errors?|fail\w*|issues|problems|vulnerabilities)\b/gi;
const OBJECTS =
  /(?<![\w/.-])(?:not?|never|but|only|too|without|instead|errors?|fail\w*|abort\w*|needs?|differ\w*|exceed\w*|stale|outdated|dirty|violations?|issues?|problems?)(?![\w/-]|\.\w)|n't\b/i;
/** What a script does on its way out is not what stopped it. */
const TRACED = /^\+{1,3} (?!(?:exit|return|echo|printf|rm|kill|trap|cleanup)\b)\S/;
const FAILS_QUIETLY =
  /^(?:test|\[\[?) |^(?:grep|cmp|diff|git diff|jq|curl)\b.* (?:-[a-zA-Z]*q[a-zA-Z]*|--quiet|--silent)(?: |$)|^cmp -s |^jq -e /;

/** A line of progress, a banner, a notice or a report of success: by its own form, it is no complaint. */
export function isCalm(line: LogLine): boolean {
  const { bare, signal, symptom } = line;
  if (isMarkedError(line) || (symptom && !symptom.weak)) return false;
  if (signal === 'warning') return NOTICE.test(bare);
  if (signal !== null && signal !== 'mention') return false;
  if (NOTICE.test(bare)) return true;
  const hasTheForm = [PROGRESS, SUCCESS, BANNER].some((form) => form.test(bare));
  return hasTheForm && !bare.endsWith(':') && !OBJECTS.test(bare.replace(NOTHING_WRONG, ''));
}

/** Whether a step that ended with an exit code gave no reason, though it may have printed much else. */
export function gaveNoReason(section: Section, candidates: readonly Candidate[]): boolean {
  const { step, lines } = section;
  if (step.exitCode === null) return false;
  if (candidates.length === 0) return true;
  if (step.script.length === 0 || step.isMixed) return false;
  const announced = unfinished(section).length > 0 ? scriptOf(step).statements.map(announcementOf) : [];
  const isRoutine = (line: LogLine): boolean =>
    isCalm(line) || (line.signal === null && announced.includes(line.bare.trim()));
  const rest = candidates.filter(({ line, finding }) => finding.tool || !isRoutine(line));
  if (rest.some(({ sort, line }) => (sort !== 'plain' && sort !== 'warning') || line.symptom || isMarkedError(line)))
    return false;
  // Scripts fail in words of their own, so a plain line is passed over only when something shows that the step went on.
  const last = lines.findLast((line) => says(line) || line.signal === 'passing');
  const endsCalmly = !last || last.signal === 'passing' || isRoutine(last);
  if (endsCalmly && rest.every(({ sort, line }) => sort === 'plain' && !mayObject(line))) return true;
  const traced = lastTraced(section);
  if (traced) return FAILS_QUIETLY.test(traced.text) && !lines.slice(traced.at + 1).some(says);
  return step.exitCode === 1 && unfinished(section).some(isQuietCheck) && (endsCalmly || !OBJECTS.test(last.bare));
}

/** A whole sentence may be a finding, whatever words it uses. A name, a number or a row of a table is not. */
function mayObject({ bare }: LogLine): boolean {
  return OBJECTS.test(bare) || /(?: [a-z]{1,20}){4}/.test(bare);
}

/** The runner's "exit code 1" says nothing alone, so the headline of a step that printed no error names a command. */
export function silentHeadline(section: Section): string | null {
  const { step } = section;
  if (step.exitCode === null) return null;
  const exited = `exited with code ${step.exitCode}`;
  if (step.isMixed) return step.listed ? `The step "${step.listed.name}" ${exited}` : null;
  if (step.script.length === 0) return null;
  const script = scriptOf(step);
  const open = unfinished(section);
  const checks = step.exitCode === 1 ? open.filter(isQuietCheck) : [];
  const suspects = checks.length > 0 ? checks : open;
  const whole = condensed(script);
  const likeliest = lastTraced(section)?.text ?? (suspects.map(({ text }) => text).join(' ; ') || whole);
  const command = shortLine(likeliest.replace(/\s*\n\s*/g, ' ; '), LONGEST_COMMAND);
  return command === shortLine(whole, LONGEST_COMMAND)
    ? `${command} ${exited} and printed no error`
    : `The step ${exited} and printed no error, most likely at: ${command}`;
}

/** Under `set -x`, the last command that can have failed. */
function lastTraced(section: Section): { at: number; text: string } | undefined {
  const { lines } = section;
  // Package managers and diffs start lines with a plus too.
  const isTracing =
    echoesIn(section).some(({ at }) => lines[at]?.bare.startsWith('+')) ||
    lines.some(({ bare }) => /^\+ (?:'\['|\[\[) /.test(bare));
  const at = isTracing ? lines.findLastIndex(({ bare }) => TRACED.test(bare)) : -1;
  const text = lines[at]?.bare.replace(/^\++ /, '').replace(/^'\[' (.*) '\]'$/, '[ $1 ]');
  return text && !text.startsWith('set +') ? { at, text } : undefined;
}

/** The statements that do work, after the last `echo` whose words were printed and before the first whose words were not. */
function unfinished({ step, lines }: Section): Statement[] {
  const { statements } = scriptOf(step);
  const printed = new Set(lines.map(({ bare }) => bare.trim()));
  const announcements = statements.map(announcementOf);
  const start = announcements.findLastIndex((words) => words && printed.has(words)) + 1;
  const end = announcements.findIndex((words, at) => words && at >= start);
  return statements
    .slice(start, end < 0 ? undefined : end)
    .filter((each) => !onlyPrints(each) && !prepares(each) && (isQuietCheck(each) || !each.commands.every(isIdle)));
}

function announcementOf({ literal, commands: [command, ...others] }: Statement): string | null {
  if (!literal || !command || others.length > 0 || nameOf(command) !== 'echo' || command.files.length > 0) return null;
  const words = command.words.slice(1).map(({ value }) => value);
  return /^(?:-|::)|\\/.test(words.join(' ')) ? null : words.join(' ').trim();
}

/** A check that is a condition, or that has a fallback, does not stop the script. */
function isQuietCheck({ text, commands }: Statement): boolean {
  if (/^(?:if|while|until|case)\b|\|\||&& (?:echo|\{|exit)/.test(text)) return false;
  return [text, ...commands.map(unquotedText)].some((part) => FAILS_QUIETLY.test(part));
}
