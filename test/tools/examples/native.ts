import type { Examples } from '../example.js';

export default {
  Bazel: [
    {
      log: '==================== Test output for //tax:test:\nError: no\n//cart:test    FLAKY, failed in 1 out of 2 in 0.1s\n//tax:test     FAILED in 0.1s\n//mail:test    FAILED TO BUILD',
      finds: ['//tax:test'],
    },
  ],
  'clang-format': [
    {
      log: 'a.c:1:4: error: code should be clang-formatted [-Wclang-format-violations]',
      finds: ['a.c:1: code should be clang-formatted'],
    },
  ],
  'clang-tidy': [
    {
      log: 'a.cc:1:4: error: use nullptr [modernize-use-nullptr,-warnings-as-errors]',
      finds: ['a.cc:1: use nullptr [modernize-use-nullptr,-warnings-as-errors]'],
    },
  ],
  CMake: [
    {
      log: '-- Could NOT find Doxygen\nCMake Error at CMakeLists.txt:5 (add_executable):\n  No SOURCES given to target: shop',
      finds: ['CMakeLists.txt:5: No SOURCES given to target: shop'],
    },
  ],
  CTest: [
    {
      log: '1/3 Test #1: pays ....***Not Run   0.00 sec\n2/3 Test #2: ships ....***Not Run (Disabled)   0.00 sec\n3/3 Test #3: adds ....***Skipped   0.00 sec\n67% tests passed, 1 tests failed out of 3',
      finds: ['pays'],
      failed: 1,
    },
  ],
  'gcc or clang': [
    {
      log: 'a.c:1:9: warning: unused\na.c:2:1: fatal error: b.h: No such file or directory',
      finds: ['a.c:2: b.h: No such file or directory'],
    },
  ],
  GoogleTest: [
    {
      log: '[ RUN      ] Tax.Pays\ntax_test.cc:5: Failure\nExpected equality of these values:\n[  FAILED  ] Tax.Pays (0 ms)',
      finds: ['Tax.Pays'],
    },
  ],
} satisfies Examples;
