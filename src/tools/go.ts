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
};

export const goBuild: Tool = {
  name: 'go build',
  checks: 'compile',
  patterns: [{ role: 'diagnostic', pattern: withPath(/^(?:vet: )?PATH.{go}:(?<line>\d+):\d+: (?<message>.+)/) }],
};
