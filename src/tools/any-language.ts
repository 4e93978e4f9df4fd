import { HOOK_FIXED, HOOK_ID, PRE_COMMIT } from './fixes.js';
import { NODE_TEST } from './javascript.js';

import { options } from './recipe.js';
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
  examples: [{ log: 'ok 1 - adds\nnot ok 2 - pays\nnot ok 3 - ships # TODO later\n1..3', finds: ['pays'] }],
};

export const preCommit: Tool = {
  name: 'pre-commit',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: /^(?<message>\S.{0,200}?)\.{3,200}Failed$/ }],
  recipes: [
    { does: 'fix', program: PRE_COMMIT, below: HOOK_ID, when: HOOK_FIXED, args: 'run {hook} --all-files' },
    { does: 'alone', program: PRE_COMMIT, below: HOOK_ID, args: 'run {hook} --all-files' },
  ],
  examples: [
    { log: 'check yaml.......Passed\ntrim trailing whitespace.......Failed', finds: ['trim trailing whitespace'] },
  ],
};

/** Many checks only print what a formatter or generator changed. */
export const gitDiff: Tool = {
  name: 'git diff',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: /^diff --git a\/\S{1,300} b\/(?<path>\S{1,300})$/ }],
  examples: [{ log: 'diff --git a/a.go b/a.go\nindex 1..2', finds: ['a.go: diff --git a/a.go b/a.go'] }],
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
  examples: [{ log: 'docs/a.rst:12:81 D001 Line too long', finds: ['docs/a.rst:12: D001 Line too long'] }],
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
  examples: [
    {
      log: "Dependabot encountered '1' error(s) during execution\n| left-pad | unknown_error |",
      finds: ['left-pad | unknown_error'],
    },
  ],
};
