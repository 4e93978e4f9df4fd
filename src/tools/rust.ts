import { fix, options, type Program } from './recipe.js';
import { type Tool, withPath } from './tool.js';

const BUILD = { valued: '--features|-F|--manifest-path', bare: '--all-features|--no-default-features|--release' };
const IN_WORKSPACE = options({ valued: `${BUILD.valued}|-p|--package`, bare: `${BUILD.bare}|--workspace|--all` });
const CARGO_TEST: Program = { pattern: /^cargo(?: \+\S+)? test/, start: 'cargo test', keeps: options(BUILD) };
const CARGO_TEST_IN_WORKSPACE: Program = { ...CARGO_TEST, keeps: IN_WORKSPACE };
const NEXTEST: Program = { pattern: /^cargo(?: \+\S+)? nextest run/, keeps: IN_WORKSPACE };
const TEST_PATH = /^[\w:#]+$/;

/** nextest prints libtest's lines inside its own. */
export const cargoTest: Tool = {
  name: 'cargo test',
  checks: 'test',
  patterns: [
    { role: 'mention', pattern: /^ {0,4}test (?<name>.{1,500}) \.\.\. FAILED$/ },
    {
      role: 'failure',
      pattern:
        /^ {0,12}(?:TRY \d+ )?(?:FAIL|TIMEOUT|SIG[A-Z]{3,4}|ABORT) \[ *[\d.]+s\] (?:\(.{1,20}\) )?\S{1,200} (?<name>\S{1,500})$/,
    },
    {
      role: 'flaky',
      pattern: /^ {0,12}(?:FLAKY \d+\/\d+|TRY \d+ PASS) \[ *[\d.]+s\] (?:\(.{1,20}\) )?\S{1,200} (?<name>\S{1,500})$/,
    },
    // With --nocapture, a test's output comes between its name and its result, so only the closing list names it.
    { role: 'mention', pattern: /^ {4}(?<name>[\w:#]{1,500})$/, under: /^failures:$/, isBare: true },
    { role: 'output', pattern: /^---- (?<name>.{1,500}) stdout ----$/ },
    {
      role: 'output',
      pattern:
        /^ {0,4}thread '(?<name>.{1,500}?)' (?:\(\d+\) )?panicked at (?:'(?<message>.*)', )?(?<path>[^\s']{1,300}):(?<line>\d+):\d+:?$/,
    },
    {
      role: 'heading',
      pattern: /^ {0,4}(?:failures:$|---- .{1,500} stdout ----$|test result: )|^ {0,12}(?:PASS|Summary|SLOW) \[/,
    },
    { role: 'totals', pattern: /^test result: \w+\. (?<passed>\d+) passed; (?<failed>\d+) failed/ },
    {
      role: 'totals',
      pattern: /^ {0,12}Summary \[.{1,20}\] [\d/]+ tests? run: (?<passed>\d+) passed(?:.{0,40}?(?<failed>\d+) failed)?/,
    },
  ],
  recipes: [
    { does: 'alone', program: NEXTEST, name: [TEST_PATH], args: '-E test(={name})' },
    {
      does: 'alone',
      program: CARGO_TEST,
      name: [TEST_PATH],
      below: /^error: test failed, to rerun pass [`'](?<target>[\w -]{1,200})[`']/,
      args: '{target...} -- --exact {name}',
    },
    { does: 'alone', program: CARGO_TEST_IN_WORKSPACE, name: [TEST_PATH], args: '-- --exact {name}' },
    {
      does: 'alone',
      program: CARGO_TEST_IN_WORKSPACE,
      name: [/\.rs - (?<item>[\w:]+) \(line \d+\)/],
      args: '--doc {item}',
    },
  ],
};

const place = { role: 'place', pattern: withPath(/^\s{0,9}--> PATH.{rs}:(?<line>\d+)/) } as const;

export const rustc: Tool = {
  name: 'rustc',
  checks: 'compile',
  patterns: [
    { role: 'diagnostic', pattern: /^(?<message>error\[E\d{4}\]: .+)/ },
    // Syntax and macro errors have no code.
    {
      role: 'diagnostic',
      pattern:
        /^(?<message>error: (?:expected |unexpected (?!`cfg`)|mismatched |this file contains|cannot find |unknown start|unterminated |proc.macro |couldn't read|no rules expected|invalid format string|lifetime may not|future cannot be|implementation of |macro expansion|failed to (?:resolve|parse)|environment variable ).+)/,
    },
    place,
  ],
  fixes: [fix(/^error: .{0,300}Cargo\.lock .{0,60}--(?:locked|frozen) was passed/, 'cargo', 'update --workspace')],
};

/** An error with no code that is not one of rustc's above is a lint: clippy's, or a denied warning of rustc's own. */
export const clippy: Tool = {
  name: 'clippy',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: /^error: (?<message>.+)/, isCommonForm: true }, place],
};

export const rustfmt: Tool = {
  name: 'rustfmt',
  checks: 'lint',
  patterns: [
    { role: 'diagnostic', pattern: /^Diff in (?:\\\\\?\\)?(?<path>.{1,300}\.rs)(?::| at line )(?<line>\d{1,7}):$/ },
  ],
};
