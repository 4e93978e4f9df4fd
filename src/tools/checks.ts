import { type Tool, withPath } from './tool.js';

/** A formatter that only lists the files that it would change. */
function listsFiles(name: string, onlyInStep: RegExp, pattern: RegExp): Tool {
  return {
    name,
    checks: 'lint',
    onlyInStep,
    patterns: [{ role: 'diagnostic', pattern: withPath(pattern) }],
  };
}

export const FILE_LISTERS: readonly Tool[] = [
  listsFiles('terraform fmt', /\b(?:terraform|tofu|terragrunt)\b.{0,80} fmt\b/, /^PATH.{tf,tfvars}$/),
  listsFiles('gofmt', /\b(?:gofmt|gofumpt|goimports|go fmt)\b/, /^PATH.{go}$/),
  listsFiles(
    'Prettier',
    /\bprettier\b.{0,200} (?:-l|--list-different)\b/,
    /^PATH.{[cm]?[jt]sx?,css,md,json,ya?ml,vue}$/,
  ),
];

export const terraform: Tool = {
  name: 'Terraform',
  checks: null,
  patterns: [
    { role: 'verdict', pattern: /^│ (?<message>Error: .+)/ },
    { role: 'place', pattern: /^│ {3}on (?<path>.{1,300}?) line (?<line>\d{1,7})/, within: 4 },
  ],
};

export const hugo: Tool = {
  name: 'Hugo',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern:
        /^ERROR (?:[\d/: ]{20})?(?:\[[\w-]{2,9}\] )?(?<message>.{0,300}?"(?<path>[^"]{1,300}\.md):(?<line>\d{1,7}):\d{1,5}": .+)/,
    },
  ],
};

export const yamllint: Tool = {
  name: 'yamllint',
  checks: 'lint',
  patterns: [
    { role: 'file', pattern: withPath(/^PATH.{yml,yaml}$/) },
    { role: 'diagnostic', pattern: /^ {2}(?<line>\d+):\d+ {1,9}error {4}(?<message>.{1,500} {2}\([a-z-]{1,40}\))$/ },
    { role: 'diagnostic', pattern: /^(?<line>\d+):\d+ (?<message>\[[a-z-]{1,40}\] .+)/ },
  ],
};

export const markdownlint: Tool = {
  name: 'markdownlint',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH.{md,mdx}:(?<line>\d+)(?::\d+)?:? (?:error )?(?<message>MD\d{3}\b.+)/),
    },
  ],
};

/** cspell, codespell and typos. */
export const spelling: Tool = {
  name: 'spell check',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^PATH:(?<line>\d+):\d+ - (?<message>(?:Unknown|Forbidden|Misspelled) word .+)/),
    },
    { role: 'diagnostic', pattern: withPath(/^PATH:(?<line>\d+): (?<message>\S{1,80} ==> .+)/) },
    { role: 'diagnostic', pattern: /^error: (?<message>`\S{1,80}` should be `.+)/ },
    { role: 'place', pattern: /^ {0,9}(?:-->|╭▸) (?<path>[^:]{1,300}):(?<line>\d{1,7})/ },
  ],
};

export const commitlint: Tool = {
  name: 'commitlint',
  checks: 'lint',
  patterns: [{ role: 'verdict', pattern: /^✖ {3}(?<message>.{1,300} \[[a-z]{1,20}(?:-[a-z]{1,20}){1,4}\])$/ }],
};

/** The lines that name what is vulnerable, from npm, cargo-audit and cargo-deny, govulncheck and pip-audit. */
export const audit: Tool = {
  name: 'audit',
  checks: 'lint',
  patterns: [
    { role: 'verdict', pattern: /^(?<message>\S.{0,300} - https:\/\/\S{1,80}\/advisories\/GHSA-[\w-]{14})$/ },
    {
      role: 'verdict',
      pattern:
        /^(?<message>error\[(?:vulnerability|unmaintained|unsound|rejected|banned|yanked)\]: .+|Vulnerability #\d{1,4}: GO-.+)/,
    },
    {
      role: 'verdict',
      pattern: /^(?<message>[\w.-]{1,80} {1,60}\d\S{0,30} {1,30}(?:GHSA|PYSEC|CVE)-[\w-]{6,20})(?: |$)/,
    },
  ],
};

/** awesome_bot, lychee and markdown-link-check. */
export const linkCheck: Tool = {
  name: 'link check',
  checks: 'lint',
  patterns: [
    { role: 'heading', pattern: /^> (?:Links|Dupes)$|^(?:Links to check|Checking URLs): / },
    { role: 'diagnostic', pattern: /^ {2}\d{1,4}\. (?<message>\[L\d{1,6}\] .+)/, under: /^> / },
    {
      role: 'diagnostic',
      pattern:
        /^ {0,6}(?:\* |✗ )?(?<message>\[(?:[45]\d\d|ERROR|TIMEOUT|✖)\] <?(?:https?|file):\/\/\S{1,500}(?: \(at [\d:]{1,12}\))? [|→].+)/,
    },
  ],
};
