import { fix, options, type Program } from './recipe.js';
import { type Tool, withFixes, withPath } from './tool.js';

const PYTEST: Program = {
  pattern: /^py\.?test/,
  start: 'pytest',
  ecosystem: 'python',
  keeps: options({
    valued: '-c|-p|-W|--ds|--import-mode|--asyncio-mode',
    bare: '--doctest-modules|--run-?[a-z]+',
  }),
};
const UNITTEST_NAMES = [
  /^(?<method>test\w*) \((?!unittest\.|__main__)(?<suite>[\w.]+?)(?:\.\k<method>)?\)/,
  /^(?<suite>[\w.]+)\.(?<method>test\w*)$/,
];

export const pytest: Tool = {
  name: 'pytest',
  checks: 'test',
  patterns: [
    {
      role: 'totals',
      pattern:
        /^=* ?(?=\d+ (?:failed|passed|error))(?:(?<failed>\d+) failed,? )?(?:(?<passed>\d+) passed)?.{0,120}?(?:(?<errors>\d+) errors?)? ?in [\d.]+ ?s/,
    },
    {
      role: 'heading',
      pattern:
        /^={3,200} (?:FAILURES|ERRORS|PASSES|XFAILURES|(?:short|rerun) test summary|warnings summary|slowest|tests coverage|test session starts|\d+ \w+).{0,200}===$|^[-_]{3,100} (?:coverage: platform|benchmark|generated xml file)/,
    },
    { role: 'rerun', pattern: /^run-last-failure: rerun previous \d/ },
    { role: 'unloaded', pattern: /^_{1,100} ERROR collecting (?<path>.{1,300}?) _{1,100}$/ },
    {
      role: 'failure',
      pattern: /^_{1,100} (?:ERROR at \w+ of |\[doctest\] )?(?!coverage: )(?<name>[^_ ].{0,500}?) _{1,100}$/,
      under: /= (?:FAILURES|ERRORS) =/,
    },
    {
      role: 'mention',
      pattern: /^(?:FAILED|ERROR) (?<path>[^\s:]{1,300}|[^:]{1,300}\.py)::(?<name>.{1,500}?)(?: - (?<message>.*))?$/,
    },
    {
      role: 'mention',
      pattern: /^\[gw\d{1,3}\] \[ {0,2}\d{1,3}%\] (?:FAILED|ERROR) (?<path>[^:]{1,300}\.py)::(?<name>.{1,500})/,
    },
    { role: 'unloaded', pattern: /^(?:ImportError|\w{1,40}Error) while loading conftest '(?<path>.{1,300})'\.$/ },
    { role: 'mention', pattern: /^(?<path>[^\s:]{1,300}\.py)::(?<name>.{1,500}?) (?:FAILED|ERROR)\b/ },
  ],
  recipes: [
    {
      does: 'accept',
      program: PYTEST,
      message: /^assert .{0,200} == snapshot\b|^assert \[\+ received\] == \[- snapshot\]/,
      args: '{files} --snapshot-update',
    },
    { does: 'alone', program: PYTEST, name: [/^(?!\w+\.\w+(?:\[|$))/], args: '{path}::{name}' },
    // With no summary, a test is named only by the heading of its account.
    { does: 'alone', program: PYTEST, name: [/^(?<suite>\w+)\.(?<method>test.*)/], args: '{path}::{suite}::{method}' },
    { does: 'alone', program: PYTEST, name: [/(?:^|\.|::)(?<method>test\w*)(?:\[|$)/], args: '-k {method}' },
    {
      does: 'alone',
      program: PYTEST,
      above: /^_{1,100} ERROR collecting (?<path>(?!.{0,300}conftest).{1,300}?) _{1,100}$/,
      needs: 'path',
      args: '{path}',
    },
  ],
};

export const unittest: Tool = {
  name: 'unittest',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern: /^(?:FAIL|ERROR): (?<name>\w{1,200} \([\w.]{1,300}\).{0,200}|[\w.]{0,300}\.test\w{0,200})$/,
    },
    { role: 'heading', pattern: /^Ran \d+ tests? in |^={70}$/ },
    { role: 'totals', pattern: /^FAILED \((?:failures=(?<failed>\d+))?(?:, )?(?:errors=(?<errors>\d+))?/ },
    { role: 'totals', pattern: /^(?<passed>OK)(?: \(.{1,60}\))?$/, under: /^Ran [1-9]/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: { pattern: /^(?:manage\.py|django-admin|django) test/, keeps: options({ valued: '--settings' }) },
      name: UNITTEST_NAMES,
      args: '{suite}.{method}',
    },
    // Discovery names modules from the folder that it starts in, so they may not import from anywhere else.
    {
      does: 'alone',
      program: { pattern: /^unittest discover/, drops: options({ valued: '-k', bare: '-v|--verbose' }) },
      name: UNITTEST_NAMES,
      args: '-k *{suite}.{method}',
    },
    {
      does: 'alone',
      program: { pattern: /^unittest/, start: 'python -m unittest', ecosystem: 'python' },
      name: UNITTEST_NAMES,
      args: '{suite}.{method}',
    },
  ],
};

/** Pyright prints nearly the same. */
export const mypy: Tool = {
  name: 'mypy',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^\s{0,4}PATH.{py,pyi}:(?<line>\d+)(?::\d+)?(?::| -) error: (?<message>.+)/),
    },
  ],
};

export const pylint: Tool = {
  name: 'pylint',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: withPath(/^PATH.{py,pyi}:(?<line>\d+):\d+: (?<message>[CRWEF]\d{4}: .+)/) },
  ],
};

export const black: Tool = {
  name: 'Black',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: withPath(/^(?<message>would reformat|reformatted) PATH.{py,pyi,ipynb}$/) }],
};

export const isort: Tool = {
  name: 'isort',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: withPath(/^ERROR: PATH.{py,pyi} (?<message>Imports are incorrectly sorted)/) },
  ],
};

export const bandit: Tool = {
  name: 'Bandit',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: /^>> Issue: (?<message>\[B\d{3}:.+)/ },
    { role: 'place', pattern: withPath(/^ {3}Location: PATH.{py}:(?<line>\d+)/), within: 5 },
  ],
};

/** flake8 prints the same short form. */
export const ruff: Tool = {
  name: 'ruff',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH.{py,pyi,ipynb}:(?<line>\d+):\d+: (?<message>[A-Z]{1,5}\d{3,4}\b.+)/),
    },
    {
      role: 'diagnostic',
      pattern: /^(?<message>(?:[A-Z]{1,5}\d{3,4}|unformatted:|invalid-syntax:|[a-z]{1,20}(?:-[a-z]{1,20}){1,6}:) .+)/,
      isCommonForm: true,
    },
    { role: 'place', pattern: withPath(/^\s{0,9}--> PATH.{py,pyi,ipynb,md}:(?<line>\d+)?/) },
    { role: 'diagnostic', pattern: withPath(/^(?<message>Would reformat): PATH.{py,pyi,ipynb}$/) },
  ],
};

export const pythonPackages = withFixes('uv, Poetry or Pipenv', [
  fix(/The lockfile at `uv\.lock` needs to be updated/, 'uv', 'lock'),
  fix(/pyproject\.toml changed significantly since poetry\.lock/, 'poetry', 'lock'),
  fix(/Your Pipfile\.lock \(\w{1,64}\) is out of date/, 'pipenv', 'lock'),
]);
