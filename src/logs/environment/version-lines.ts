/** What can change under a job while the repository stays the same. */
export type Ingredient = 'image' | 'action' | 'toolchain' | 'package';

/** A line in which a tool says which version it used. A test runs each against its examples. */
export interface VersionLine {
  ingredient: Ingredient;
  /** Anchored at the line's start. It captures `version` and, unless `name` or `group` gives it, `name`; or else `list`. */
  pattern: RegExp;
  name?: string;
  /** Reads each `name` and `version` out of the captured `list`. */
  each?: RegExp;
  /** It counts only inside a log group whose title matches this, which may capture `name`. */
  group?: RegExp;
  /** Lines of a log, and the `name version` pairs that they give. */
  examples: Readonly<Record<string, string>>;
}

const RUNNER_IMAGE = /^(?:Runner Image|Virtual Environment)$/;

const RUNNER: readonly VersionLine[] = [
  {
    ingredient: 'image',
    name: 'runner system',
    group: RUNNER_IMAGE,
    pattern: /^(?:Image|Environment): (?<version>\S{1,60})$/,
    examples: { '##[group]Runner Image\nImage: ubuntu-24.04': 'runner system ubuntu-24.04' },
  },
  {
    ingredient: 'image',
    name: 'runner image',
    group: RUNNER_IMAGE,
    pattern: /^Version: (?<version>\S{1,60})$/,
    examples: {
      '##[group]Runner Image Provisioner\nVersion: 20250101.7\n##[endgroup]\n##[group]Runner Image\nVersion: 20250406.1.0':
        'runner image 20250406.1.0',
    },
  },
  {
    ingredient: 'action',
    pattern: /^Download action repository '(?<name>[^']{1,200})' \(SHA:(?<version>[\da-f]{7})/,
    examples: { "Download action repository 'a/b@v4' (SHA:0123456789abcdef)": 'a/b@v4 0123456' },
  },
  {
    ingredient: 'action',
    group: /^Download immutable action package '(?<name>[^']{1,200})'/,
    pattern: /^Source commit SHA: (?<version>[\da-f]{7})/,
    examples: {
      "##[group]Download immutable action package 'a/b@v4'\nVersion: 4.2.2\nSource commit SHA: 89abcdef01":
        'a/b@v4 89abcde',
    },
  },
  {
    ingredient: 'action',
    pattern: /^Uses: (?<name>\S{1,200}\.ya?ml@(?!refs\/pull\/)\S{1,100}) \((?<version>[\da-f]{7})/,
    examples: {
      'Uses: a/b/.github/workflows/t.yml@refs/heads/v1 (0123456789)':
        'a/b/.github/workflows/t.yml@refs/heads/v1 0123456',
    },
  },
];

const toolchain = (name: string, pattern: RegExp, line: string, version: string): VersionLine => ({
  ingredient: 'toolchain',
  name,
  pattern,
  examples: { [line]: `${name} ${version}` },
});

const TOOLCHAINS: readonly VersionLine[] = [
  toolchain('node', /^node: v(?<version>\d\S{0,30})$/, 'node: v20.19.0', '20.19.0'),
  toolchain(
    'node',
    /^Found in cache @ \S{1,200}[\\/]node[\\/](?<version>[\d.]{1,20})/,
    'Found in cache @ /opt/t/node/22.1.0/x64',
    '22.1.0',
  ),
  toolchain(
    'node',
    /^Acquiring (?<version>[\d.]{1,20}) - \w{1,9} from \S{1,200}node/,
    'Acquiring 20.18.3 - x64 from https://example.org/node-20.tgz',
    '20.18.3',
  ),
  toolchain(
    'python',
    /^Successfully set ?up (?:CPython|PyPy[^(]{0,40}) \((?<version>\d[\w.-]{0,30})\)/,
    'Successfully set up CPython (3.13.2)',
    '3.13.2',
  ),
  toolchain(
    'python',
    /^Using (?:CPython|Python) (?<version>\d[\w.]{0,30})/,
    'Using CPython 3.12.9 interpreter at: /usr/bin/python3',
    '3.12.9',
  ),
  toolchain('go', /^go version go(?<version>\d\S{0,30}) /, 'go version go1.24.2 linux/amd64', '1.24.2'),
  toolchain(
    'java',
    /^Resolved (?:Java|latest version as) (?<version>\d\S{0,30})/,
    'Resolved Java 17.0.7+7 from tool-cache',
    '17.0.7+7',
  ),
  toolchain(
    'rustc',
    /^(?:\S{1,80} (?:installed|updated|unchanged) - )?rustc (?<version>\d\S{0,30}) \(/,
    '  stable-x86_64-unknown-linux-gnu updated - rustc 1.86.0 (05f9846f8 2025-03-31)',
    '1.86.0',
  ),
  toolchain(
    'ruby',
    /^ruby (?<version>\d[\d.]{0,20})(?:p\d{1,4})? \(/,
    'ruby 3.3.7 (2025-01-15 revision be31f993d7) [x86_64-linux]',
    '3.3.7',
  ),
  toolchain('php', /^PHP (?<version>\d[\d.]{0,20})\S{0,30} \(cli\)/, 'PHP 8.3.19 (cli) (built: Mar 13 2025)', '8.3.19'),
  toolchain(
    'dotnet',
    /^dotnet-install: Installed version is (?<version>\d\S{0,30})/,
    'dotnet-install: Installed version is 8.0.408',
    '8.0.408',
  ),
  toolchain('cmake', /^cmake version (?<version>\d\S{0,30})$/, 'cmake version 4.0.0', '4.0.0'),
  toolchain(
    'c++ compiler',
    /^-- The CXX compiler identification is (?<version>\w{1,20} [\d.]{1,20})/,
    '-- The CXX compiler identification is GNU 13.3.0',
    'GNU 13.3.0',
  ),
];

const PACKAGES: ReadonlyArray<Omit<VersionLine, 'ingredient'>> = [
  // pip
  {
    pattern: /^Successfully installed (?<list>.+)/,
    each: /(?<!\S)(?<name>[\w.-]{1,100})-(?<version>\d[\w.+]{0,40})(?!\S)/g,
    examples: { 'Successfully installed pytest-cov-6.1.1 six-1.17.0': 'pytest-cov 6.1.1, six 1.17.0' },
  },
  {
    pattern: /^Requirement already satisfied: (?<name>(?!pip\b)[\w.-]{1,100}).{0,400} \((?<version>\d[\w.+]{0,40})\)$/,
    examples: { 'Requirement already satisfied: six>=1.5 in /opt/py (from dateutil) (1.16.0)': 'six 1.16.0' },
  },
  // uv, and pip freeze
  {
    pattern: /^(?:\+ )?(?<name>[\w.-]{1,100})==(?<version>\d[\w.+]{0,40})$/,
    examples: { ' + httpx==0.28.1\n - httpx==0.27.0': 'httpx 0.28.1' },
  },
  // Poetry and Composer
  {
    pattern: /^[-•] (?:Installing|Locking) (?<name>[\w./-]{1,100}) \(v?(?<version>\d[\w.+-]{0,40})\)/,
    examples: { '  - Installing click (8.2.0)\n  - Locking psr/log (v3.0.2)': 'click 8.2.0, psr/log 3.0.2' },
  },
  // pnpm, and npm with --verbose or --dry-run
  {
    pattern:
      /^(?:\+|add) (?<name>@?[\w./-]{1,100}) (?<version>\d{1,9}\.\d{1,9}\.\d[\w.-]{0,40})(?: \(.{0,60}\)| deprecated)?$/,
    examples: {
      '+ typescript 5.9.3 (6.0.3 is available)\n+ sleep 5\nadd @types/node 22.1.0':
        'typescript 5.9.3, @types/node 22.1.0',
    },
  },
  // npm, `npm ls`, Yarn 1 and Bun
  {
    pattern:
      /^(?:\+|[│| ]{0,40}(?:[├└]─[─┬]?|[+`]--)|npm (?:warn|WARN) exec .{0,80} installed:) (?<name>@?[\w./-]{1,100})@(?<version>\d[\w.-]{0,40})/,
    examples: {
      '+ left-pad@1.3.0\n├─ @babel/core@7.26.0\n│ └── zod@4.0.1 deduped':
        'left-pad 1.3.0, @babel/core 7.26.0, zod 4.0.1',
      'npm warn exec The following package was not found and will be installed: prettier@3.5.3': 'prettier 3.5.3',
    },
  },
  // Yarn 2 and later
  {
    pattern: /^➤ YN00(?:85: │ \+|13: │|07: │) (?<list>.+)/,
    each: /(?<!\S)(?<name>@?[\w./-]{1,100})@npm:(?<version>\d[\w.-]{0,40}\w)/g,
    examples: { '➤ YN0085: │ + eslint@npm:9.24.0, vite@npm:6.2.6, and 310 more.': 'eslint 9.24.0, vite 6.2.6' },
  },
  // Cargo. A crate of the workspace has its path after the version.
  {
    pattern: /^(?:Compiling|Checking|Downloaded) (?<name>[\w-]{1,100}) v(?<version>\d\S{0,40})$/,
    examples: { '   Compiling serde v1.0.219\n   Compiling shop v0.1.0 (/src/shop)': 'serde 1.0.219' },
  },
  {
    pattern: /^go: downloading (?<name>\S{1,200}) (?<version>v\d\S{0,60})$/,
    examples: { 'go: downloading example.org/x/net v0.39.0': 'example.org/x/net v0.39.0' },
  },
  // Bundler
  {
    pattern:
      /^(?:Installing|Using) (?<name>[a-z][\w.-]{0,100}) (?<version>\d{1,9}\.[\w.]{1,30})(?: \(.{1,60}\))?(?: with native extensions)?$/,
    examples: { 'Installing nokogiri 1.18.7 (x86_64-linux-gnu)\nUsing rake 13.2.1': 'nokogiri 1.18.7, rake 13.2.1' },
  },
  // Maven's downloads, and its plugins
  {
    pattern:
      /^(?:\[INFO\] )?Downloaded(?: from [\w.-]{1,60})?: \S{1,300}\/(?<name>[\w.-]{1,100})\/(?<version>\d[\w.-]{0,40})\/[^/\s]{1,200}\.jar /,
    examples: {
      '[INFO] Downloaded from central: https://example.org/m2/org/slf4j/slf4j-api/2.0.17/slf4j-api-2.0.17.jar (70 kB at 2 MB/s)':
        'slf4j-api 2.0.17',
    },
  },
  {
    pattern: /^\[INFO\] --- (?<name>[\w.-]{1,100}):(?<version>\d[\w.-]{0,40}):/,
    examples: { '[INFO] --- surefire:3.5.3:test (default-test) @ shop ---': 'surefire 3.5.3' },
  },
  // apt
  {
    pattern:
      /^(?:Setting up )?(?<name>[a-z\d][\w.+-]{0,100})(?::\w{1,10})?(?: is already the newest version)? \((?<version>\d\S{0,60})\)(?: \.\.)?\.$/,
    examples: {
      'Setting up libssl-dev:amd64 (3.0.13-0ubuntu3.5) ...\nmake is already the newest version (4.3-4.1).':
        'libssl-dev 3.0.13-0ubuntu3.5, make 4.3-4.1',
    },
  },
];

export const VERSION_LINES: readonly VersionLine[] = [
  ...RUNNER,
  ...TOOLCHAINS,
  ...PACKAGES.map((line) => ({ ingredient: 'package' as const, ...line })),
];
