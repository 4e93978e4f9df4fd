import { sumOf, uniqueBy } from '../base/collections.js';
import { type Features, rounded, softmax, type Weights, weighted } from '../base/scoring.js';
import type { Failure } from '../failure/failure.js';
import { shapeOf } from '../failure/identity.js';
import { fittedLineModels, LINE_CLASSES, type LineModels } from '../failure/line-model/line-model.js';
import type { Candidate, Ranked } from './candidates.js';
import type { SectionFinding } from './excerpts.js';
import { headlineAt } from './failure-of.js';
import { isMarkedError } from './log-line.js';
import { onlyAddsTo } from './reason.js';
import { isCalm } from './silence.js';
import type { Survey } from './survey.js';
import fitted from './weights/headline.json' with { type: 'json' };

/** In place of the fitted ones, for cross-validation. */
export interface RankingOptions {
  weights?: Weights;
  lineModels?: LineModels;
  temperature?: number;
}

/** The line model reads only the candidates that score best without it, which bounds its cost. */
const MOST_READ = 60;
const MOST_RUNNERS_UP = 8;
const LEAST_SHARE = 0.001;
/** In about one log of 25, the cause is no candidate at all, or the ranking is sure of the wrong one. */
const AMONG_CANDIDATES = 0.96;
const [FALLOUT, NOISE] = [LINE_CLASSES.indexOf('fallout'), LINE_CLASSES.indexOf('noise')];

/** The log's candidates, the likeliest first. */
export function rank({ sections }: Survey, { weights = fitted.weights, lineModels }: RankingOptions): Ranked[] {
  const inOrder = (a: Ranked, b: Ranked): number =>
    Number(matchesARule(b)) - Number(matchesARule(a)) || b.score - a.score;
  return sections
    .flatMap(({ candidates }) => candidates.map((each) => ({ ...each, score: weighted(each.features, weights) })))
    .sort(inOrder)
    .map((each, place) => {
      const wording = place < MOST_READ ? wordingOf(each, lineModels ?? fittedLineModels()) : UNREAD;
      return { ...each, score: each.score + weighted(wording, weights) };
    })
    .sort(inOrder);
}

const UNREAD: Features = { readsAsCause: Math.log(0.1) };

/** What the line model makes of a candidate. A known tool's finding needs no second opinion. */
export function wordingOf({ finding, line, sort }: Candidate, models: LineModels): Features {
  if (finding.tool?.checks || sort === 'cancelled') return {};
  const shares = models.line.shares(line.bare);
  const [fallout = 0, noise = 0] = [shares[FALLOUT], shares[NOISE]];
  return { readsAsCause: Math.log(Math.max(0.01, 1 - fallout - noise)), readsAsFallout: fallout };
}

export function matchesARule({ line, section }: Candidate): boolean {
  return line.signal === 'rule-match' && section.standing !== 'before';
}

/** How sure the choice of `causes` is, and which other lines came close. */
export function doubtsAbout(
  causes: readonly SectionFinding[],
  ranked: readonly Ranked[],
  { temperature = fitted.temperature }: RankingOptions,
): Required<Pick<Failure, 'headlineShare' | 'runnersUp'>> {
  const [top] = ranked;
  if (!top || matchesARule(top)) return { headlineShare: 1, runnersUp: [] };
  const chosen = new Set(causes.map(({ section, finding }) => section.lines[finding.at]));
  const [leader] = causes;
  const told = leader
    ? `${headlineAt(leader.section.lines, leader.finding.headlineAt ?? leader.finding.at)} ${leader.finding.alsoSaid ?? ''}`
    : '';
  const shares = softmax(ranked.map(({ score }) => score / temperature)).map((share) => share * AMONG_CANDIDATES);
  const wordsOf = ({ finding }: SectionFinding): string =>
    shapeOf(finding.message.slice(0, 400).replace(/^\[[A-Z]+\]/, ''))
      .replace(/\P{L}+/gu, '')
      .slice(0, 200);
  const lead = causes[0] ? wordsOf(causes[0]) : '';
  // A tool prints its error again in its summary, and a wrapper quotes it.
  const rows = ranked.slice(0, MOST_READ).map((each, at) => {
    const words = wordsOf(each);
    const repeats = lead.length > 10 && words.length > 10 && (words.includes(lead) || lead.includes(words));
    return {
      each,
      words,
      share: shares[at] ?? 0,
      isChosen: repeats || chosen.has(each.line) || told.includes(each.line.bare.trim()),
    };
  });
  // A line with no sign of trouble is a candidate only for want of a better one.
  const isNoise = (each: Ranked): boolean =>
    isCalm(each.line) ||
    (leader !== undefined && onlyAddsTo(leader, each)) ||
    (each.sort === 'plain' &&
      !each.line.symptom &&
      !isMarkedError(each.line) &&
      Boolean(top.line.symptom ?? top.finding.tool));
  const others = rows.filter(({ isChosen, each }) => !isChosen && !isNoise(each));
  const runnersUp = uniqueBy(others, ({ words }) => words)
    .map(({ each, words }) => ({ each, share: sumOf(others, (row) => (row.words === words ? row.share : 0)) }))
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_RUNNERS_UP)
    .map(({ each: { section, finding, line }, share }) => ({
      text: headlineAt(section.lines, finding.at),
      line: line.number,
      signal: line.signal,
      share: rounded(share),
      inOtherStep: section !== causes[0]?.section,
    }));
  return { headlineShare: rounded(sumOf(rows, ({ isChosen, share }) => (isChosen ? share : 0))), runnersUp };
}
