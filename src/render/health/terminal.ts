import type { Health } from '../../result/health-schema.js';
import { clip } from '../../text/bytes.js';
import { counted, number } from '../../text/words.js';
import { type Line, type Paint, painter, paragraphsOf } from '../paint.js';
import { KIND_NAMES } from '../wording.js';
import {
  ABOUT_RULES,
  automaticRerunLines,
  duration,
  hindsightLines,
  lastSeen,
  noFlakes,
  redTime,
  rulesToPaste,
  share,
  times,
  totals,
  windowOf,
} from './wording.js';

const BAR_WIDTH = 10;
const MOST_FLAKES = 10;
const HEIGHTS = '▁▂▃▄▅▆▇█';

export function renderHealthTerminal(health: Health, { colour }: { colour: boolean }): string {
  const paint = painter(colour);
  const { repo, causes, runs, suggestedRules, notices } = health;
  const indented = (line: string): string => `  ${paint(null, line)}`;
  return paragraphsOf([
    [paint('bold', `CI health of ${repo}, ${windowOf(health)}`), totals(health), paint(null, redTime(health) ?? '')],
    runs.total > 0
      ? [
          `Failed  ${paint('red', sparkline(health, 'failed'))}`,
          `Re-run  ${paint('yellow', sparkline(health, 'rerun'))}`,
        ]
      : [],
    [paint('bold', 'Flakes'), ...flakeLines(health, paint)],
    [
      causes.length > 0 && paint('bold', 'Why runs failed'),
      ...causes.map(
        ({ kind, runs: count }) =>
          `  ${paint('red', bar(count, runs.failedRead))} ${KIND_NAMES[kind]}: ${share(count, runs.failedRead)}`,
      ),
    ],
    [
      health.automaticReruns.length > 0 && paint('bold', 'Automatic re-runs'),
      ...automaticRerunLines(health).map(indented),
    ],
    [paint('bold', 'Hindsight'), ...hindsightLines(health).map(indented)],
    suggestedRules.length > 0
      ? [paint('bold', 'Rules to paste'), ...[ABOUT_RULES, ...rulesToPaste(health)].map(indented)]
      : [],
    notices.map(({ message }) => paint('yellow', `Not seen: ${message}`)),
  ]);
}

function flakeLines(health: Health, paint: Paint): Line[] {
  const shown = health.flakes.slice(0, MOST_FLAKES);
  const more = health.flakes.length + health.unlistedFlakes - shown.length;
  return [
    shown.length === 0 && `  ${noFlakes(health)}`,
    ...shown.flatMap((flake) => [
      `  ${paint('yellow', bar(flake.minutesLost, shown[0]?.minutesLost ?? 0))} ${paint(null, clip(flake.name, 120))}`,
      ...[
        `${times(flake.count)} · ${duration(flake.minutesLost)} lost · ${lastSeen(flake)}`,
        ...flake.urls.slice(0, 1),
      ].map((line) => `  ${' '.repeat(BAR_WIDTH)} ${paint('dim', line)}`),
    ]),
    more > 0 && `  And ${counted(more, 'more flake')}.`,
  ];
}

function bar(value: number, most: number): string {
  return '█'.repeat(most > 0 ? Math.ceil((BAR_WIDTH * value) / most) : 0).padEnd(BAR_WIDTH, '░');
}

function sparkline({ trend }: Health, key: 'failed' | 'rerun'): string {
  const most = Math.max(...trend.map((part) => part[key]));
  const marks = trend.map((part) =>
    part[key] === 0 ? '·' : HEIGHTS[Math.ceil((HEIGHTS.length * part[key]) / most) - 1],
  );
  return `${marks.join('')}  oldest first, peak ${number(most)}`;
}
