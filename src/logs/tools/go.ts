import { type Tool, withPath } from './tool.js';

export const goTest: Tool = {
  name: 'go test',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {0,40}--- FAIL: (?<name>\S{1,500}) \(/ },
    { role: 'failure', pattern: /^=== FAIL: \S{1,300} (?<name>\S{1,500}) \(/ },
    { role: 'output', pattern: /^=== (?:RUN|CONT|NAME) +(?<name>\S{1,500})$/ },
    { role: 'heading', pattern: /^(?:FAIL|PASS)$|^FAIL\s+\S|^ok {2}\s|^ {0,40}--- (?:PASS|SKIP): |^DONE \d+ tests/ },
    { role: 'totals', pattern: /^(?<passed>ok) {2}\s\S{1,300}\s+(?:[\d.]+s|\(cached\))/ },
  ],
  examples: [
    {
      log: '--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/b (0.00s)\n        a_test.go:9: got 1, want 2\nFAIL',
      finds: ['TestA/b'],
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
