import type { Examples } from '../example.js';

export default {
  Bandit: [
    {
      log: '>> Issue: [B307:blacklist] Use of eval.\n   Severity: Medium\n   Location: a.py:14:13',
      finds: ['a.py:14: [B307:blacklist] Use of eval.'],
    },
  ],
  Black: [{ log: 'would reformat a.py\nOh no!', finds: ['a.py: would reformat'] }],
  isort: [
    {
      log: 'ERROR: a.py Imports are incorrectly sorted and/or formatted.',
      finds: ['a.py: Imports are incorrectly sorted'],
    },
  ],
  mypy: [
    {
      log: 'a.py:3: error: Missing return statement  [return]\na.py:3: note: See here',
      finds: ['a.py:3: Missing return statement  [return]'],
    },
  ],
  pylint: [{ log: "a.py:6:1: E0602: Undefined variable 'x'", finds: ["a.py:6: E0602: Undefined variable 'x'"] }],
  pytest: [
    {
      log: 'tests/test_a.py::TestA::test_b[1] FAILED [ 50%]\nFAILED tests/test_a.py::TestA::test_b[1] - assert 1 == 2\n1 failed, 3 passed, 1 error in 0.12s',
      finds: ['TestA::test_b[1]'],
      failed: 2,
    },
    {
      log: '=== FAILURES ===\n___ test_b ___\nE   assert 1 == 2\n___ coverage: platform linux, python 3.12 ___\nFAILED my tests/test_a.py::test_b',
      finds: ['test_b'],
    },
    {
      log: 'FAILED a.py::test_b\nFAILED a.py::test_c\n2 failed in 1s\nrun-last-failure: rerun previous 2 failures\nFAILED a.py::test_c\n1 failed, 1 passed in 1s',
      finds: ['test_c'],
      failed: 1,
    },
  ],
  ruff: [
    {
      log: 'a.py:1:8: F401 [*] `os` imported but unused\nWould reformat: b.py',
      finds: ['a.py:1: F401 [*] `os` imported but unused', 'b.py: Would reformat'],
    },
  ],
  unittest: [
    {
      log: 'FAIL: test_b (tests.TestA)\nAssertionError: 1 != 2\nRan 2 tests in 0.1s\nFAILED (failures=1)',
      finds: ['test_b (tests.TestA)'],
      failed: 1,
    },
  ],
} satisfies Examples;
