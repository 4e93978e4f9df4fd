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
}

export interface Side {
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

function named(path: string, hunks: PatchHunk[], end: number): PrintedFile {
  return { form: 'named', before: { path }, after: { path }, header: [], hunks, end };
}

export const FORMS: readonly Form[] = [git, compared, rustfmt];
