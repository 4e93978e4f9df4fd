import { groupBy } from '../base/collections.js';
import type { Gathered } from '../gather/gathered.js';
import type { Cause, Result } from '../result/result.js';
import { counted, listed, number } from '../text/words.js';

/** Every input, with how much of it the result rests on. */
export function evidenceList(
  { reports, logs, diff, description }: Gathered,
  causes: readonly Cause[],
): Result['evidence'] {
  const excerpts = groupBy(
    causes.flatMap((cause) => cause.excerpts),
    ({ ref }) => ref,
  );
  const list = [
    ...reports.map(({ source, run }) => ({ ...source, coverage: counted(run.counts.total, 'test') })),
    ...logs.map(({ source, reading }) => ({
      ...source,
      coverage: logCoverage(excerpts.get(source.ref) ?? [], reading.lines),
    })),
  ];
  if (diff)
    list.push({
      ...diff.source,
      coverage: `${number(diff.change.files.length)} of ${counted(diff.change.totalFiles, 'file')}`,
    });
  if (description) list.push({ ...description.source, coverage: description.judged ? 'read' : 'not judged' });
  return list;
}

function logCoverage(excerpts: Cause['excerpts'], lines: number): string {
  if (excerpts.length === 0) return counted(lines, 'line');
  const spans: Array<{ from: number; to: number }> = [];
  for (const { startLine: from, lines: shown } of excerpts.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = spans.at(-1);
    if (last?.to === from - 1) last.to += shown.length;
    else spans.push({ from, to: from + shown.length - 1 });
  }
  const ranges = spans.map(({ from, to }) => (to > from ? `${from}-${to}` : `${from}`));
  return `lines ${listed(ranges, 4)} of ${number(lines)}`;
}
