import { judge } from '../../src/run/judge.js';
import type { Settings } from '../../src/settings/settings.js';
import { blameFigures, rankOf, readBlameCases, type Verdict } from '../blame-cases.js';
import type { Evaluated } from './evaluated.js';

/** Whether the first cause names the file that broke it, and blames no change that did not. */
export async function evaluateBlame(file: string, settings: Settings): Promise<Evaluated> {
  const results = [];
  const verdicts: Verdict[] = [];
  for (const item of await readBlameCases(file)) {
    const result = await judge(item.gathered, settings);
    const [cause] = result.causes;
    results.push(result);
    verdicts.push({
      item,
      causes: result.causes.length,
      proven: cause?.origin === 'this-change',
      suspects: cause?.suspects ?? [],
    });
  }
  return {
    figures: { cases: verdicts.length, ...blameFigures(verdicts) },
    stated: [],
    results,
    misses: verdicts.flatMap(missOf),
  };
}

function missOf(verdict: Verdict): string | [] {
  const { item, proven, suspects } = verdict;
  if (!item.guilty) return proven ? `${item.id}: blamed, but innocent` : [];
  return rankOf(verdict) > 0
    ? `${item.id}: ${suspects[0]?.path ?? 'no suspect'}, not ${item.culprits.join(' or ')}`
    : [];
}
