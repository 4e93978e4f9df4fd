import { type Tool, withPath } from './tool.js';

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
        /^={3,200} (?:FAILURES|ERRORS|PASSES|XFAILURES|short test summary|warnings summary|slowest|\d+ \w+).{0,200}===$/,
    },
    { role: 'unloaded', pattern: /^_{1,100} ERROR collecting (?<path>\S{1,300}) _{1,100}$/ },
    {
      role: 'failure',
      pattern: /^_{1,100} (?:ERROR at \w+ of |\[doctest\] )?(?<name>[^_ ].{0,500}?) _{1,100}$/,
      under: /= (?:FAILURES|ERRORS) =/,
    },
    { role: 'mention', pattern: /^(?:FAILED|ERROR) (?<path>[^\s:]{1,300})::(?<name>.{1,500}?)(?: - (?<message>.*))?$/ },
    { role: 'mention', pattern: /^(?<path>[^\s:]{1,300}\.py)::(?<name>.{1,500}?) (?:FAILED|ERROR)\b/ },
  ],
  examples: [
    {
      log: 'tests/test_a.py::TestA::test_b[1] FAILED [ 50%]\nFAILED tests/test_a.py::TestA::test_b[1] - assert 1 == 2\n1 failed, 3 passed, 1 error in 0.12s',
      finds: ['TestA::test_b[1]'],
      failed: 2,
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
  examples: [
    {
      log: 'FAIL: test_b (tests.TestA)\nAssertionError: 1 != 2\nRan 2 tests in 0.1s\nFAILED (failures=1)',
      finds: ['test_b (tests.TestA)'],
      failed: 1,
    },
  ],
};

export const mypy: Tool = {
  name: 'mypy',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^\s{0,4}PATH.{py,pyi}:(?<line>\d+)(?::\d+)?(?::| -) error: (?<message>.+)/),
    },
  ],
  examples: [
    {
      log: 'a.py:3: error: Missing return statement  [return]\na.py:3: note: See here',
      finds: ['a.py:3: Missing return statement  [return]'],
    },
  ],
};

/** flake8 and pylint print the same short form. */
export const ruff: Tool = {
  name: 'ruff',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH.{py,pyi,ipynb}:(?<line>\d+):\d+: (?<message>[A-Z]{1,5}\d{3,4}\b.+)/),
    },
    { role: 'diagnostic', pattern: /^(?<message>[A-Z]{1,5}\d{3,4} .+)/ },
    { role: 'place', pattern: withPath(/^\s{0,9}--> PATH.{py,pyi}:(?<line>\d+)/) },
    { role: 'diagnostic', pattern: withPath(/^(?<message>[Ww]ould reformat|reformatted):? PATH.{py,pyi,ipynb}$/) },
  ],
  examples: [
    {
      log: 'a.py:1:8: F401 [*] `os` imported but unused\nWould reformat: b.py',
      finds: ['a.py:1: F401 [*] `os` imported but unused', 'b.py: Would reformat'],
    },
  ],
};
