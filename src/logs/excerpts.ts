import { softmax } from '../base/scoring.js';
import { uncoveredIn } from '../failure/coverage.js';
import type { Excerpt } from '../failure/failure.js';
import { byteLength, clip, KiB } from '../text/bytes.js';
import type { Finding } from './finding.js';
import type { LogLine } from './log-line.js';
import type { Section } from './sections.js';

const EXCERPT_BYTES = 8 * KiB;
const LINE_BYTES = 500;

/** Higher spreads the budget over more of the runners-up. */
const DOUBT = 1.8;
/** The bytes over which a finding's interest falls to about a third, going down the log and going up. */
const REACH_BELOW = 4_500;
const REACH_ABOVE = 600;
const ENDING_INTEREST = 0.15;
const REACH_OF_ENDING = 1_500;
const LEAST_INTEREST = 1e-5;

export interface SectionFinding {
  section: Section;
  finding: Finding;
}

const costOf = ({ text }: LogLine): number => Math.min(byteLength(text), LINE_BYTES) + 1;

/**
 * Spends one log's budget. Each of `certain` gets its headline and the lines around it, and the rest goes
 * to the lines nearest the likeliest candidates.
 */
export function chooseLines(
  certain: readonly SectionFinding[],
  ranked: ReadonlyArray<SectionFinding & { score: number }>,
): Set<LogLine> {
  const chosen = new Set<LogLine>();
  let left = EXCERPT_BYTES;
  const take = (line: LogLine | undefined): void => {
    if (!line || chosen.has(line) || left < 0) return;
    left -= costOf(line);
    if (left >= 0) chosen.add(line);
  };
  for (const { section, finding } of certain) take(section.lines[finding.headlineAt ?? finding.at]);
  for (const { section, finding } of certain) take(section.lines[finding.at]);
  for (const {
    section,
    finding: { at, from, to },
  } of certain) {
    for (let near = Math.max(from, at - 3); near <= Math.min(to, at + 4) && left > EXCERPT_BYTES / 2; near++)
      take(section.lines[near]);
  }

  for (const { section, finding } of certain) {
    if (section.lines[finding.at]?.symptom?.topic !== 'coverage') continue;
    for (const row of uncoveredRowsOf(section)) if (left > EXCERPT_BYTES / 8) take(row);
  }

  const shares = softmax(ranked.map(({ score }) => score / DOUBT));
  const interests = [...new Set(ranked.map(({ section }) => section))].flatMap((section) =>
    interestIn(
      section,
      ranked.flatMap((each, index) =>
        each.section === section ? [{ ...each.finding, share: shares[index] ?? 0 }] : [],
      ),
    ),
  );
  for (const { line } of interests
    .filter(({ interest }) => interest > LEAST_INTEREST)
    .sort((a, b) => b.interest - a.interest))
    take(line);
  return chosen;
}

function interestIn({ lines, standing }: Section, findings: ReadonlyArray<Finding & { share: number }>) {
  const own = new Float64Array(lines.length);
  for (const { at, from, test, share } of findings) {
    // A test's account is wanted from its name down, not only from its message.
    const places = test ? [from, (from + at) >> 1, at] : [at];
    for (const place of places) own[place] = (own[place] ?? 0) + share / places.length;
  }
  const rows = lines.map((line, at) => ({ line, cost: costOf(line), own: own[at] ?? 0, interest: 0 }));
  const spread = (inOrder: typeof rows, reach: number, start: number, withOwn: boolean): void => {
    let carried = start;
    let previous = inOrder[0]?.line.number ?? 0;
    for (const row of inOrder) {
      if (Math.abs(row.line.number - previous) > 1) carried = 0;
      previous = row.line.number;
      carried += withOwn ? row.own : 0;
      row.interest += carried;
      carried *= Math.exp(-row.cost / reach);
    }
  };
  spread(rows, REACH_BELOW, 0, true);
  spread(rows.toReversed(), REACH_ABOVE, 0, true);
  if (standing === 'first') spread(rows.toReversed(), REACH_OF_ENDING, ENDING_INTEREST, false);
  return rows;
}

/** Cuts the chosen lines into runs, and gives each run to the finding whose account it starts in, or else to the first. */
export function shareOut(chosen: ReadonlySet<LogLine>, owners: readonly SectionFinding[]): Excerpt[][] {
  const numberAt = ({ section }: SectionFinding, at: number): number => section.lines[at]?.number ?? 0;
  const spans = owners.map((owner) => ({
    from: numberAt(owner, owner.finding.from),
    at: numberAt(owner, owner.finding.at),
    to: numberAt(owner, owner.finding.to),
    runs: [] as LogLine[][],
  }));
  let current = spans[0];
  let run: LogLine[] = [];
  for (const line of [...chosen].sort((a, b) => a.number - b.number)) {
    const follows = run.at(-1)?.number === line.number - 1;
    const inside =
      spans.find(({ at }) => at === line.number) ??
      spans.find(({ from, to }) => line.number >= from && line.number <= to);
    const owner = inside ?? (follows ? current : spans[0]);
    // The account gets a run of its own, so that it comes ahead of what merely precedes it.
    if (!follows || owner !== current || line.number === owner?.from) {
      run = [];
      owner?.runs.push(run);
    }
    current = owner;
    run.push(line);
  }
  return spans.map(({ at, runs }) => {
    const distance = (lines: LogLine[]): number => Math.min(...lines.map(({ number }) => Math.abs(number - at)));
    return runs.sort((a, b) => distance(a) - distance(b)).map(excerptOf);
  });
}

function excerptOf(run: readonly LogLine[]): Excerpt {
  return { startLine: run[0]?.number ?? 1, lines: run.map(({ text }) => clip(text, LINE_BYTES)) };
}

function uncoveredRowsOf({ lines }: Section): LogLine[] {
  return uncoveredIn(lines.map(({ bare }) => bare)).flatMap(({ rows }) => rows.flatMap((at) => lines[at] ?? []));
}
