import { type Tool, withPath } from './tool.js';

export const gcc: Tool = {
  name: 'gcc or clang',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(
        /^PATH.{c,cc,cpp,cxx,cu,h,hh,hpp,inc,m,mm,swift}:(?<line>\d+):\d+: (?:fatal )?error: (?<message>.+)/,
      ),
    },
    // As xcpretty prints it.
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
    { role: 'output', pattern: /^\[ RUN {6}\] (?<name>\S{1,500})$/ },
    { role: 'mention', pattern: /^\[ {2}FAILED {2}\] (?<name>[^\s,]{1,200}\.[^\s,]{1,300})/ },
    { role: 'heading', pattern: /^\[(?: {7}OK |=========)/ },
  ],
  examples: [
    {
      log: '[ RUN      ] Tax.Pays\ntax_test.cc:5: Failure\nExpected equality of these values:\n[  FAILED  ] Tax.Pays (0 ms)',
      finds: ['Tax.Pays'],
    },
  ],
};
