import { options, programNamed, type Recipe } from './recipe.js';
import { type Tool, withPath } from './tool.js';

const CHECKER = { ecosystem: 'node', keeps: options({ valued: '--config|-c|--ignore-path|--ext' }) } as const;
export const PRETTIER_FIX: Recipe = {
  does: 'fix',
  program: programNamed('prettier', {
    ecosystem: 'node',
    keeps: options({ valued: '--config|--ignore-path|--plugin' }),
  }),
  args: '--write {paths}',
};

export const tsc: Tool = {
  name: 'tsc',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern:
        /^(?:Error: |\s{1,4})?(?<path>(?:[A-Za-z]:)?[^\s:][^:]{0,300}?)[(:](?<line>\d+)[,:]\d+(?:\):| -) error (?<message>(?:TS|NG|ts\()-?\d+\)?: .+)/,
    },
  ],
  examples: [
    {
      log: "app/(shop)/a.ts:3:7 - error TS2304: Cannot find name 'x'.\nmy app/b.ts(1,2): error TS1005: ';' expected.",
      finds: ["app/(shop)/a.ts:3: TS2304: Cannot find name 'x'.", "my app/b.ts:1: TS1005: ';' expected."],
    },
  ],
};

export const denoCheck: Tool = {
  name: 'deno check',
  checks: 'compile',
  patterns: [
    { role: 'diagnostic', pattern: /^(?:error: )?(?<message>TS\d{4,5} \[ERROR\]: .+)/ },
    { role: 'place', pattern: /^ {4}at (?<path>file:\/\/\S{1,300}):(?<line>\d{1,7}):\d{1,5}$/, within: 8 },
  ],
  examples: [
    {
      log: "TS2304 [ERROR]: Cannot find name 'x'.\nx;\n^\n    at file:///app/a.ts:3:1",
      finds: ["/app/a.ts:3: TS2304 [ERROR]: Cannot find name 'x'."],
    },
  ],
};

/** esbuild, and Next.js, which puts the place first. */
export const bundler: Tool = {
  name: 'bundler',
  checks: 'compile',
  patterns: [
    { role: 'file', pattern: /^(?<path>\.\/[^\s:]{1,300}\.[cm]?[jt]sx?)(?::(?<line>\d{1,7}):\d{1,5})?$/ },
    { role: 'diagnostic', pattern: /^(?<message>(?:Type error|Module not found): .+)/ },
    { role: 'diagnostic', pattern: /^[✘X] \[ERROR\] (?<message>.+)/, isCommonForm: true },
    { role: 'place', pattern: withPath(/^ {4}PATH:(?<line>\d{1,7}):\d{1,5}:$/) },
  ],
  examples: [
    { log: '✘ [ERROR] Expected ")"\n\n    src/a.js:2:30:', finds: ['src/a.js:2: Expected ")"'] },
    {
      log: "./app/a.tsx:4:9\nType error: Cannot find name 'x'.",
      finds: ["app/a.tsx:4: Type error: Cannot find name 'x'."],
    },
  ],
};

export const eslint: Tool = {
  name: 'ESLint',
  checks: 'lint',
  patterns: [
    {
      role: 'file',
      pattern:
        /^(?<path>(?:[A-Za-z]:)?(?:[./\\][^:]|[\w@][^\s:]{0,100}(?=[./\\]))[^:]{0,300}\.(?:[cm]?[jt]sx?|es6|vue|svelte|astro|json|md|html|s?css|less|ya?ml))$/,
    },
    { role: 'diagnostic', pattern: /^ {0,9}(?<line>\d+):\d+ +[Ee]rror:? +(?<message>.+)/ },
    { role: 'warning', pattern: /^ {0,9}(?<line>\d+):\d+ +warning +(?<message>.+)/ },
  ],
  recipes: [
    {
      does: 'fix',
      program: programNamed('eslint', CHECKER),
      when: /[1-9]\d{0,6} errors? and \d{1,7} warnings? potentially fixable/,
      args: '--fix {paths}',
    },
  ],
  examples: [
    {
      log: 'src/my app/a.js\n  1:1  warning  Unexpected console  no-console\n  2:5  error  Missing semicolon  semi',
      finds: ['src/my app/a.js:2: Missing semicolon  semi'],
    },
  ],
};

export const stylelint: Tool = {
  name: 'stylelint',
  checks: 'lint',
  patterns: [
    { role: 'file', pattern: withPath(/^PATH.{css,scss,less,vue,svelte}$/) },
    { role: 'diagnostic', pattern: /^ {0,9}(?<line>\d+):\d+ +✖ +(?<message>.+)/ },
  ],
  recipes: [
    {
      does: 'fix',
      program: programNamed('stylelint', CHECKER),
      when: /potentially fixable with the .--fix. option/,
      args: '--fix {files}',
    },
  ],
  examples: [
    {
      log: 'a.css\n  2:3  ✖  Unknown property  property-no-unknown',
      finds: ['a.css:2: Unknown property  property-no-unknown'],
    },
  ],
};

export const biome: Tool = {
  name: 'Biome',
  checks: 'lint',
  patterns: [
    {
      role: 'file',
      pattern: withPath(
        /^PATH(?::(?<line>\d{1,7}):\d{1,5})? (?:lint\/|assist\/|format|parse|organizeImports)[\w/]{0,80} {1,3}(?:FIXABLE {1,3})?━/,
      ),
    },
    { role: 'heading', pattern: /━━━━━━$/ },
    { role: 'diagnostic', pattern: /^ {2}[×✖] (?<message>.+)/, under: /\.\w{1,10}[: ].{0,200}━$/ },
  ],
  recipes: [
    {
      does: 'fix',
      program: programNamed('biome', { ecosystem: 'node' }),
      message: /^Formatter would have|^File content differs/,
      args: 'format --write {paths}',
    },
    {
      does: 'fix',
      program: programNamed('biome', { ecosystem: 'node' }),
      when: /^ {2}[iℹ] Safe fix: /,
      args: 'check --write {paths}',
    },
  ],
  examples: [
    {
      log: 'a.js:7:3 lint/suspicious/noDebugger  FIXABLE  ━━━━━━━━\n\n  × No debugger.\n\nlint ━━━━━━━━\n\n  × Some errors were emitted.',
      finds: ['a.js:7: No debugger.'],
    },
  ],
};

export const oxlint: Tool = {
  name: 'oxlint',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: /^ {2}[×x] (?<message>[a-z-]{1,40}\([\w/-]{1,80}\): .+)/ },
    { role: 'warning', pattern: /^ {2}[⚠!] (?<message>[a-z-]{1,40}\([\w/-]{1,80}\): .+)/ },
    { role: 'place', pattern: withPath(/^ {0,9}(?:╭─|,-)\[PATH:(?<line>\d{1,7}):\d{1,5}\]/) },
  ],
  examples: [
    {
      log: '  × eslint(no-debugger): not allowed\n   ╭─[a.js:7:3]',
      finds: ['a.js:7: eslint(no-debugger): not allowed'],
    },
  ],
};

export const denoLint: Tool = {
  name: 'deno lint',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: /^error(?<message>\[[a-z][a-z-]{1,60}\]: .+)/ },
    { role: 'place', pattern: withPath(/^ {0,9}--> PATH.{[cm]?[jt]sx?}:(?<line>\d{1,7})/) },
  ],
  examples: [{ log: 'error[no-debugger]: not allowed\n --> a.ts:7:3', finds: ['a.ts:7: [no-debugger]: not allowed'] }],
};

export const denoFmt: Tool = {
  name: 'deno fmt',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: withPath(/^from PATH.{[cm]?[jt]sx?,jsonc?,md,ya?ml,css}:$/) }],
  recipes: [{ does: 'fix', program: programNamed('deno fmt'), args: '[{paths}]' }],
  examples: [{ log: 'from /app/a.ts:\n8 | -  x  = 1', finds: ['/app/a.ts: from /app/a.ts:'] }],
};

export const prettier: Tool = {
  name: 'Prettier',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: /^\[warn\] (?<path>\S{1,300}(?: \S{1,100}\/\S{1,100}|\/\S{1,100} \S{1,100})?\.\w{1,10})$/,
    },
  ],
  recipes: [PRETTIER_FIX],
  examples: [
    {
      log: '[warn] docs/a.md\n[warn] my docs/b.md\n[warn] Code style issues found in the above file.',
      finds: ['docs/a.md: [warn] docs/a.md', 'my docs/b.md: [warn] my docs/b.md'],
    },
  ],
};
