import { type Tool, withPath } from './tool.js';

export const xcTest: Tool = {
  name: 'XCTest',
  checks: 'test',
  patterns: [
    {
      role: 'mention',
      pattern: withPath(
        /^\s{0,9}PATH.{swift,m,mm}:(?<line>\d+): error: (?:-\[)?(?<name>[\w.]{1,200}[ .]\w{1,200})\]? : (?<message>.+)/,
      ),
    },
    { role: 'mention', pattern: /^Test [Cc]ase '(?:-\[)?(?<name>[\w.]{1,200}[ .]\w{1,200})(?:\]|\(\))?' failed/ },
    // As xcpretty and xcbeautify print it.
    { role: 'mention', pattern: /^ {0,8}[✗✖] (?<name>test\w{1,200}), (?<message>.+)/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: { pattern: /^swift test/ },
      name: [/(?<suite>\w+)[ .](?<method>\w+)$/],
      args: '--filter {suite}/{method}$',
    },
  ],
};

export const swiftTesting: Tool = {
  name: 'Swift Testing',
  checks: 'test',
  patterns: [
    {
      role: 'mention',
      pattern:
        /^\S{1,2} {1,2}Test "?(?<name>.{1,300}?)"? recorded an issue(?: with \d{1,3} arguments? .{1,300}?)? at (?<path>[^:]{1,200}\.swift):(?<line>\d{1,7}):\d{1,5}: (?<message>.+)/,
    },
    {
      role: 'mention',
      pattern:
        /^\S{1,2} {1,2}Test (?!run with )"?(?<name>.{1,300}?)"? (?:with \d{1,6} test cases? )?failed after [\d.]{1,12} seconds/,
    },
    {
      role: 'totals',
      pattern: /^\S{1,2} {1,2}Test run with (?<passed>\d{1,7}) tests? (?:in \d{1,6} suites? )?passed after/,
    },
  ],
  recipes: [
    { does: 'alone', program: { pattern: /^swift test/ }, name: [/^(?<method>\w+)\(/], args: '--filter {method}' },
  ],
};

export const swiftLint: Tool = {
  name: 'SwiftLint',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH.{swift}:(?<line>\d+)(?::\d+)?: error: (?<message>.{1,80} Violation: .+)/),
    },
    {
      role: 'warning',
      pattern: withPath(/^PATH.{swift}:(?<line>\d+)(?::\d+)?: warning: (?<message>.{1,80} Violation: .+)/),
    },
  ],
};
