import type { Failure } from '../../failure/failure.js';
import { testFileAmong } from '../../failure/frames.js';
import type { SymptomKind } from '../../failure/symptoms/symptom.js';
import { programsFor } from '../../shell/programs/index.js';

/** A failure, with what every way of tying it to the diff needs to know about it. */
export interface Account {
  failure: Failure;
  testFile: string | undefined;
  /** What its message points to. */
  symptom: SymptomKind | null;
  /** The network, the runner or its clock failed, and no assertion merely quotes such words. */
  isInfrastructure: boolean;
  /** Of those, it is neither a timeout nor a service on the runner itself. */
  isOutage: boolean;
  isAssertion: boolean;
  isAboutCoverage: boolean;
  /** It comes from a linter, a formatter or the like, which judges each file by itself. */
  isCheck: boolean;
  /** The check is of whole files, as a formatter's is, whatever line it prints. */
  judgesWholeFiles: boolean;
  /** The lines of its excerpt that are about it, without the rest of the log that an excerpt also holds. */
  lines: string[];
  /** Where its headline is in `lines`. */
  headlineAt: number;
}

const LINES_AROUND: Record<Failure['type'], readonly [above: number, below: number]> = {
  test: [60, 40],
  diagnostic: [0, 12],
  error: [8, 25],
};
const ASSERTION = /^.{0,60}(?:assert|ComparisonFailure|ExpectationNotMet)|^(?:Error: )?expect(?:ed)?\b/i;
const FORMATTER = new RegExp(String.raw`fmt\b|(?:clang-|(?<![\w-]))format\b|${programsFor(['format'])}`, 'i');
/** The runner has gone on to the next test. */
const NEXT_TEST =
  /^\s*(?:--- PASS|=== RUN|PASS |ok\s|✓|✔|\[INFO\] Running |={3,} short test summary|Test Suites: |Failed examples:)/;

function isCheck({ type, clues }: Failure, symptom: SymptomKind | undefined): boolean {
  if (type === 'test' || clues?.signal === 'compile-finding') return false;
  if (clues?.signal === 'lint-finding' || clues?.signal === 'warning-finding') return true;
  // Some formatters print the files' names and no word of complaint.
  return symptom ? symptom === 'lint' : FORMATTER.test(clues?.command ?? '');
}

export function accountOf(failure: Failure): Account {
  const { type, message, headline, excerpts, clues } = failure;
  const [found] = failure.symptoms;
  const isAssertion = type !== 'diagnostic' && ASSERTION.test(message);
  const excerpt = excerpts[0];
  const at = excerpt && headline.line ? headline.line - excerpt.startLine : 0;
  const all = excerpt && at >= 0 && at < excerpt.lines.length ? excerpt.lines : [];
  const [above, below] = LINES_AROUND[type];
  const before = all.slice(Math.max(0, at - above), at);
  const after = all.slice(at, at + 1 + below + (headline.line ? 0 : above));
  const end = after.findIndex((line, index) => index > 0 && NEXT_TEST.test(line));
  return {
    failure,
    testFile: failure.test?.path ?? testFileAmong(failure.locations),
    symptom: found?.kind ?? null,
    isInfrastructure:
      type !== 'diagnostic' && !isAssertion && (found?.kind === 'infrastructure' || found?.kind === 'timeout'),
    isOutage: found?.kind === 'infrastructure' && found.topic !== 'own-service',
    isAssertion,
    isCheck: isCheck(failure, found?.kind),
    judgesWholeFiles:
      clues?.tool === 'git diff' ||
      FORMATTER.test(`${clues?.tool} ${clues?.command}`) ||
      failure.symptoms.some(({ topic }) => topic === 'formatting'),
    isAboutCoverage: type !== 'test' && failure.symptoms.some(({ topic }) => topic === 'coverage'),
    lines: [...before, ...(end < 0 ? after : after.slice(0, end))],
    headlineAt: before.length,
  };
}
