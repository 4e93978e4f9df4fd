import { options, type Program, programNamed } from './recipe.js';
import { type Tool, withPath } from './tool.js';

const SNAPSHOT =
  /to(?:Match|Have|ThrowErrorMatching)\w{0,20}(?:Snapshot|Screenshot)|^Error: Snapshot .{1,500} mismatched/;
const JEST = programNamed('jest', {
  ecosystem: 'node',
  keeps: options({
    valued: '--config|-c|--env|--testEnvironment|--preset|--rootDir|--testTimeout',
    bare: '--forceExit',
  }),
});
const REACT_SCRIPTS: Program = { pattern: /^(?:react-scripts|craco|react-app-rewired) test/, ecosystem: 'node' };
const VITEST = programNamed('vitest', {
  ecosystem: 'node',
  keeps: options({
    valued: '--config|-c|--project|--root|--environment|--mode|--pool|--testTimeout',
    bare: '--globals|--dom|--typecheck|--browser[\\w.]*',
  }),
});
const PLAYWRIGHT = programNamed('playwright test', { ecosystem: 'node', keeps: options({ valued: '--config|-c' }) });
const CYPRESS = programNamed('cypress run', {
  ecosystem: 'node',
  keeps: options({ valued: '--config-file|--browser', bare: '--component' }),
});
const MOCHA: Program = {
  pattern: /^(?:_|ts-)?mocha/,
  start: 'mocha',
  ecosystem: 'node',
  drops: options({
    valued: '-g|--grep|-f|--fgrep|-R|--reporter|-O|--reporter-options?',
    bare: '-i|--invert|-w|--watch|-p|--parallel',
  }),
};
export const NODE_TEST: Program = {
  pattern: /^(?:node|tsx)(?= (?:.* )?--test(?: |$))/,
  start: 'node',
  ecosystem: 'node',
  keeps: options({
    valued: '--import|--require|-r|--loader|--env-file',
    bare: String.raw`--experimental-(?!test-coverage)[\w-]+`,
  }),
};

export const jest: Tool = {
  name: 'Jest',
  checks: 'test',
  watchesOutsideCi: /\b(?:react-scripts|craco) test(?!.*--watchAll=false)/,
  patterns: [
    {
      role: 'file',
      pattern: withPath(
        /^ {0,2}FAIL +(?:(?:[^\s/]{1,60}|[|@]\S{1,60}|\S{1,60} \(\w{1,20}\)|\|[^|]{1,60}\|) +)?PATH.{[cm]?[jt]sx?}(?: \(.{1,40}\))?$/,
      ),
    },
    { role: 'heading', pattern: /^ ?PASS +\S|^Test Suites: |^Summary of all failing tests|^ {2}● Console$/ },
    { role: 'unloaded', pattern: /^ {2}● Test suite failed to run/ },
    { role: 'failure', pattern: /^ {2}● (?!Console$|Deprecation|Validation|Cannot log after)(?<name>.{1,500})/ },
    {
      role: 'totals',
      pattern:
        /^Tests: +(?:(?<failed>\d+) failed, )?(?:\d+ (?:skipped|todo), ){0,2}(?:(?<passed>\d+) passed, )?\d+ total/,
    },
  ],
  recipes: [
    { does: 'accept', program: REACT_SCRIPTS, message: SNAPSHOT, args: '--watchAll=false -u {files}' },
    { does: 'accept', program: JEST, message: SNAPSHOT, args: '-u {files}' },
    {
      does: 'alone',
      program: REACT_SCRIPTS,
      levels: [' › ', ' '],
      args: '--watchAll=false {pathPattern} [-t ^{pattern}$]',
    },
    { does: 'alone', program: JEST, levels: [' › ', ' '], args: '{pathPattern} [-t ^{pattern}$]' },
    { does: 'alone', program: JEST, levels: [' › ', ' '], args: '-t ^{pattern}$' },
  ],
};

export const vitest: Tool = {
  name: 'Vitest',
  checks: 'test',
  sharesAccounts: true,
  watchesOutsideCi: /\bvitest(?!.* (?:--)?run\b)(?: |$)/,
  patterns: [
    {
      role: 'failure',
      pattern: withPath(
        /^ {0,2}FAIL +(?:(?:[^\s/]{1,60}|[|@]\S{1,60}|\S{1,60} \(\w{1,20}\)|\|[^|]{1,60}\|) +)?PATH.{[cm]?[jt]sx?}(?::\d+)? > (?<name>.{1,500})/,
      ),
    },
    {
      role: 'unloaded',
      pattern: withPath(
        /^ {0,2}FAIL +(?:(?:[^\s/]{1,60}|[|@]\S{1,60}|\S{1,60} \(\w{1,20}\)|\|[^|]{1,60}\|) +)?PATH.{[cm]?[jt]sx?} \[ .{1,300} \]$/,
      ),
    },
    { role: 'unloaded', pattern: /^⎯{3,99} (?<name>Unhandled (?:Rejection|Error)|Uncaught Exception) ⎯⎯⎯/ },
    { role: 'heading', pattern: /^⎯⎯⎯|^ ?Test Files {2}/ },
    {
      role: 'totals',
      pattern: /^ {0,9}Tests {2}(?:(?<failed>\d+) failed)?(?: \| )?(?:(?<passed>\d+) passed)?.{0,40}\(\d+\)$/,
    },
  ],
  recipes: [
    { does: 'accept', program: VITEST, message: SNAPSHOT, args: 'run {options} {files} -u' },
    {
      does: 'alone',
      program: VITEST,
      levels: [' > ', '.+'],
      above: /^⎯{3,99} Failed (?:(?<suites>Suites)|Tests) /,
      needs: 'suites',
      args: 'run {options} {path} [-t {pattern}]',
    },
    // Versions differ in what they put before and between a test's suites.
    { does: 'alone', program: VITEST, levels: [' > ', '.+'], args: 'run {options} {path} [-t {pattern}$]' },
  ],
};

export const playwright: Tool = {
  name: 'Playwright',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern: withPath(/^ {0,4}\d+\) (?:\[.{1,80}\] › )?PATH:(?<line>\d+):\d+ › (?<name>.{1,500}?)[ ─]{0,200}$/),
    },
    { role: 'heading', pattern: /^ {2}\d+ (?:failed|flaky|skipped|interrupted|did not run)$/ },
    {
      role: 'flaky',
      pattern: withPath(/^ {4}(?:\[.{1,80}\] › )?PATH:\d+:\d+ › (?<name>.{1,500}?)[ ─]{0,200}$/),
      under: /flaky/,
    },
    { role: 'totals', pattern: /^ {2}(?:(?<failed>\d+) failed$|(?<passed>\d+) passed \()/ },
  ],
  recipes: [
    { does: 'accept', program: PLAYWRIGHT, message: SNAPSHOT, args: '{pathPattern}:{line} --update-snapshots' },
    {
      does: 'alone',
      program: PLAYWRIGHT,
      levels: [' › ', ' '],
      above: /^ {0,4}\d+\) (?:\[(?<project>.{1,80})\] › )?/,
      args: '{pathPattern}:{line} -g {pattern} [--project={project}]',
    },
  ],
};

/** Cypress and Hardhat print this too. Cypress says which file it is running. */
export const mocha: Tool = {
  name: 'Mocha',
  checks: 'test',
  patterns: [
    { role: 'heading', pattern: /^ {0,4}\d+ (?:failing$|passing \()|^ {2}\((?:Results|Run Finished)\)$/ },
    { role: 'file', pattern: /^ {2}Running: {2}(?<path>\S{1,300}\.[cm]?[jt]sx?) {1,200}\(\d{1,4} of \d{1,4}\)$/ },
    { role: 'failure', pattern: /^ {0,4}\d{1,4}\) (?<name>.{1,500})/, under: /failing/, wraps: true },
    { role: 'totals', pattern: /^ {0,4}(?:(?<failed>\d+) failing$|(?<passed>\d+) passing \()/ },
  ],
  recipes: [
    { does: 'alone', program: CYPRESS, above: /^ {2}Running: {2}(?<spec>\S{1,300}) /, args: '--spec **/{spec}' },
    { does: 'alone', program: { pattern: /^hardhat test/, ecosystem: 'node' }, args: '--grep ^{pattern}$' },
    { does: 'alone', program: MOCHA, name: [/^(?!.*"(?:before|after) (?:all|each)" hook)/], args: '-g ^{pattern}$' },
  ],
};

export const nodeTest: Tool = {
  name: 'node:test',
  checks: 'test',
  patterns: [
    { role: 'heading', pattern: /^✖ failing tests:|^ℹ tests \d/ },
    { role: 'file', pattern: withPath(/^test at (?:file:\/\/)?PATH:\d+:\d+$/) },
    { role: 'failure', pattern: /^✖ (?<name>.{1,500}) \([\d.]+ms\)$/, under: /failing/ },
    { role: 'totals', pattern: /^[ℹ#] (?:fail +(?<failed>\d+)|pass +(?<passed>\d+))$/ },
  ],
  recipes: [{ does: 'alone', program: NODE_TEST, args: '--test --test-name-pattern=^{pattern}$ {path}' }],
};
