import { stringify } from 'yaml';
import type { Health } from '../../result/health-schema.js';
import { counted, number, percent, quoted } from '../../text/words.js';

/** The words that the Markdown and the terminal share. Every share stands beside the counts that it comes from. */

export function windowOf({ window: { from, to } }: Health): string {
  return `${from.slice(0, 10)} to ${to.slice(0, 10)}`;
}

export function share(part: number, whole: number): string {
  return `${number(part)} of ${number(whole)}${whole > 0 ? ` (${percent(part / whole)})` : ''}`;
}

export function totals({ runs: { total, failed, rerun } }: Health): string {
  return total === 0
    ? 'No run ended in this time.'
    : `Runs that failed: ${share(failed, total)}. Re-run: ${share(rerun, total)}.`;
}

export function duration(minutes: number): string {
  if (minutes < 120) return `${minutes < 10 ? minutes : Math.round(minutes)} min`;
  return `${number(Math.round(minutes / 60))} h`;
}

export function times(count: number): string {
  return count === 1 ? 'once' : counted(count, 'time');
}

export function redTime({ defaultBranch: branch }: Health): string | null {
  if (!branch) return null;
  const { name, timesRed, minutesRed, minutesObserved, redNow } = branch;
  if (timesRed === 0) return `${quoted(name)} was never red.`;
  return `${quoted(name)} went red ${times(timesRed)}, for ${duration(minutesRed)} of ${duration(minutesObserved)}${redNow ? ', and is red now' : ''}.`;
}

export function noFlakes({ runs }: Health): string {
  return runs.rerunsRead < runs.rerun
    ? 'None among the re-runs that could be read.'
    : 'Nothing failed and then passed on the same commit.';
}

export function lastSeen({ stillHappening, lastSeen: time }: Health['flakes'][number]): string {
  return `${stillHappening ? 'still happening' : 'not lately'}, last on ${time.slice(0, 10)}`;
}

export function hindsightLines({
  hindsight: { judged, advised, advisedAndPassed, passedUnadvised },
}: Health): string[] {
  if (judged === 0) return ['There was no failed run with a re-run to judge.'];
  return [
    `A re-run would have been advised for ${share(advised, judged)} of the failed runs that were re-run.`,
    `Of those, the re-run passed for ${share(advisedAndPassed, advised)}.`,
    `Of the others, it passed for ${share(passedUnadvised, judged - advised)}.`,
  ];
}

export function automaticRerunLines({ automaticReruns }: Health): string[] {
  return automaticReruns.map(
    ({ by, started, passed }) =>
      `${quoted(by)} started ${counted(started, 're-run')}, and ${share(passed, started)} passed.`,
  );
}

export const ABOUT_RULES =
  'These passed on every re-run, and were not always recognised as flakes. To have a re-run advised, add:';

/** A workflow would evaluate `${{ … }}` in a pasted rule, so the rule matches that part with a wildcard instead. */
export function rulesToPaste({ suggestedRules }: Health): string[] {
  const rules = suggestedRules.map(({ match, flaky }) => ({ match: match.replace(/\$\{\{/g, '*'), flaky }));
  const lines = stringify(rules, { lineWidth: 0 }).trimEnd().split('\n');
  return ['rules: |', ...lines.map((line) => `  ${line}`)];
}
