import { options, type Program } from './recipe.js';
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
  examples: [
    {
      log: 'a.c:1:9: warning: unused\na.c:2:1: fatal error: b.h: No such file or directory',
      finds: ['a.c:2: b.h: No such file or directory'],
    },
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
  examples: [
    {
      log: '[ RUN      ] Tax.Pays\ntax_test.cc:5: Failure\nExpected equality of these values:\n[  FAILED  ] Tax.Pays (0 ms)',
      finds: ['Tax.Pays'],
    },
  ],
};

/** A test that did not run, because its program is missing, has failed. One that was skipped or disabled has not. */
export const ctest: Tool = {
  name: 'CTest',
  checks: 'test',
  runsOthers: true,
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
  examples: [
    {
      log: '1/3 Test #1: pays ....***Not Run   0.00 sec\n2/3 Test #2: ships ....***Not Run (Disabled)   0.00 sec\n3/3 Test #3: adds ....***Skipped   0.00 sec\n67% tests passed, 1 tests failed out of 3',
      finds: ['pays'],
      failed: 1,
    },
  ],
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
  examples: [
    {
      log: '-- Could NOT find Doxygen\nCMake Error at CMakeLists.txt:5 (add_executable):\n  No SOURCES given to target: shop',
      finds: ['CMakeLists.txt:5: No SOURCES given to target: shop'],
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
  examples: [
    {
      log: '==================== Test output for //tax:test:\nError: no\n//cart:test    FLAKY, failed in 1 out of 2 in 0.1s\n//tax:test     FAILED in 0.1s\n//mail:test    FAILED TO BUILD',
      finds: ['//tax:test'],
    },
  ],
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
  recipes: [
    {
      does: 'fix',
      program: { pattern: /^clang-format(?:-\d+)?/, start: 'clang-format', keeps: options({ valued: '--?style' }) },
      args: '-i {files}',
    },
  ],
  examples: [
    {
      log: 'a.c:1:4: error: code should be clang-formatted [-Wclang-format-violations]',
      finds: ['a.c:1: code should be clang-formatted'],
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
  examples: [
    {
      log: 'a.cc:1:4: error: use nullptr [modernize-use-nullptr,-warnings-as-errors]',
      finds: ['a.cc:1: use nullptr [modernize-use-nullptr,-warnings-as-errors]'],
    },
  ],
};
