import { fix } from './recipe.js';
import { type Tool, withFixes, withPath } from './tool.js';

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
};

export const denoCheck: Tool = {
  name: 'deno check',
  checks: 'compile',
  patterns: [
    { role: 'diagnostic', pattern: /^(?:error: )?(?<message>TS\d{4,5} \[ERROR\]: .+)/ },
    { role: 'place', pattern: /^ {4}at (?<path>file:\/\/\S{1,300}):(?<line>\d{1,7}):\d{1,5}$/, within: 8 },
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
};

export const stylelint: Tool = {
  name: 'stylelint',
  checks: 'lint',
  patterns: [
    { role: 'file', pattern: withPath(/^PATH.{css,scss,less,vue,svelte}$/) },
    { role: 'diagnostic', pattern: /^ {0,9}(?<line>\d+):\d+ +✖ +(?<message>.+)/ },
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
};

export const oxlint: Tool = {
  name: 'oxlint',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: /^ {2}[×x] (?<message>[a-z-]{1,40}\([\w/-]{1,80}\): .+)/ },
    { role: 'warning', pattern: /^ {2}[⚠!] (?<message>[a-z-]{1,40}\([\w/-]{1,80}\): .+)/ },
    { role: 'place', pattern: withPath(/^ {0,9}(?:╭─|,-)\[PATH:(?<line>\d{1,7}):\d{1,5}\]/) },
  ],
};

export const denoLint: Tool = {
  name: 'deno lint',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: /^error(?<message>\[[a-z][a-z-]{1,60}\]: .+)/ },
    { role: 'place', pattern: withPath(/^ {0,9}--> PATH.{[cm]?[jt]sx?}:(?<line>\d{1,7})/) },
  ],
};

export const denoFmt: Tool = {
  name: 'deno fmt',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: withPath(/^from PATH.{[cm]?[jt]sx?,jsonc?,md,ya?ml,css}:$/) }],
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
};

export const nodePackages = withFixes('npm, pnpm, Yarn, Bun or Deno', [
  fix(/^npm (?:error|ERR!) .{0,200}(?:package-lock\.json.{0,60}in sync|from lock file$)/, 'npm', 'install'),
  fix(/ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)/, 'pnpm', 'install --no-frozen-lockfile'),
  fix(/^error Your lockfile needs to be updated|\bYN0028\b/, 'yarn', 'install'),
  fix(/^error: lockfile had changes, but lockfile is frozen/, 'bun', 'install'),
  fix(/^error: The lockfile is out of date\. Run `deno/, 'deno', 'install --frozen=false'),
]);
