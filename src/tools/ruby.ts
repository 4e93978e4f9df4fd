import { fix, options, programNamed } from './recipe.js';
import { type Tool, withFixes } from './tool.js';

const RSPEC = programNamed('rspec', { ecosystem: 'ruby' });
const RUBY = programNamed('ruby', { ecosystem: 'ruby' });
const TEST_UNIT_NAME = /^(?<method>.+)\((?<suite>[\w:]+)\)$/;
const NAME_OPTIONS = options({ valued: '-n|--name|-t|--testcase' });

/** Jasmine and Hspec list their failures in the same way. */
export const rspec: Tool = {
  name: 'RSpec',
  checks: 'test',
  patterns: [
    {
      role: 'heading',
      pattern:
        /^(?:Failures:$|Pending:|Failed examples:|Finished in \d|Top \d+ slowest|\d+ specs?, \d|Randomized with seed)/,
    },
    { role: 'failure', pattern: /^ {0,2}\d{1,4}\) (?<name>.{1,500})/, under: /^Failures:/ },
    { role: 'unloaded', pattern: /^An error occurred while loading (?<path>\S{1,300})\.$/ },
    { role: 'mention', pattern: /^rspec '?(?<path>\S{1,300}\.rb)(?::(?<line>\d+)|\[[\d:]+\]'?) # (?<name>.{1,500})/ },
    {
      role: 'totals',
      pattern: /^(?<passed>\d+) examples?, (?<failed>\d+) failures?(?:.{0,20}, (?<errors>\d+) errors?)?/,
    },
  ],
  recipes: [
    {
      does: 'alone',
      program: programNamed('jasmine', { ecosystem: 'node', drops: options({ valued: '--filter' }) }),
      when: /^\d+ specs?, \d+ failures?/,
      args: '--filter=^{pattern}$',
    },
    // An example with no description of its own gets one only as it runs.
    {
      does: 'alone',
      program: RSPEC,
      name: [/^(?!.*(?: is expected | example at ))/],
      when: /^\d+ examples?, /,
      args: '{path} -e {name}',
    },
    { does: 'alone', program: RSPEC, args: '{path}:{line}' },
  ],
};

export const minitest: Tool = {
  name: 'Minitest',
  checks: 'test',
  patterns: [
    { role: 'heading', pattern: /^ {0,4}(?:\d+\) )?(?:Failure|Error|Skipped):$|^\d+ runs, |^(?:bin\/)?rails test / },
    {
      role: 'failure',
      pattern: /^(?<name>[\w:]{1,200}#test.{1,300}?)(?: \[(?<path>\S{1,300}):(?<line>\d+)\])?:$/,
      under: /Failure|Error/,
    },
    { role: 'totals', pattern: /^(?<passed>\d+) runs, \d+ assertions, (?<failed>\d+) failures, (?<errors>\d+) errors/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: { pattern: /^rails test/, start: 'bin/rails test' },
      name: [/#(?<method>.+)/],
      below: /^(?:bin\/)?rails test (?<spec>[\w./-]{1,300}\.rb):\d+$/,
      args: '{spec} -n {method}',
    },
    { does: 'alone', program: RUBY, name: [/#(?<method>.+)/], args: '-Ilib -Itest {path} -n {method}' },
  ],
};

export const testUnit: Tool = {
  name: 'test-unit',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern: /^(?:Failure|Error): (?<name>test[_:].{0,500}?\([A-Z][\w:]{0,200}\))(?::(?: (?<message>.+))?)?$/,
    },
    { role: 'heading', pattern: /^={79}$/ },
    {
      role: 'totals',
      pattern:
        /^(?<passed>\d{1,7}) tests, \d{1,9} assertions, (?<failed>\d{1,7}) failures, (?<errors>\d{1,7}) errors, \d{1,7} pendings/,
    },
  ],
  recipes: [
    {
      does: 'alone',
      program: { pattern: /^ruby(?= (?:.* )?-e )/, drops: NAME_OPTIONS },
      name: [TEST_UNIT_NAME],
      args: '-- -t {suite} -n {method}',
    },
    {
      does: 'alone',
      program: { pattern: /^ruby(?= .*\.rb\b)/, drops: NAME_OPTIONS },
      name: [TEST_UNIT_NAME],
      args: '-t {suite} -n {method}',
    },
    { does: 'alone', program: RUBY, name: [TEST_UNIT_NAME], args: '-Ilib -Itest {path} -t {suite} -n {method}' },
  ],
};

export const rubocop: Tool = {
  name: 'RuboCop',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: /^(?<path>[^\s:][^:]{0,300}):(?<line>\d{1,7}):\d{1,5}(?:: C: |: W: |: E: |: F: |: R: )(?<message>.+)/,
    },
  ],
};

export const rubyPackages = withFixes('Bundler', [
  fix(/after changing your Gemfile|lockfile can't be updated because frozen mode is set/i, 'bundle', 'install'),
]);
