import { NODE_TEST } from './javascript.js';
import { options, type Program, type Recipe } from './recipe.js';
import { type Tool, withPath } from './tool.js';

export const tap: Tool = {
  name: 'TAP',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {0,40}not ok \d+ (?:- )?(?!.{0,500}# (?:TODO|SKIP))(?<name>.{1,500})/ },
    { role: 'relay', pattern: /^ {0,40}failureType: 'subtestsFailed'/ },
    { role: 'heading', pattern: /^ {0,40}(?:ok \d|# Subtest: |1\.\.\d)/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: NODE_TEST,
      when: /^ +failureType: '/,
      below: /^ +location: '(?<path>.{1,300}):\d+:\d+'$/,
      args: '--test --test-name-pattern=^{pattern}$ {path}',
    },
    {
      does: 'alone',
      program: { pattern: /^bats/, drops: options({ valued: '-f|--filter' }) },
      args: '-f ^{pattern}$ {options}',
    },
  ],
};

const PRE_COMMIT: Program = { pattern: /^(?:pre-commit|prek)/, start: 'pre-commit', ecosystem: 'python' };
const HOOK_ID = /^- hook id: (?<hook>\w[\w.-]{0,80})$/;

/** A tool that pre-commit ran may be installed nowhere else, so its hook is run in its place. */
export const INSIDE_PRE_COMMIT: readonly Recipe[] = [
  { does: 'alone', program: PRE_COMMIT, above: HOOK_ID, args: 'run {hook} --files {files}' },
];

export const preCommit: Tool = {
  name: 'pre-commit',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: /^(?<message>\S.{0,200}?)\.{3,200}Failed$/ }],
  recipes: [{ does: 'alone', program: PRE_COMMIT, below: HOOK_ID, args: 'run {hook} --all-files' }],
};

/** Many checks only print what a formatter or generator changed. */
export const gitDiff: Tool = {
  name: 'git diff',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: /^diff --git a\/\S{1,300} b\/(?<path>\S{1,300})$/ }],
};

export const unlisted: Tool = {
  name: 'path:line',
  checks: null,
  patterns: [
    {
      role: 'warning',
      pattern: withPath(/^(?:\W{0,4} {1,2})?PATH:(?<line>\d+)(?::\d+)?:? ?[Ww]arning:? (?<message>.+)/),
    },
    {
      role: 'diagnostic',
      pattern: withPath(
        /^(?:\W{0,4} {1,2}|\[ERROR\] )?PATH:(?<line>\d+)(?::\d+)?(?:: ?| )(?!\d|in [`'\w]|recipe for target|\*\*\* | ?note:| ?[Ww]arning|\w{0,40}Warning|\+\dx)(?<message>\S{1,200} .+)/,
      ),
    },
  ],
};

export const dependabot: Tool = {
  name: 'Dependabot',
  checks: 'dependency',
  patterns: [
    { role: 'heading', pattern: /^Dependabot encountered '\d+' error/ },
    {
      role: 'diagnostic',
      pattern: /^\| (?<message>(?:\S{1,200} +\| )?[a-z]{1,30}(?:_[a-z]{1,30}){1,9})\b/,
      under: /Dependabot/,
    },
  ],
};

/** The solver of pub, Poetry and Bundler ends its reasoning with this. */
export const pubGrub: Tool = {
  name: 'PubGrub',
  checks: null,
  patterns: [
    { role: 'verdict', pattern: /^ {0,4}(?<message>(?:So, b|B)ecause .{1,1000} version solving (?:has )?failed\.)$/ },
  ],
};
