import { options, programNamed } from './recipe.js';
import { type Tool, withPath } from './tool.js';

const GO_TEST = programNamed('go test', { keeps: options({ valued: '--?tags', bare: '-race|-short' }) });

export const goTest: Tool = {
  name: 'go test',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {0,40}--- FAIL: (?<name>\S{1,500}) \(/, startsAbove: /^WARNING: DATA RACE/ },
    { role: 'failure', pattern: /^=== FAIL: (?<suite>\S{1,300}) (?<name>[^\s(]\S{0,500}) \(/ },
    {
      role: 'totals',
      pattern: /^DONE (?:(?<runs>\d{1,3}) runs, |(?<passed>\d{1,7}) tests?(?:, \d{1,7} skipped)? in )/,
    },
    { role: 'output', pattern: /^=== (?:RUN|CONT|NAME) +(?<name>\S{1,500})$/ },
    {
      role: 'heading',
      pattern: /^(?:FAIL|PASS)$|^FAIL\s+\S|^ok {2}\s|^ {0,40}--- (?:PASS|SKIP): |^DONE \d+ (?:tests?|runs)/,
    },
    { role: 'totals', pattern: /^(?<passed>ok) {2}\s\S{1,300}\s+(?:[\d.]+s|\(cached\))/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: GO_TEST,
      levels: ['/', '$/^'],
      below: /^FAIL\s+(?<package>\w\S{0,300})\s+[\d.]+s$/,
      args: '{package} -run ^{pattern}$',
    },
    { does: 'alone', program: GO_TEST, levels: ['/', '$/^'], args: './... -run ^{pattern}$' },
  ],
  examples: [
    {
      log: '--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/b (0.00s)\n        a_test.go:9: got 1, want 2\nFAIL',
      finds: ['TestA/b'],
    },
    {
      log: '=== FAIL: cart TestA (0.00s)\n=== FAIL: tax TestA (0.00s)\n=== FAIL: tax TestB (0.00s)\n=== FAIL: tax TestA (re-run 1) (0.00s)\nDONE 2 runs, 9 tests, 4 failures in 1s',
      finds: ['TestA'],
    },
  ],
};

export const golangciLint: Tool = {
  name: 'golangci-lint',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH.{go}:(?<line>\d+)(?::\d+)?: (?<message>.{1,1000} \((?!typecheck)\w{2,30}\))$/),
    },
  ],
  recipes: [
    {
      does: 'fix',
      program: programNamed('golangci-lint run'),
      message: /\((?:gofmt|gofumpt|goimports|gci|golines|misspell|whitespace)\)$/,
      args: '--fix',
    },
  ],
  examples: [
    {
      log: 'a.go:5:2: ineffectual assignment to err (ineffassign)',
      finds: ['a.go:5: ineffectual assignment to err (ineffassign)'],
    },
  ],
};

export const goBuild: Tool = {
  name: 'go build',
  checks: 'compile',
  patterns: [{ role: 'diagnostic', pattern: withPath(/^(?:vet: )?PATH.{go}:(?<line>\d+):\d+: (?<message>.+)/) }],
  examples: [{ log: '# example.com/shop\n./a.go:9:15: undefined: rat', finds: ['a.go:9: undefined: rat'] }],
};
