import { lstatSync, statSync } from 'node:fs';
import { sumOf } from '../base/collections.js';
import { gap } from '../result/notice.js';
import type { Bytes } from '../text/text-stream.js';
import { quoted } from '../text/words.js';
import { discoverFiles, type FoundFile, findFiles, located } from './find-files.js';
import { combined, type Part } from './gathered.js';
import { type Input, problemNotice, takeDiff, takeLog, takeReport } from './intake.js';
import { openFile } from './read-file.js';

export interface Workspace {
  root: string;
  signal?: AbortSignal | undefined;
  /** What a file named `-` stands for. Only the CLI has one. */
  standardInput?: () => Bytes;
}

export interface NamedFiles {
  reports: readonly string[];
  logs: readonly string[];
  diff: string;
  rules: ReadonlyArray<{ match: string }>;
}

export const STANDARD_INPUT = '-';

const TAKERS = { report: takeReport, log: takeLog, diff: takeDiff };

/** Where test tools write by default, or are usually told to. */
const USUAL_REPORTS = [
  '**/{junit,TEST-,xunit,nunit,testng-results,ctrf,test-result,test_result,test-report,test_report,TestResult}*.{xml,json}',
  '**/*[._-]{junit,ctrf,results,report}.{xml,json}',
  '**/{report,results,pytest,rspec,jest,vitest,mocha,phpunit}.{xml,json}',
  '**/{test-results,test-reports,test_results,TestResults,surefire-reports,failsafe-reports,junit,ctrf}/**/*.{xml,json}',
  '**/reports/*.{xml,json}',
  '**/{mochawesome,cucumber}*.json',
  '**/*.cucumber.json',
  '**/{mochawesome-report,cucumber-report,cucumber-reports,cucumber-json}/**/*.json',
  '**/cypress/{results,reports}/**/*.{xml,json}',
  '**/{behave,dart-test,dart_test,flutter-test,flutter_test,test-output,test_output}*.json',
  '**/*.{trx,tap}',
];

/** Reports that are checked in as test data say nothing about this run. */
const NOT_THIS_RUN = ['**/{fixtures,__fixtures__,testdata,test-data,examples,vendor,.venv,src/test/resources}/**'];

/** What some files held, and how many of them opened. */
export type FromFiles = Part & { opened: number };

export async function gatherNamedFiles(named: NamedFiles, workspace: Workspace): Promise<FromFiles> {
  const wanted = { report: named.reports, log: named.logs, diff: named.diff ? [named.diff] : [] };
  const parts: FromFiles[] = [];
  for (const type of ['diff', 'report', 'log'] as const) {
    const piped = wanted[type].includes(STANDARD_INPUT) ? workspace.standardInput : undefined;
    const patterns = wanted[type].filter((pattern) => !piped || pattern !== STANDARD_INPUT);
    const { files, unmatched } = await findFiles(patterns, workspace.root);
    const notices = unmatched.map((pattern) => gap(`${type}_missing`, `No ${type} file matches ${quoted(pattern)}.`));
    const ruleMatches = named.rules.map(({ match }) => match);
    if (piped)
      parts.push({ ...(await TAKERS[type]({ name: 'standard input', bytes: piped(), ruleMatches })), opened: 1 });
    parts.push({ notices, opened: 0 }, await takeFiles(type, files, workspace, { ruleMatches }));
  }
  return { ...combined(parts), opened: sumOf(parts, ({ opened }) => opened) };
}

/** Reports in the usual paths. One written before `since`, a time in milliseconds, is left out. */
export async function discoverReports(workspace: Workspace, since = 0): Promise<Part> {
  const { paths, unfollowed } = await discoverFiles(USUAL_REPORTS, workspace.root, NOT_THIS_RUN);
  const files = paths
    .map((path) => located(path, workspace.root))
    .filter(({ path }) => since === 0 || (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? since) >= since);
  const detail = 'is a symbolic link that leads out of the workspace or nowhere. Name it in `reports` to have it read';
  const notices = unfollowed
    .filter((link) => lstatSync(located(link, workspace.root).path).mtimeMs >= since)
    .map((link) => problemNotice('report', link, { code: 'unreadable', detail }));
  return combined([{ notices }, await takeFiles('report', files, workspace, { discovered: true })]);
}

async function takeFiles(
  type: keyof typeof TAKERS,
  files: FoundFile[],
  { signal }: Workspace,
  options: Pick<Input, 'discovered' | 'ruleMatches'>,
): Promise<FromFiles> {
  const parts: Part[] = [];
  let opened = 0;
  for (const [index, { name, path }] of files.entries()) {
    if (signal?.aborted) {
      const left = `${files.length - index} of ${files.length} ${type} files`;
      parts.push({ notices: [gap('deadline', `The time limit was reached with ${left} unread.`)] });
      break;
    }
    const file = openFile(path, signal);
    if (file.ok) parts.push(await TAKERS[type]({ name, bytes: file.value, ...options }));
    else parts.push({ notices: [problemNotice(type, name, file.reason)] });
    if (file.ok || file.reason.code === 'too_large') opened++;
  }
  return { ...combined(parts), opened };
}
