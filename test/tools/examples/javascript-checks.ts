import type { Examples } from '../example.js';

export default {
  Biome: [
    {
      log: 'a.js:7:3 lint/suspicious/noDebugger  FIXABLE  ━━━━━━━━\n\n  × No debugger.\n\nlint ━━━━━━━━\n\n  × Some errors were emitted.',
      finds: ['a.js:7: No debugger.'],
    },
  ],
  bundler: [
    { log: '✘ [ERROR] Expected ")"\n\n    src/a.js:2:30:', finds: ['src/a.js:2: Expected ")"'] },
    {
      log: "./app/a.tsx:4:9\nType error: Cannot find name 'x'.",
      finds: ["app/a.tsx:4: Type error: Cannot find name 'x'."],
    },
  ],
  'deno check': [
    {
      log: "TS2304 [ERROR]: Cannot find name 'x'.\nx;\n^\n    at file:///app/a.ts:3:1",
      finds: ["/app/a.ts:3: TS2304 [ERROR]: Cannot find name 'x'."],
    },
  ],
  'deno fmt': [{ log: 'from /app/a.ts:\n8 | -  x  = 1', finds: ['/app/a.ts: from /app/a.ts:'] }],
  'deno lint': [
    { log: 'error[no-debugger]: not allowed\n --> a.ts:7:3', finds: ['a.ts:7: [no-debugger]: not allowed'] },
  ],
  ESLint: [
    {
      log: 'src/my app/a.js\n  1:1  warning  Unexpected console  no-console\n  2:5  error  Missing semicolon  semi',
      finds: ['src/my app/a.js:2: Missing semicolon  semi'],
    },
  ],
  oxlint: [
    {
      log: '  × eslint(no-debugger): not allowed\n   ╭─[a.js:7:3]',
      finds: ['a.js:7: eslint(no-debugger): not allowed'],
    },
  ],
  Prettier: [
    { step: 'prettier -l .', log: 'a.ts', finds: ['a.ts: a.ts'] },
    { step: 'ls', log: 'a.ts', finds: [] },
    {
      log: '[warn] docs/a.md\n[warn] my docs/b.md\n[warn] Code style issues found in the above file.',
      finds: ['docs/a.md: [warn] docs/a.md', 'my docs/b.md: [warn] my docs/b.md'],
    },
  ],
  stylelint: [
    {
      log: 'a.css\n  2:3  ✖  Unknown property  property-no-unknown',
      finds: ['a.css:2: Unknown property  property-no-unknown'],
    },
  ],
  tsc: [
    {
      log: "app/(shop)/a.ts:3:7 - error TS2304: Cannot find name 'x'.\nmy app/b.ts(1,2): error TS1005: ';' expected.",
      finds: ["app/(shop)/a.ts:3: TS2304: Cannot find name 'x'.", "my app/b.ts:1: TS1005: ';' expected."],
    },
  ],
} satisfies Examples;
