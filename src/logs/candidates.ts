import { groupBy, uniqueBy } from '../base/collections.js';
import type { Features } from '../base/scoring.js';
import type { Signal } from '../failure/failure.js';
import { isProjectPath } from '../failure/frames.js';
import type { Finding } from './finding.js';
import { isMarkedError, type LogLine } from './log-line.js';
import { printedByTests } from './printed.js';
import type { Section } from './sections.js';
import { STRONG } from './signals.js';

export type Ranked = Candidate & { score: number };

/** A finding, with the measurements that decide whether it leads. */
export interface Candidate {
  section: Section;
  finding: Finding;
  line: LogLine;
  /** What sort of finding it is. */
  sort: Signal;
  features: Features;
}

/** Of a flood of one sort, only those at its two ends can be the headline. */
const AT_EACH_END = 25;
/** Strong findings with fewer lines than this between them are one outburst. */
const OUTBURST_GAP = 8;

export function sortOf({ type, tool, isWarning, isVerdict, place, message }: Finding, line: LogLine): Signal {
  if (!tool) return isVerdict ? 'verdict' : (line.signal ?? 'plain');
  if (type !== 'diagnostic') return type === 'error' ? 'unloaded-test' : message ? 'failed-test' : 'named-test';
  if (tool.checks === 'compile' && place && !isProjectPath(place.path)) return 'dependency-finding';
  return isWarning ? 'warning-finding' : `${tool.checks ?? 'other'}-finding`;
}

export function candidatesIn(section: Section, findings: readonly Finding[]): Candidate[] {
  const { lines } = section;
  const all = findings.flatMap((finding) => {
    const line = lines[finding.at];
    return line ? [{ section, finding, line, sort: sortOf(finding, line), features: {} }] : [];
  });
  const strong = all.filter(isStrong);
  const outbursts = outburstsOf(strong);
  const firstOfItsKind = new Set(uniqueBy(all, ({ line }) => line.symptom ?? isMarkedError(line)));
  const shapes = groupBy(all, shapeOf);
  const passingAfter = countsAfter(lines, ({ signal }) => signal === 'passing');
  const spokenAfter = countsAfter(lines, ({ bare, signal }) => bare !== '' && signal !== 'frame' && signal !== 'exit');
  const strongAt = new Set(strong.map(({ line }) => line));
  const strongAfter = countsAfter(lines, (line) => strongAt.has(line));
  const marked = all.filter(({ line }) => isMarkedError(line) && line.signal !== 'fallout');
  const hasToolFindings = all.some(({ finding }) => finding.tool?.checks && !finding.isWarning);

  const measure = (candidate: Candidate, rank: number): Features => {
    const { finding, line, sort } = candidate;
    const { at, to, tool } = finding;
    const { symptom } = line;
    const alike = shapes.get(shapeOf(candidate)) ?? [];
    const outburst = outbursts.get(candidate) ?? [candidate];
    // A long list of errors is as near the end as its last one, though its first is the one to read.
    const after = spokenAfter[finding.test ? to : (outburst.at(-1)?.finding.at ?? at)] ?? 0;
    const near = (offset: number): LogLine | undefined => lines[at + offset];
    return {
      [`is:${sort}`]: 1,
      [`step:${section.standing}`]: 1,
      ...(symptom && !tool ? { [symptom.weak ? 'symptom:weak' : `symptom:${symptom.kind}`]: 1, symptom: 1 } : {}),
      // An action marks its own "the process failed" too, which makes that no more telling.
      marked: Number(isMarkedError(line) && line.signal !== 'fallout'),
      onlyMarked: Number(marked.length === 1 && marked[0] === candidate),
      cleanup: Number(section.step.cleanup),
      besideToolFindings: Number(hasToolFindings && !tool),
      [tool ? 'toolLinesAfter' : 'linesAfter']: Math.log1p(after),
      lastPlainWord: Number(sort === 'plain' && spokenAfter[at] === 0),
      passingAfter: Math.log1p(passingAfter[at] ?? 0),
      strongAfter: Math.log1p(strongAfter[at] ?? 0),
      [tool ? 'toolRank' : 'rank']: Math.log1p(rank),
      intoOutburst: tool ? 0 : Math.log1p(outburst.indexOf(candidate)),
      outburstSize: tool ? 0 : Math.log(outburst.length),
      [symptom ? 'firstWithSymptom' : 'firstMarked']: Number(
        !tool && firstOfItsKind.has(candidate) && Boolean(symptom || isMarkedError(line)),
      ),
      introduced: Number(!tool && isIntroduced(lines, at)),
      repeats: tool ? 0 : Math.log(alike.length),
      isRepeat: Number(alike[0] !== candidate),
      nextToFrames: Number(!tool && (near(1)?.signal === 'frame' || near(-1)?.signal === 'frame')),
      opensParagraph: Number(!near(-1)?.bare),
      terse: Number(finding.message.split(/\s+/, 3).length < 3),
      long: Math.max(0, Math.log(line.bare.length / 300)),
      leadsOn: Number(line.bare.endsWith(':')),
      explainedBelow: Number(!tool && isExplainedBelow(lines, at)),
    };
  };

  const printed = printedByTests(lines, findings);
  const eligible = all.filter(({ finding }) => !printed.has(finding));
  return [...groupBy(eligible, ({ sort, line }) => `${sort} ${line.symptom?.kind}`).values()]
    .flatMap((same) => same.filter((_, rank) => rank < AT_EACH_END || rank >= same.length - AT_EACH_END))
    .sort((a, b) => a.finding.at - b.finding.at)
    .map((candidate, index, chosen) => ({ ...candidate, features: measure(candidate, rankAmong(chosen, index)) }));
}

/** Gradle nests each reason under the one that it explains, and Cargo lists them under "Caused by:". */
function isExplainedBelow(lines: readonly LogLine[], at: number): boolean {
  const depthOf = (line?: LogLine): number => /^( {0,40})> /.exec(line?.bare ?? '')?.[1]?.length ?? -1;
  if (depthOf(lines[at]) >= 0) return depthOf(lines[at + 1]) > depthOf(lines[at]);
  return lines[at - 1]?.bare === 'Caused by:' && lines[at + 2]?.bare === 'Caused by:';
}

function isStrong({ finding, line }: Candidate): boolean {
  if (finding.tool) return !finding.isWarning;
  return (
    finding.isVerdict ||
    STRONG.has(line.signal) ||
    isMarkedError(line) ||
    (line.symptom !== null && !line.symptom.weak && line.signal !== 'warning')
  );
}

function outburstsOf(strong: readonly Candidate[]): Map<Candidate, Candidate[]> {
  let outburst: Candidate[] = [];
  return new Map(
    strong.map((candidate) => {
      if (candidate.finding.at - (outburst.at(-1)?.finding.at ?? 0) > OUTBURST_GAP) outburst = [];
      outburst.push(candidate);
      return [candidate, outburst];
    }),
  );
}

/** Whether the line above only announces this one, as "error during build:" does. */
function isIntroduced(lines: readonly LogLine[], at: number): boolean {
  const above = lines.slice(Math.max(0, at - 2), at).findLast(({ bare }) => bare !== '')?.bare ?? '';
  return /^Execution failed for task|^.{0,40}(?:error|fail|wrong).{0,30}:$/i.test(above);
}

function shapeOf({ line }: Candidate): string {
  return line.bare.replace(/[\d\s]+/g, '').slice(0, 40);
}

/** How many like it come before it. Tools' findings are all alike, so the first tool to complain leads. */
function rankAmong(candidates: readonly Candidate[], index: number): number {
  const likeness = ({ finding: { tool, message, isWarning }, sort }: Candidate): string =>
    tool?.checks && message && !isWarning ? 'tool' : sort;
  const own = candidates[index];
  return own ? candidates.slice(0, index).filter((other) => likeness(other) === likeness(own)).length : 0;
}

function countsAfter(lines: readonly LogLine[], counts: (line: LogLine) => boolean): number[] {
  let seen = 0;
  return lines
    .toReversed()
    .map((line) => (counts(line) ? seen++ : seen))
    .reverse();
}
