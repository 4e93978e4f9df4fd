import { groupBy, surplus, uniqueBy } from '../../base/collections.js';
import { changesOf, type FilePatch, type PatchHunk, sideOf } from '../../failure/patch.js';
import { within } from '../../shell/parse.js';
import { isAbsolute, normalisePath, roleOf } from '../../text/paths.js';
import { holdsSecret } from '../../text/redact.js';
import type { Tool } from '../../tools/tool.js';
import { folderAt } from '../commands/echoes.js';
import type { Finding } from '../finding.js';
import { lineFinding } from '../findings.js';
import type { Section } from '../sections.js';
import { type Check, checkOf, REWRITES } from './check.js';
import { directed } from './direction.js';
import type { Diffs } from './printed-diffs.js';

const MOST_FILES = 300;
const ANY_DIFF: Tool = { name: 'diff', checks: 'lint', patterns: [] };

/** What a test compares its output with. Patching such a file would accept the bug. */
const EXPECTED_OUTPUT =
  /(?:^|[/._-])(?:snap(?:shot)?s?|goldens?|expect(?:ed)?|want|approved|verified|baselines?|stderr|stdout|ambr)(?:[/._-]|$)|\.out$/i;
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|php|swift|c|cc|cpp|h|sh|lua|tf|dart|exs?)$/;
const UNSAFE_PATH = /^$|^\/|^[A-Za-z]:|(?:^|\/)(?:\.\.|\.git[. ]*|git~1)(?:\/|$)|[\x00-\x1f\x7f\\]/i;
/** The runner drops the carriage return at the end of each line. */
const USUALLY_CRLF = /\.(?:bat|cmd|sln|(?:vcx|vb|cs)proj|resx|reg|rc|vbs?|ps[dm]?1)$/i;
const TIME = /\d{4}-\d\d-\d\d(?:[T ][\d:.]{5,20})?|\b\d\d:\d\d:\d\d[\d.]*|\b1\d{9}(?:\d{3})?\b/g;

/** `git status`, `git diff --stat` and formatters name the files that a whole patch has. */
const NAMES_A_FILE =
  /^(?:[ MADR]M |[MAD] {2}| D |\?\? |\t(?:(?:modified|deleted|new file): +)?|[Ww]ould reformat:? | (?=\S+ +\| +(?:\d|Bin)))"?(?<path>[^\s"]*[./][^\s"]*)"?(?: +\|.*)?$/;
const COUNTS_FILES = /^ ?(\d+) files? (?:changed|would be reformatted)/;
const SHOWS_A_LOSS =
  /^(?:Binary files |Only in |@@ -\d|commit [\da-f]{40}|\+\+\+ |Submodule )|\btruncated\b|\b\d+ more (?:lines|files)\b|\bfirst \d+ lines\b|\bCRLF\b|newline style/i;
const SPEAKS_OF_CHANGES = /\b(?:diff|chang|dirty|clean|commit|modif|run\b)|\bnpm (?:error|ERR)/i;
const OTHER_TROUBLE = /\b(?:cannot|could not|failed to) (?:format|parse)|\b[1-9]\d* remaining\b|would fail to/i;

/**
 * A step's findings, with one for each file of its patch in place of those that the patch's lines gave rise to.
 * They stay as they are unless the diffs are whole, safe to apply, and the fix of a check.
 */
export function withPatch(section: Section, diffs: Diffs | null, findings: Finding[]): Finding[] {
  const { step, lines } = section;
  if (!diffs?.files.length || step.isMixed || section.standing === 'before' || !hasEndedInFailure(section))
    return findings;
  const others = findings.filter(({ at }) => !diffs.taken.has(at));
  const said = lines.filter((_, at) => !diffs.taken.has(at)).map(({ bare }) => bare);
  const check = others.some(({ test }) => test) ? null : checkOf(section, said);
  const files = check && diffs.taken.size < check.mostLines ? filesOf(section, diffs, check) : null;
  if (!files || files.length > MOST_FILES || !areAllThere(files, said)) return findings;

  const complete =
    Boolean(check?.isLast) &&
    !said.some((text) => OTHER_TROUBLE.test(text)) &&
    others.every((finding) => isMended(finding, section, files));
  const own = files.map(({ at, ...file }): Finding => {
    const known = findings.find((finding) => finding.at === at && finding.tool);
    return {
      ...lineFinding(lines, at),
      type: 'diagnostic',
      tool: ANY_DIFF,
      place: { path: file.path, line: null },
      ...known,
      message: `${file.path} differs from what the check expects`,
      patch: { ...file, of: files.length, complete },
    };
  });
  // A line such as "the files are out of date" only says the same again.
  const repeats = (finding: Finding): boolean =>
    complete || (REWRITES.test(finding.message) && isMended(finding, section, files));
  const kept = others.filter((each) => each.tool || lines[each.at]?.signal === 'rule-match' || !repeats(each));
  return [...own, ...kept].sort((a, b) => a.at - b.at);
}

/** A step that was cancelled, or whose log ends early or was thinned, may have printed more. */
function hasEndedInFailure({ step, lines }: Section): boolean {
  const isUnbroken = lines.length === (lines.at(-1)?.number ?? 0) - step.echoEnd;
  const wasStopped = (step.exitCode ?? 0) > 128 || lines.some(({ signal }) => signal === 'cancelled');
  return step.failedAt !== null && (step.exitCode !== null || step.isAction) && isUnbroken && !wasStopped;
}

type Placed = Omit<FilePatch, 'of' | 'complete'> & { at: number };

function filesOf(section: Section, diffs: Diffs, check: Check): Placed[] | null {
  const files: Placed[] = [];
  for (const printed of diffs.files) {
    const { form, before, after, header, hunks, at, hidesFinalNewline = false } = printed;
    const file =
      form === 'compared' ? directed(printed, check.readsCommit) : { path: after.path, hunks, isDirected: true };
    if (!file || !{ git: check.wantsCleanTree, compared: check.rewrites, named: true }[form]) return null;
    const slashed =
      form === 'git' ? file.path : file.path.replaceAll('\\', '/').replace(/^(?:home|__w)\/(?=runner\/|.+\/)/, '/$&');
    const path = isAbsolute(slashed) && form !== 'git' ? normalisePath(slashed) : slashed.replace(/^\.\//, '');
    const isFromRoot = form === 'git' || isAbsolute(slashed);
    const folder = isFromRoot ? null : (folderAt(section, at) ?? within(check.folder, '.'));
    if (!isFromRoot && folder === null) return null;
    files.push({ ...file, path, from: form === 'git' ? before.path : path, folder, header, at, hidesFinalNewline });
  }
  // rustfmt names a file again for each hunk, and a tool may print a file twice.
  const parts = uniqueBy(files, ({ folder, path, hunks }) => JSON.stringify([folder, path, hunks]));
  const joined = [...groupBy(parts, ({ folder, path }) => `${folder} ${path}`).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({ ...first, hunks: same.flatMap(({ hunks }) => hunks) })),
  );
  return joined.every(isSound) ? joined : null;
}

function isSound(file: Placed): boolean {
  const { path, from, hunks } = file;
  const isTestData = EXPECTED_OUTPUT.test(path) || (roleOf(path.replace(/[^/]*$/, '')) === 'test' && !CODE.test(path));
  if (isTestData || USUALLY_CRLF.test(path) || UNSAFE_PATH.test(path) || UNSAFE_PATH.test(from)) return false;
  if ([path, changesOf(file) ?? ''].some((text) => holdsSecret(text))) return false;
  return hunks.every((hunk, at) => {
    const [before, after] = [sideOf(hunk, '-').join('\n'), sideOf(hunk, '+').join('\n')];
    const above = hunks[at - 1];
    const overlaps = above && above.oldStart + sideOf(above, '-').length > hunk.oldStart;
    const hasContext = hunk.oldStart + hunk.newStart <= 2 || hunk.lines.some((line) => line[0] === ' ');
    const isHidden = [before, after].some((text) => text.includes('***') || holdsSecret(text));
    return !overlaps && hasContext && !isHidden && !changesInvisibly(hunk);
  });
}

/**
 * A line that is replaced by itself differed in a carriage return, which a log loses.
 * One that differs only in a time will differ again on the next run.
 */
function changesInvisibly(hunk: PatchHunk): boolean {
  const [before, after] = [sideOf(hunk, '-'), sideOf(hunk, '+')];
  if (JSON.stringify(before) === JSON.stringify(after)) return !hunk.lines.some((line) => line[0] === '\\');
  const timeless = (line: string): string => line.replace(TIME, '\n');
  const gone = new Set(surplus(before, after, String).map(timeless));
  return surplus(after, before, String).some((line) => gone.has(timeless(line)));
}

function isAmong(files: readonly Placed[], printed: string): boolean {
  const named = normalisePath(printed).replace(/^\.{3}\//, '');
  return files.some(({ path, from }) =>
    [path, from].some((each) => `/${each}`.endsWith(`/${named}`) || named.endsWith(`/${each}`)),
  );
}

function areAllThere(files: readonly Placed[], said: readonly string[]): boolean {
  return said.every((text) => {
    const path = NAMES_A_FILE.exec(text)?.groups?.path;
    const count = Number(COUNTS_FILES.exec(text)?.[1] ?? 0);
    return !SHOWS_A_LOSS.test(text) && count <= files.length && (!path || isAmong(files, path));
  });
}

/** Whether a finding beside the patch is gone once the patch is applied. */
function isMended({ tool, place, at, isWarning }: Finding, { lines }: Section, files: readonly Placed[]): boolean {
  if (isWarning) return true;
  if (tool?.name === 'pre-commit')
    return lines.slice(at + 1, at + 5).some(({ bare }) => bare.startsWith('- files were modified by this hook'));
  if (tool) return place !== null && place.line === null && isAmong(files, place.path);
  const { signal, symptom, bare = '' } = lines[at] ?? {};
  if (OTHER_TROUBLE.test(bare) || (signal === 'error' && !REWRITES.test(bare) && !SPEAKS_OF_CHANGES.test(bare)))
    return false;
  return (
    signal !== 'crash' &&
    signal !== 'exception' &&
    (!symptom || Boolean(symptom.weak) || ['lint', 'dependency'].includes(symptom.kind))
  );
}
