import { options, type Program } from './recipe.js';
import { withoutRetried } from './retries.js';
import { type Tool, withPath } from './tool.js';

const CTEST: Program = { pattern: /^ctest/, keeps: options({ valued: '--test-dir|--preset|-C|--build-config' }) };

export const gcc: Tool = {
  name: 'gcc or clang',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(
        /^PATH.{c,cc,cpp,cxx,cu,h,hh,hpp,hxx,inc,m,mm,x,xm,swift,zig}:(?<line>\d+):\d+: (?:fatal )?error: (?<message>.+)/,
      ),
    },
    // As xcpretty and xcbeautify print it.
    { role: 'diagnostic', pattern: withPath(/^.{0,2}❌ +PATH.{m,mm,swift}:(?<line>\d+):\d+: (?<message>.+)/) },
  ],
};

export const googleTest: Tool = {
  name: 'GoogleTest',
  checks: 'test',
  patterns: [
    { role: 'output', pattern: /^(?:\d{1,4}: )?\[ RUN {6}\] (?<name>\S{1,500})$/ },
    { role: 'mention', pattern: /^(?:\d{1,4}: )?\[ {2}FAILED {2}\] (?<name>[^\s,]{1,200}\.[^\s,]{1,300})/ },
    { role: 'heading', pattern: /^(?:\d{1,4}: )?\[(?: {7}OK |=========)/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: CTEST,
      above: /Test +#\d{1,5}: (?<test>\S{1,300}) \.{1,200}\*\*\*/,
      when: /^The following tests FAILED/,
      args: '-R ^{pattern}$ --output-on-failure',
    },
  ],
};

/** A test that did not run, because its program is missing, has failed. One that was skipped or disabled has not. */
export const ctest: Tool = {
  name: 'CTest',
  checks: 'test',
  runsOthers: true,
  afterRetries: withoutRetried,
  patterns: [
    {
      role: 'failure',
      pattern:
        /^ {0,6}\d{1,6}\/\d{1,6} Test {1,6}#\d{1,6}: (?<name>.{1,300}?) \.{0,200} {0,3}(?:\*\*\*(?:Failed|Exception|Timeout)|(?:Subprocess|Child) (?:aborted|killed))/,
    },
    {
      role: 'failure',
      pattern: /^ {0,6}\d{1,6}\/\d{1,6} Test {1,6}#\d{1,6}: (?<name>.{1,300}?) \.{0,200}\*\*\*Not Run(?! \(Disabled)/,
      startsAbove: /^Could not find executable/,
    },
    {
      role: 'pass',
      pattern: /^ {0,6}(?:\d{1,6}\/\d{1,6} )?Test {1,6}#\d{1,6}: (?<name>.{1,300}?) \.{0,200} {1,4}Passed /,
    },
    {
      role: 'heading',
      pattern: /^ {0,12}Start {1,6}\d{1,6}: |^\d{1,3}% tests passed|^The following tests (?:FAILED|did not run):/,
    },
    {
      role: 'mention',
      pattern:
        /^\s{1,9}\d{1,6} - (?<name>.{1,300}) \((?:Failed|Not Run|Timeout|SEGFAULT|ILLEGAL|BAD_COMMAND|Subprocess \w{1,9}|Exit code \w{1,12})\)/,
      under: /FAILED/,
    },
    {
      role: 'totals',
      pattern:
        /^(?:100% tests passed(?:, 0 tests failed)? out of (?<passed>\d{1,7})|\d{1,3}% tests passed, (?<failed>\d{1,7}) tests? failed)/,
    },
  ],
  recipes: [{ does: 'alone', program: CTEST, args: '-R ^{pattern}$ --output-on-failure' }],
};

export const cmake: Tool = {
  name: 'CMake',
  checks: null,
  patterns: [
    {
      role: 'verdict',
      pattern: /^ {0,2}CMake Error (?:at|in) (?<path>.{1,300}?)(?::(?<line>\d{1,7}))?(?: \(\w{1,80}\))?:$/,
      messageBelow: true,
    },
  ],
};

export const bazelTest: Tool = {
  name: 'Bazel',
  checks: 'test',
  runsOthers: true,
  patterns: [
    {
      role: 'output',
      pattern: /^={20} Test output for (?<name>@{0,2}[\w.+~-]{0,80}\/\/\S{1,300}?)(?: \(shard .{1,20}\))?:$/,
    },
    { role: 'heading', pattern: /^={80}$|^Executed \d{1,7} out of \d/ },
    { role: 'flaky', pattern: /^(?<name>\/\/\S{1,300}) {1,200}FLAKY, / },
    { role: 'mention', pattern: /^(?<name>\/\/\S{1,300}) {1,200}(?:FAILED|TIMEOUT) in \d/ },
    { role: 'totals', pattern: /^Executed \d{1,7} out of \d{1,7} tests?: (?<passed>\d{1,7}) tests? pass(?:es)?\.$/ },
  ],
  recipes: [{ does: 'alone', program: { pattern: /^bazel(?:isk)? test/, start: 'bazel test' }, args: '{name}' }],
};

export const clangFormat: Tool = {
  name: 'clang-format',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH:(?<line>\d+):\d+: (?:error|warning): (?<message>code should be clang-formatted)/),
    },
  ],
};

export const clangTidy: Tool = {
  name: 'clang-tidy',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH:(?<line>\d+):\d+: error: (?<message>.{1,1000} \[[\w.,-]{1,200},-warnings-as-errors\])$/),
    },
  ],
};
