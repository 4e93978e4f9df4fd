import { gap } from '../result/notice.js';
import { quoted } from '../text/words.js';
import { type FoundFile, findFiles, globFiles, located } from './find-files.js';
import type { Gathered } from './gathered.js';
import { problemNotice, takeDiff, takeLog, takeReport } from './intake.js';
import { openFile } from './read-file.js';

export interface Workspace {
  root: string;
  signal?: AbortSignal | undefined;
}

export interface NamedFiles {
  reports: readonly string[];
  logs: readonly string[];
  diff: string;
}

const TAKERS = { report: takeReport, log: takeLog, diff: takeDiff };

/** Where test tools write by default, or are usually told to. */
const USUAL_REPORTS = [
  '**/{junit,TEST-,xunit,nunit,testng-results,ctrf,test-result,test_result,test-report,test_report,TestResult}*.{xml,json}',
  '**/*[._-]{junit,ctrf,results,report}.{xml,json}',
  '**/{report,results,pytest,rspec,jest,vitest,mocha,phpunit}.{xml,json}',
  '**/{test-results,test-reports,test_results,TestResults,surefire-reports,failsafe-reports,junit,ctrf}/**/*.{xml,json}',
  '**/reports/*.{xml,json}',
  '**/*.{trx,tap}',
];

/** Reports that are checked in as test data say nothing about this run. */
const NOT_THIS_RUN = ['**/{fixtures,__fixtures__,testdata,test-data,examples,vendor,.venv,src/test/resources}/**'];

/** Reads the files that were asked for, and returns how many opened. */
export async function gatherNamedFiles(gathered: Gathered, named: NamedFiles, workspace: Workspace): Promise<number> {
  const wanted = { report: named.reports, log: named.logs, diff: named.diff ? [named.diff] : [] };
  let opened = 0;
  for (const type of ['diff', 'report', 'log'] as const) {
    const { files, unmatched } = await findFiles(wanted[type], workspace.root);
    for (const pattern of unmatched) {
      gathered.notices.push(gap(`${type}_missing`, `No ${type} file matches ${quoted(pattern)}.`));
    }
    opened += await takeFiles(gathered, type, files, workspace, false);
  }
  return opened;
}

export async function discoverReports(gathered: Gathered, workspace: Workspace): Promise<void> {
  const paths = await globFiles(USUAL_REPORTS, workspace.root, NOT_THIS_RUN);
  const files = paths.map((path) => located(path, workspace.root));
  await takeFiles(gathered, 'report', files, workspace, true);
}

async function takeFiles(
  gathered: Gathered,
  type: keyof typeof TAKERS,
  files: FoundFile[],
  { signal }: Workspace,
  discovered: boolean,
): Promise<number> {
  let opened = 0;
  for (const [index, { name, path }] of files.entries()) {
    if (signal?.aborted) {
      const left = `${files.length - index} of ${files.length} ${type} files`;
      gathered.notices.push(gap('deadline', `The time limit was reached with ${left} unread.`));
      break;
    }
    const file = openFile(path, signal);
    if (file.ok) await TAKERS[type](gathered, { name, bytes: file.value, discovered });
    else gathered.notices.push(problemNotice(type, name, file.reason));
    if (file.ok || file.reason.code === 'too_large') opened++;
  }
  return opened;
}
