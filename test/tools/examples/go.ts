import type { Examples } from '../example.js';

export default {
  'go build': [{ log: '# example.com/shop\n./a.go:9:15: undefined: rat', finds: ['a.go:9: undefined: rat'] }],
  'go test': [
    {
      log: '--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/b (0.00s)\n        a_test.go:9: got 1, want 2\nFAIL',
      finds: ['TestA/b'],
    },
    {
      log: '=== FAIL: cart TestA (0.00s)\n=== FAIL: tax TestA (0.00s)\n=== FAIL: tax TestB (0.00s)\n=== FAIL: tax TestA (re-run 1) (0.00s)\nDONE 2 runs, 9 tests, 4 failures in 1s',
      finds: ['TestA'],
    },
  ],
  'golangci-lint': [
    {
      log: 'a.go:5:2: ineffectual assignment to err (ineffassign)',
      finds: ['a.go:5: ineffectual assignment to err (ineffassign)'],
    },
  ],
} satisfies Examples;
