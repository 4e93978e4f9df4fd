import { GRADLE, MAVEN } from './jvm.js';
import { type Program, programNamed, type Recipe } from './recipe.js';

/** Recipes that belong to no one tool's patterns. */

export const PRE_COMMIT: Program = { pattern: /^(?:pre-commit|prek)/, start: 'pre-commit', ecosystem: 'python' };
export const HOOK_ID = /^- hook id: (?<hook>\w[\w.-]{0,80})$/;
export const HOOK_FIXED = /^- files were modified by this hook/;

/** A tool that pre-commit ran may be installed nowhere else, so its hook is run in its place. */
export const INSIDE_PRE_COMMIT: readonly Recipe[] = [
  { does: 'fix', program: PRE_COMMIT, above: HOOK_ID, when: HOOK_FIXED, args: 'run {hook} --files {files}' },
  { does: 'fix', program: PRE_COMMIT, above: HOOK_ID, when: HOOK_FIXED, args: 'run {hook} --all-files' },
  { does: 'alone', program: PRE_COMMIT, above: HOOK_ID, args: 'run {hook} --files {files}' },
];

function fix(when: RegExp, start: string, args: string): Recipe {
  return { does: 'fix', when, program: programNamed(start), args };
}

const LOCK_FILES: readonly Recipe[] = [
  fix(/^npm (?:error|ERR!) .{0,200}(?:package-lock\.json.{0,60}in sync|from lock file$)/, 'npm', 'install'),
  fix(/ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)/, 'pnpm', 'install --no-frozen-lockfile'),
  fix(/^error Your lockfile needs to be updated|\bYN0028\b/, 'yarn', 'install'),
  fix(/^error: lockfile had changes, but lockfile is frozen/, 'bun', 'install'),
  fix(/^error: The lockfile is out of date\. Run `deno/, 'deno', 'install --frozen=false'),
  fix(/The lockfile at `uv\.lock` needs to be updated/, 'uv', 'lock'),
  fix(/pyproject\.toml changed significantly since poetry\.lock/, 'poetry', 'lock'),
  fix(/Your Pipfile\.lock \(\w{1,64}\) is out of date/, 'pipenv', 'lock'),
  fix(/^error: .{0,300}Cargo\.lock .{0,60}--(?:locked|frozen) was passed/, 'cargo', 'update --workspace'),
  fix(/updates to go\.mod needed|missing go\.sum entry/, 'go', 'mod tidy'),
  fix(/^go: inconsistent vendoring/, 'go', 'mod vendor'),
  fix(/after changing your Gemfile|lockfile can't be updated because frozen mode is set/i, 'bundle', 'install'),
  fix(/^\W{0,4}The lock file is not up to date with the latest changes in composer\.json/, 'composer', 'update --lock'),
  fix(/\berror NU1004\b/, 'dotnet', 'restore --force-evaluate'),
];

const FORMATTERS: readonly Recipe[] = [
  {
    does: 'fix',
    program: GRADLE,
    below: /Run '\S{0,40}gradlew(?:\.bat)? (?<task>[\w:-]{0,200}spotlessApply)' to fix/,
    args: '{task}',
  },
  {
    does: 'fix',
    program: GRADLE,
    when: /^Execution failed for task '\S{0,200}ktlint\w{0,60}Check'/,
    args: 'ktlintFormat',
  },
  { does: 'fix', program: MAVEN, when: /Run 'mvn spotless:apply' to fix/, args: 'spotless:apply' },
  fix(/mix format failed due to --check-formatted/, 'mix', 'format'),
  fix(/^\[error\] .{0,60}scalafmt: \d{1,6} files must be formatted/, 'sbt', 'scalafmtAll'),
  fix(/^Found \d{1,6} of \d{1,6} files that can be fixed/, 'vendor/bin/php-cs-fixer', 'fix'),
  fix(/^PHPCBF CAN FIX THE \d{1,6} MARKED/, 'vendor/bin/phpcbf', ''),
  { does: 'fix', program: { pattern: /^pint/ }, when: /\d{1,6} style issues?$/, args: '' },
];

/** For a failure that no test runner or compiler reported, when a line of its step shows what mends it. */
export const UNCLAIMED_FIXES: readonly Recipe[] = [...LOCK_FILES, ...FORMATTERS];
