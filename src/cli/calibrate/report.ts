import { groupBy, uniqueBy } from '../../base/collections.js';
import { riskRank } from '../../engine/risk.js';
import type { RiskReason } from '../../result/result.js';
import { counted, percent } from '../../text/words.js';
import { changeStateOf } from '../../triage/ask/change-state.js';

export interface Scored {
  score: number;
  findings: ReadonlyArray<Pick<RiskReason, 'code' | 'floor'>>;
  reverted: boolean;
  fixed: boolean;
}

const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
const BAR_WIDTH = 40;
/** With fewer, a share that was caught is uncertain by more than 20 points either way. */
const ENOUGH_TROUBLE = 25;
/** Rewriting this many lines, with as many in their test, stays low under any threshold that is suggested. */
const SMALL_EDIT = 5;

const isHigh = ({ floor }: Scored['findings'][number]): boolean => floor === 'high';

/** The first hundredth above a score, so that a run of equal scores is not flagged whole. */
const justAbove = (score: number): number => Math.min(100, Math.floor(score * 100 + 1e-6) + 1) / 100;

/** In a history of bumps and documentation, most scores are 0, and a quantile alone would flag any edit to the code. */
function leastThreshold(): number {
  const smallEdit = (path: string) => ({ path, status: 'modified' as const, added: SMALL_EDIT, deleted: SMALL_EDIT });
  return justAbove(riskRank(changeStateOf([smallEdit('source.c'), smallEdit('test/source.c')])));
}

function suggestedFor(commits: readonly Scored[]) {
  const sorted = commits.map(({ score }) => score).sort((a, b) => a - b);
  const cutAt = (share: number): number => justAbove(sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
  const least = leastThreshold();
  const medium = Math.max(cutAt(0.6), least);
  // High stays at least half way from the least threshold to the top.
  const high = Math.max(cutAt(0.9), medium, justAbove((1 + least) / 2));
  return { medium, high, raised: medium > cutAt(0.6) || high > cutAt(0.9) };
}

function findingCounts(commits: readonly Scored[]) {
  // A commit counts once for a code. Its reasons come with the most serious first.
  const firings = commits.flatMap(({ findings }) => uniqueBy(findings, ({ code }) => code));
  return [...groupBy(firings, ({ code }) => code)]
    .map(([code, alike]) => ({ code, commits: alike.length, comments: alike.filter(isHigh).length }))
    .sort((a, b) => b.commits - a.commits || a.code.localeCompare(b.code, 'en'));
}

export function calibrationOf(commits: readonly Scored[]) {
  const troubled = commits.filter(({ reverted, fixed }) => reverted || fixed);
  const reaching = (some: readonly Scored[], threshold: number): number =>
    some.filter(({ score }) => score >= threshold).length;
  const { medium, high, raised } = suggestedFor(commits);
  return {
    commits: commits.length,
    reverted: commits.filter(({ reverted }) => reverted).length,
    fixed: commits.filter(({ fixed }) => fixed).length,
    troubled: troubled.length,
    highByFloor: commits.filter(({ findings }) => findings.some(isHigh)).length,
    findings: findingCounts(commits),
    comments: { withSuggested: commits.filter(({ score, findings }) => score >= high || findings.some(isHigh)).length },
    histogram: Array.from(
      { length: 10 },
      (_, bin) => commits.filter(({ score }) => Math.min(9, Math.floor(score * 10)) === bin).length,
    ),
    thresholds: THRESHOLDS.map((threshold) => ({
      threshold,
      flagged: reaching(commits, threshold),
      caught: reaching(troubled, threshold),
    })),
    suggested: { 'risk-medium-threshold': medium, 'risk-high-threshold': high },
    suggestedRaised: raised,
  };
}

export function renderCalibration(calibration: ReturnType<typeof calibrationOf>): string {
  const { commits, reverted, fixed, troubled, findings, histogram, thresholds, suggested } = calibration;
  const share = (part: number, whole: number): string =>
    whole > 0 ? `${percent(part / whole).padStart(4)} (${part} of ${whole})` : '   -';
  const bar = (count: number): string => '█'.repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...histogram)));
  return [
    `Findings in the last ${counted(commits, 'commit')}`,
    '',
    findings.length > 0 ? `  ${'finding'.padEnd(24)}${'fired on'.padEnd(22)}would start a comment` : '  None.',
    ...findings.map((each) =>
      `  ${each.code.padEnd(24)}${share(each.commits, commits).padEnd(22)}${each.comments > 0 ? share(each.comments, commits) : ''}`.trimEnd(),
    ),
    '',
    `Findings would have started a comment on ${share(calibration.highByFloor, commits).trim()}.`,
    '',
    'Risk scores',
    '',
    ...histogram.map((count, bin) =>
      `  ${(bin / 10).toFixed(1)}-${((bin + 1) / 10).toFixed(1)} ${String(count).padStart(5)} ${bar(count)}`.trimEnd(),
    ),
    '',
    `${reverted} later reverted, and ${fixed} later had their lines changed by a fix.`,
    '',
    `  threshold  ${'would flag'.padEnd(22)}would have caught`,
    ...thresholds.map(
      ({ threshold, flagged, caught }) =>
        `  ${threshold.toFixed(2).padEnd(11)}${share(flagged, commits).padEnd(22)}${share(caught, troubled)}`,
    ),
    '',
    ...(troubled < ENOUGH_TROUBLE
      ? ['Warning: too few commits were reverted or fixed to tell thresholds apart. Try more --commits.']
      : []),
    `Setting risk-high-threshold lets size start comments too: with the one below, ${share(calibration.comments.withSuggested, commits).trim()} in all.`,
    calibration.suggestedRaised
      ? 'Most of these commits are small, so these are the lowest thresholds that leave a small edit low:'
      : 'To call about a tenth of your changes high, and three tenths medium:',
    '',
    'with:',
    ...Object.entries(suggested).map(([name, value]) => `  ${name}: ${value}`),
    '',
  ].join('\n');
}
