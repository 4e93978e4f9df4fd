import type { Health } from '../../result/health-schema.js';
import { clip } from '../../text/bytes.js';
import { counted, number } from '../../text/words.js';
import { bulleted, code, fenced, link, prose } from '../escape.js';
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
  totals,
  windowOf,
} from './wording.js';

export const HEALTH_MARKER = '<!-- system1-triage-health -->';

const MOST_FLAKES = 20;
const MOST_LINKS = 3;
const NAME_BYTES = 160;

export function renderHealthMarkdown(health: Health): string {
  const { repo, notices, suggestedRules, causes } = health;
  const blocks = [
    `${HEALTH_MARKER}\n## CI health of ${code(repo)}, ${windowOf(health)}`,
    [totals(health), prose(redTime(health) ?? '')].join(' ').trim(),
    notices.length > 0 && `**Not seen:**\n\n${bulleted(notices.map(({ message }) => prose(message)))}`,
    health.runs.total > 0 && chart(health),
    '### Flakes',
    flakes(health),
    causes.length > 0 && `### Why runs failed\n\n${causesTable(health)}`,
    health.automaticReruns.length > 0 && `### Automatic re-runs\n\n${automaticRerunLines(health).map(prose).join(' ')}`,
    `### Hindsight\n\n${hindsightLines(health).join(' ')}`,
    suggestedRules.length > 0 && `### Rules to paste\n\n${ABOUT_RULES}\n\n${fenced(rulesToPaste(health))}`,
    '<sub>Advice only. Hindsight judges each run by what was known when it failed.</sub>',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** It holds only dates and counts, so no name from a log can break it. */
function chart({ trend }: Health): string {
  const series = (key: 'failed' | 'rerun'): string => `[${trend.map((part) => part[key]).join(', ')}]`;
  const top = Math.max(1, ...trend.flatMap(({ failed, rerun }) => [failed, rerun]));
  return [
    '```mermaid',
    '%%{init: {"xyChart": {"width": 900, "height": 260}, "themeVariables": {"xyChart": {"plotColorPalette": "#cf222e, #0969da"}}}}%%',
    'xychart-beta',
    '  title "Runs that failed (red) and that were re-run (blue)"',
    `  x-axis [${trend.map(({ from }) => `"${from.slice(5, 10)}"`).join(', ')}]`,
    `  y-axis "runs" 0 --> ${top}`,
    // Mermaid draws a stub for a bar of zero, which would read as a failure.
    `  line ${series('failed')}`,
    `  line ${series('rerun')}`,
    '```',
  ].join('\n');
}

function flakes(health: Health): string {
  const shown = health.flakes.slice(0, MOST_FLAKES);
  if (shown.length === 0) return noFlakes(health);
  const rows = shown.map((flake) => [
    cell(flake.name),
    KIND_NAMES[flake.kind],
    `${number(flake.count)}${flake.retries > 0 ? ` (${number(flake.retries)} by retry)` : ''}`,
    duration(flake.minutesLost),
    lastSeen(flake),
    flake.urls
      .slice(0, MOST_LINKS)
      .map((url, at) => link(String(at + 1), url))
      .join(' '),
  ]);
  const more = health.flakes.length + health.unlistedFlakes - shown.length;
  const heads = ['failed, then passed', 'kind', 'times', 'time lost', 'seen', 'logs'];
  return `${table(heads, rows)}${more > 0 ? `\n\nAnd ${counted(more, 'more flake')}.` : ''}`;
}

function causesTable({ causes, runs }: Health): string {
  const rows = causes.map(({ kind, runs: count, example, url }) => [
    KIND_NAMES[kind],
    share(count, runs.failedRead),
    link(cell(example), url),
  ]);
  return table(['kind', 'runs', 'the latest'], rows);
}

/** In a table, `|` ends a cell even inside code, and a backslash before it would undo its escape. */
function cell(text: string): string {
  return code(clip(text, NAME_BYTES).replace(/\\(?=\|)/g, '\\ ')).replaceAll('|', '\\|');
}

function table(heads: readonly string[], rows: ReadonlyArray<readonly string[]>): string {
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
