import { createHash } from 'node:crypto';
import { gitHeaderPaths, markerPath, unquote, withoutPrefix } from '../../diff/header-paths.js';
import { HunkReader } from '../../diff/hunks.js';
import { type PatchHunk, sideOf } from '../../failure/patch.js';

/** One file's diff as a tool printed it. */
export interface PrintedFile {
  /** `git` is git's own, `named` has one path and goes from the file to its fix, and `compared` has two paths. */
  form: 'git' | 'named' | 'compared';
  before: Side;
  after: Side;
  header: string[];
  hunks: PatchHunk[];
  /** The place after its last line. */
  end: number;
  /** Its tool colours single words. */
  marksWords?: boolean;
  hidesFinalNewline?: boolean;
}

interface Side {
  path: string;
  /** The time that follows the path, if any. */
  time?: string | undefined;
}

/** Null where the lines from `start` are not in this form. */
type Form = (lines: readonly string[], start: number) => PrintedFile | 'broken' | null;

const NO_NEWLINE = '\\ No newline at end of file';
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const GIT_HEADER =
  /^(?:index |(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) )/;
/** Links and submodules have other modes. */
const OTHER_MODE = /^(?:index \S+|.* mode) (?!100(?:644|755)$)/;

const startsHunks = (lines: readonly string[], at: number): boolean =>
  Boolean(lines[at]?.startsWith('--- ') && lines[at + 1]?.startsWith('+++ '));

function hunksFrom(lines: readonly string[], start: number): { hunks: PatchHunk[]; end: number } | null {
  const reader = new HunkReader();
  const hunks: PatchHunk[] = [];
  let end = start;
  while (
    reader.open(lines[end] ?? '', { path: '', previousPath: null, status: 'modified', added: 0, deleted: 0, hunks: [] })
  ) {
    const [, oldStart, oldLength = 1, newStart, newLength = 1] = HUNK.exec(lines[end] ?? '') ?? [];
    const first = ++end;
    // An empty line has lost its sign, so something has trimmed these lines.
    while (lines[end] && reader.take(lines[end] ?? '')) end++;
    if (lines[end]?.startsWith('\\ ')) end++;
    const own = lines.slice(first, end).map((line) => (line[0] === '\\' ? NO_NEWLINE : line));
    const hunk = { oldStart: Number(oldStart), newStart: Number(newStart), lines: own };
    if (sideOf(hunk, '-').length !== Number(oldLength) || sideOf(hunk, '+').length !== Number(newLength)) return null;
    hunks.push(hunk);
  }
  return hunks.length > 0 ? { hunks, end } : null;
}

const git: Form = (lines, start) => {
  if (!lines[start]?.startsWith('diff --git ')) return null;
  let end = start + 1;
  while (GIT_HEADER.test(lines[end] ?? '')) end++;
  const all = lines.slice(start + 1, end);
  if (all.length === 0 && startsHunks(lines, end)) return compared(lines, end);
  const header = all.filter((line) => !/^(?:\w*similarity )?index /.test(line));
  const body = startsHunks(lines, end) ? hunksFrom(lines, end + 2) : undefined;
  // Only a new mode, a new name and an empty file need no hunk. Any other file without one is binary or cut off.
  const index = all.find((line) => line.startsWith('index '));
  const needsNone = index
    ? /^index (?:0+\.\.e69de29|e69de29\w*\.\.0+$)/.test(index)
    : /^(?:new mode|rename to|copy to) /.test(header.at(-1) ?? '') &&
      !all.some((line) => /similarity index (?!100%)/.test(line));
  if (body === null || (!body && !needsNone) || all.some((line) => OTHER_MODE.test(line))) return 'broken';
  if (index && body?.hunks[0] && isHashOfCrlf(index, body.hunks[0])) return 'broken';
  const named = (side: string): string | undefined =>
    header.map((line) => new RegExp(`^(?:rename|copy) ${side} (.+)`).exec(line)?.[1]).find(Boolean);
  const [from, to] = [named('from'), named('to')];
  const paths = gitHeaderPaths(lines[start] ?? '');
  const path = to ? unquote(to) : withoutPrefix(...paths);
  // `--no-index` compares two different paths.
  if (!to && !paths.every((side) => side === path || side.slice(2) === path)) return 'broken';
  return {
    form: 'git',
    before: { path: from ? unquote(from) : path },
    after: { path },
    header,
    hunks: [],
    end,
    ...body,
  };
};

/** Where a hunk holds a whole file, git's hash of it shows the carriage returns that the log dropped. */
function isHashOfCrlf(index: string, hunk: PatchHunk): boolean {
  return (['-', '+'] as const).some((sign) => {
    const bytes = Buffer.from(`${sideOf(hunk, sign).join('\r\n')}\r\n`);
    return index.includes(createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex').slice(0, 7));
  });
}

const compared: Form = (lines, start) => {
  if (!startsHunks(lines, start)) return null;
  const [before, after] = lines.slice(start, start + 2).map((line) => {
    const [, name = line, time] = /^(.*?)\s+(\d{4}-\d\d-\d\d \d\d:.*)$/.exec(line) ?? [];
    return { path: markerPath(name) ?? '', time };
  });
  const body = hunksFrom(lines, start + 2);
  return body && before && after ? { form: 'compared', before, after, header: [], ...body } : 'broken';
};

/** One hunk without counts. rustfmt takes what follows the final newline for one more, empty line. */
const rustfmt: Form = (lines, start) => {
  const [, path, line] = /^Diff in (?:\\\\\?\\)?(.+\.rs)(?::| at line )(\d+):$/.exec(lines[start] ?? '') ?? [];
  if (!path) return null;
  let end = start + 1;
  while (/^[ +-]/.test(lines[end] ?? '')) end++;
  const own = lines.slice(start + 1, end);
  const last = own.at(-1);
  if (last === ' ' || last === '+') own.pop();
  else if (own.length < 4 || !own.slice(-3).every((each) => each[0] === ' ')) return 'broken';
  if (last === '+') {
    const at = own.findLastIndex((each) => each[0] !== '+');
    const text = own[at]?.slice(1);
    if (!text) return 'broken';
    own.splice(at, 1, `-${text}`, NO_NEWLINE, ...(own[at]?.[0] === ' ' ? [`+${text}`] : []));
  }
  return named(path, [{ oldStart: Number(line), newStart: Number(line), lines: own }], end);
};

/** Two columns of line numbers and a bar stand before each line, and a row of dashes between hunks. */
const stylua: Form = (lines, start) => {
  const path = /^Diff in (.+\.luau?):$/.exec(lines[start] ?? '')?.[1];
  if (!path) return null;
  const hunks: PatchHunk[] = [];
  let hunk: PatchHunk | undefined;
  let end = start + 1;
  for (; /^[\d ]{8} \|[ +-]|^-{80}$/.test(lines[end] ?? ''); end++) {
    const line = lines[end] ?? '';
    const [old, now] = [Number(line.slice(0, 4)), Number(line.slice(4, 8))];
    if (line[0] === '-') hunk = undefined;
    else if (hunk) hunk.lines.push(line.slice(10));
    else {
      hunk = { oldStart: old || 1, newStart: now || 1, lines: [line.slice(10)] };
      hunks.push(hunk);
    }
    if (hunk && old && old !== hunk.oldStart + sideOf(hunk, '-').length - 1) return 'broken';
  }
  const goesOn =
    lines.slice(end, end + 3).some((line) => /^[\d ]{8,} \|/.test(line)) && !lines[end]?.startsWith('Diff in ');
  return hunk && !goesOn ? { ...named(path, hunks, end), marksWords: true, hidesFinalNewline: true } : 'broken';
};

const TAPLO_CONTEXT = 7;

/**
 * Every run of lines has a header, and unchanged lines have no sign. Only the ends of a long unchanged run are shown,
 * and the line numbers leave out its middle too, so git has to find each hunk by its context.
 */
const taplo: Form = (lines, start) => {
  const path = /^--- a\/(.+\.toml)$/.exec(lines[start] ?? '')?.[1];
  if (!path || lines[start - 1] !== `diff a/${path} b/${path}` || !lines[start + 2]?.startsWith('@@ -0,')) return null;
  const hunks: PatchHunk[] = [{ oldStart: 1, newStart: 1, lines: [] }];
  let end = start + 2;
  while (HUNK.test(lines[end] ?? '')) {
    const [, old = 0, removed = 0, now = 0, added = 0] = HUNK.exec(lines[end++] ?? '')?.map(Number) ?? [];
    const changed = lines.slice(end, end + removed + added);
    const isChange = changed.map((line) => line[0]).join('') === '-'.repeat(removed) + '+'.repeat(added);
    const run = isChange ? changed : lines.slice(end, end + removed).map((line) => ` ${line}`);
    if (!isChange && (removed !== added || run.some((line) => HUNK.test(line.slice(1))))) return 'broken';
    end += run.length;
    const skips = !isChange && run.length === (old === 0 ? 1 : 2) * TAPLO_CONTEXT;
    hunks.at(-1)?.lines.push(...(skips ? run.slice(0, -TAPLO_CONTEXT) : run));
    // git holds a hunk that starts on line 1 to the top of the file, so this one starts a line lower.
    const skipped = run.length - TAPLO_CONTEXT + 2;
    if (skips) hunks.push({ oldStart: old + skipped, newStart: now + skipped, lines: run.slice(1 - TAPLO_CONTEXT) });
  }
  const changes = hunks.filter((hunk) => hunk.lines.some((line) => line[0] !== ' '));
  return changes.length > 0 ? { ...named(path, changes, end), hidesFinalNewline: true } : 'broken';
};

function named(path: string, hunks: PatchHunk[], end: number): PrintedFile {
  return { form: 'named', before: { path }, after: { path }, header: [], hunks, end };
}

export const FORMS: readonly Form[] = [git, taplo, compared, rustfmt, stylua];
