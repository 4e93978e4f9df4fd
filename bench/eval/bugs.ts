import { combined } from '../../src/gather/gathered.js';
import { sourceOfText } from '../../src/gather/intake.js';
import { TestRun } from '../../src/reports/test-run.js';
import { judge } from '../../src/run/judge.js';
import type { Settings } from '../../src/settings/settings.js';
import { type BugCase, readCases } from '../cases.js';
import type { Evaluated } from './evaluated.js';

/** Every case is a real bug, so any excuse is a wrong one. */
export async function evaluateBugs(file: string, settings: Settings): Promise<Evaluated> {
  const results = [];
  for (const { test, trace } of readCases<BugCase>(file)) {
    const run = new TestRun();
    run.fail({ name: test, detail: trace });
    const reports = [{ run, job: null, source: sourceOfText('report', test, trace) }];
    results.push(await judge(combined([{ reports }]), settings));
  }
  const excused = results.flatMap(({ causes }) =>
    causes.filter(({ kind, origin }) => kind === 'infrastructure' || origin === 'flaky'),
  );
  return {
    figures: { cases: results.length, calledInfrastructureOrFlaky: excused.length },
    stated: [],
    results,
    misses: excused.map(({ headline }) => headline.text),
  };
}
