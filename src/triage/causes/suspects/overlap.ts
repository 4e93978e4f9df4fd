import { firstChangedLine, isInHunk } from '../../../diff/changed-lines.js';
import type { Failure } from '../../../failure/failure.js';
import { symptomsIn } from '../../../failure/symptoms/index.js';
import type { Proof, Suspect } from '../../../result/result.js';
import { normalisePath, roleOf } from '../../../text/paths.js';
import { quoted } from '../../../text/words.js';
import type { ChangeIndex } from '../../change/change-index.js';

/** How a failure and the diff meet. */
export interface Overlap {
  /** The likeliest first. */
  suspects: Suspect[];
  /** Set when the overlap is enough to say that the change caused the failure. */
  proof: Proof | null;
  /** A check names a changed file, but no changed line. That is proof only if the base branch's run could be read. */
  namedByCheck: Proof | null;
  /** The failure's own frames, test or named files are in the change. It is then never advised to re-run. */
  touchesChange: boolean;
}

interface Lead {
  suspect: Suspect;
  /** What it proves, if anything. */
  shows?: string | false;
}

const LINES_ABOUT_A_DEPENDENCY = 25;

export function overlapOf(failure: Failure, index: ChangeIndex): Overlap {
  if (index.change.files.length === 0) return { suspects: [], proof: null, namedByCheck: null, touchesChange: false };
  const leads = [frames, failingTest, namedFiles, dependencies, testedFiles].flatMap((find) => find(failure, index));
  const proven = leads.find(({ shows }) => shows);
  return {
    suspects: leads.map(({ suspect }) => suspect).sort((a, b) => Number(b.inHunk) - Number(a.inHunk)),
    proof: proven?.shows ? { text: proven.shows, url: proven.suspect.url } : null,
    namedByCheck: null,
    touchesChange: leads.length > 0,
  };
}

function frames({ locations, type, clues }: Failure, index: ChangeIndex): Lead[] {
  const byLinter = type === 'diagnostic' && clues?.signal !== 'compile-finding';
  return locations.flatMap((location, depth) => {
    const file = index.find(location);
    if (!file) return [];
    const suspect = { ...index.place(file, location.line), inHunk: isInHunk(file, location.line) };
    const where = suspect.inHunk ? `${suspect.path}:${suspect.line}` : suspect.path;
    return [{ suspect, shows: depth === 0 && (suspect.inHunk || byLinter) && `${quoted(where)} was changed here` }];
  });
}

/** Where the test is written: the path that the tool gave, or else the outermost frame in a test file. */
function testFileOf({ test, locations }: Failure): string | undefined {
  return test ? (test.path ?? locations.findLast(({ path }) => roleOf(path) === 'test')?.path) : undefined;
}

function failingTest(failure: Failure, index: ChangeIndex): Lead[] {
  const path = testFileOf(failure);
  const file = path && index.find({ path });
  if (!file || file.added + file.deleted === 0) return [];
  const suspect = { ...index.place(file, firstChangedLine(file)), inHunk: false };
  return [{ suspect, shows: `the failing test's file, ${quoted(suspect.path)}, was changed here` }];
}

/** Many checks name a file with no line. */
function namedFiles({ type, message, locations }: Failure, index: ChangeIndex): Lead[] {
  if (type === 'test' || locations.length > 0) return [];
  return (message.match(/[\w@./\\-]{1,300}\.[A-Za-z]\w{0,9}/g) ?? []).flatMap((word) => {
    const file = index.find({ path: normalisePath(word) });
    if (!file) return [];
    const suspect = { ...index.place(file, null), inHunk: false };
    return [{ suspect, shows: symptomsIn(message)[0]?.kind === 'lint' && `${quoted(suspect.path)} was changed here` }];
  });
}

function dependencies({ message, headline, excerpts: [excerpt], clues }: Failure, index: ChangeIndex): Lead[] {
  if (index.dependencies.length === 0) return [];
  if (clues?.signal !== 'dependency-finding' && symptomsIn(message)[0]?.kind !== 'dependency') return [];
  const from = excerpt && headline.line ? Math.max(0, headline.line - excerpt.startLine) : 0;
  const text = [message, ...(excerpt?.lines.slice(from, from + LINES_ABOUT_A_DEPENDENCY) ?? [])]
    .join('\n')
    .toLowerCase();
  const words = new Set(text.match(/@?\w[\w./-]*\w/g)?.flatMap((word) => [word, word.replace(/-\d[\d.]*$/, '')]));
  return index.dependencies
    .filter(({ name }) => words.has(name.toLowerCase()))
    .map(({ name, file, line }) => ({
      suspect: { ...index.place(file, line), inHunk: true },
      shows: `the dependency ${quoted(name)} was changed here`,
    }));
}

/** A failed assertion has no frame in the code that it tests. The names hint at it, which is no proof. */
function testedFiles(failure: Failure, index: ChangeIndex): Lead[] {
  const path = failure.locations.some((frame) => roleOf(frame.path) === 'source') ? null : testFileOf(failure);
  return (path ? index.testedBy(path) : []).map((file) => ({
    suspect: { ...index.place(file, firstChangedLine(file)), inHunk: false },
  }));
}
