import { type Tool, withPath } from './tool.js';

export const pester: Tool = {
  name: 'Pester',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern: /^ {0,20}\[-\] (?<name>.{1,500}?) [\d.]{1,9}m?s(?: \([\d.]{1,9}m?s\|[\d.]{1,9}m?s\))?$/,
    },
    { role: 'heading', pattern: /^ {0,20}(?:\[[+!]\] |Describing |Context )|^Tests completed in / },
    { role: 'totals', pattern: /^Tests Passed: (?<passed>\d{1,6}), Failed: (?<failed>\d{1,6}),/ },
  ],
};

/** Its error view quotes the script's line, underlines it, and only then gives the message. */
export const powerShell: Tool = {
  name: 'PowerShell',
  checks: null,
  patterns: [
    { role: 'verdict', pattern: /^ {4,6}\| {1,200}~{1,300}$/, messageBelow: true, under: /^Line \|$/ },
    { role: 'heading', pattern: /^Line \|$/ },
  ],
};

export const shellCheck: Tool = {
  name: 'ShellCheck',
  checks: 'lint',
  patterns: [
    { role: 'file', pattern: /^In (?<path>.{1,300}) line (?<line>\d{1,7}):$/ },
    { role: 'diagnostic', pattern: /^\s{0,200}\^-{0,200}\^? (?<message>SC\d{4}\b.+)/ },
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH:(?<line>\d+):\d+: (?:error|warning|note): (?<message>.{1,1000} \[SC\d{4}\])$/),
    },
  ],
};

export const perlTest: Tool = {
  name: 'Test::More',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {0,20}# {3}Failed test '(?<name>.{1,500})'$/ },
    { role: 'heading', pattern: /^ {0,20}# Looks like you |^Test Summary Report$|^Dubious, test returned/ },
  ],
};
