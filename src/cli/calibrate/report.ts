import { counted, percent } from '../../text/words.js';

export interface Scored {
  score: number;
  /** An impact signal makes it high whatever the threshold. */
  highByFloor: boolean;
  reverted: boolean;
  fixed: boolean;
}

const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
const BAR_WIDTH = 40;
/** With fewer, a share that was caught is uncertain by more than 20 points either way. */
const ENOUGH_TROUBLE = 25;

export function calibrationOf(commits: readonly Scored[]) {
  const troubled = commits.filter(({ reverted, fixed }) => reverted || fixed);
  const reaching = (some: readonly Scored[], threshold: number): number =>
    some.filter(({ score }) => score >= threshold).length;
  const sorted = commits.map(({ score }) => score).sort((a, b) => a - b);
  // Just above the quantile, so that a run of equal scores is not flagged whole.
  const cutAt = (share: number): number =>
    Math.min(100, Math.floor((sorted[Math.ceil(share * sorted.length) - 1] ?? 0) * 100) + 1) / 100;
  return {
    commits: commits.length,
    reverted: commits.filter(({ reverted }) => reverted).length,
    fixed: commits.filter(({ fixed }) => fixed).length,
    troubled: troubled.length,
    highByFloor: commits.filter(({ highByFloor }) => highByFloor).length,
    histogram: Array.from(
      { length: 10 },
      (_, bin) => commits.filter(({ score }) => Math.min(9, Math.floor(score * 10)) === bin).length,
    ),
    thresholds: THRESHOLDS.map((threshold) => ({
      threshold,
      flagged: reaching(commits, threshold),
      caught: reaching(troubled, threshold),
    })),
    suggested: { 'risk-medium-threshold': cutAt(0.6), 'risk-high-threshold': cutAt(0.9) },
  };
}

export function renderCalibration({
  commits,
  reverted,
  fixed,
  troubled,
  highByFloor,
  histogram,
  thresholds,
  suggested,
}: ReturnType<typeof calibrationOf>): string {
  const share = (part: number, whole: number): string =>
    whole > 0 ? `${percent(part / whole).padStart(4)} (${part} of ${whole})` : '   -';
  const bar = (count: number): string => '█'.repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...histogram)));
  return [
    `Risk scores of the last ${counted(commits, 'commit')}`,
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
    `Impact signals make ${counted(highByFloor, 'commit')} high at any threshold.`,
    'To call about a tenth of your changes high, and three tenths medium:',
    '',
    'with:',
    ...Object.entries(suggested).map(([name, value]) => `  ${name}: ${value}`),
    '',
  ].join('\n');
}
