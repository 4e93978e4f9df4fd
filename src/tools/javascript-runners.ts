import { options, programNamed } from './recipe.js';
import { type Tool, withPath } from './tool.js';

export const bunTest: Tool = {
  name: 'bun test',
  checks: 'test',
  patterns: [
    { role: 'file', pattern: withPath(/^PATH.{[cm]?[jt]sx?}:$/), under: /^bun test|^\((?:pass|skip|todo)/ },
    { role: 'heading', pattern: /^bun test v\d|^\((?:pass|skip|todo)\) |^\d{1,6} tests? failed:$|^ \d{1,6} pass$/ },
    { role: 'mention', pattern: /^\(fail\) (?<name>.{1,500}?)(?: \[[\d.]{1,12}m?s\])?$/, under: /failed:$/ },
    {
      role: 'failure',
      pattern: /^\(fail\) (?<name>.{1,500}?)(?: \[[\d.]{1,12}m?s\])?$/,
      startsAbove: /^(?:error|\w{0,60}Error): /,
    },
    { role: 'unloaded', pattern: /^# (?<name>Unhandled error between tests)/ },
    { role: 'totals', pattern: /^ (?:(?<passed>\d{1,6}) pass|(?<failed>\d{1,6}) fail)$/ },
  ],
  recipes: [
    { does: 'alone', program: programNamed('bun test'), levels: [' > ', '.+'], args: '[./{path}] -t {pattern}$' },
  ],
};

const DENO_TEST = /^(?<name>\S.{0,500}) => (?<path>\S{1,300}\.[cm]?[jt]sx?):(?<line>\d{1,7}):\d{1,5}$/;

export const denoTest: Tool = {
  name: 'deno test',
  checks: 'test',
  patterns: [
    { role: 'heading', pattern: /^ (?:ERRORS|FAILURES)$|^(?:FAILED|ok) \| \d/ },
    { role: 'failure', pattern: DENO_TEST, under: /^ ERRORS/ },
    { role: 'unloaded', pattern: /^(?<path>\S{1,300}) \(uncaught error\)$/, under: /^ ERRORS/ },
    { role: 'totals', pattern: /^(?:FAILED|ok) \| (?<passed>\d{1,6}) passed.{0,30}? \| (?<failed>\d{1,6}) failed/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: programNamed('deno test', {
        keeps: options({ valued: '--config|-c', bare: String.raw`-A|--allow-\w+|--unstable[\w-]*` }),
      }),
      name: [/^(?<test>.+?)(?: \.\.\. .*)?$/],
      args: '--filter /^{pattern}$/ [{path}]',
    },
  ],
};

export const cucumber: Tool = {
  name: 'Cucumber',
  checks: 'test',
  patterns: [
    { role: 'heading', pattern: /^(?:Failures|Warnings):$|^\d{1,6} scenarios? \(/ },
    {
      role: 'failure',
      pattern:
        /^\d{1,4}\) Scenario: (?<name>.{1,500}?)(?: \(attempt \d\))? # (?<path>.{1,300}\.feature):(?<line>\d{1,7})$/,
      under: /^Failures/,
    },
    {
      role: 'mention',
      pattern:
        /^cucumber (?:-p \S{1,40} )?(?<path>\S{1,300}\.feature):(?<line>\d{1,7}) # Scenario(?: Outline)?: (?<name>.{1,500})/,
    },
    { role: 'totals', pattern: /^\d{1,6} scenarios? \((?<failed>\d{1,6}) failed/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: { pattern: /^cucumber(?:-js)?/, keeps: options({ valued: '--profile|-p|--require|-r|--import' }) },
      args: '{path}:{line}',
    },
  ],
};

export const ava: Tool = {
  name: 'AVA',
  checks: 'test',
  patterns: [
    {
      role: 'mention',
      pattern: /^ {2}✘ \[fail\]: (?<name>.{1,500}?)(?: (?<message>(?:Error thrown|Rejected promise).{0,200}))?$/,
    },
  ],
  recipes: [
    {
      does: 'alone',
      program: programNamed('ava', { ecosystem: 'node' }),
      name: [/(?:^| › )(?<title>[^›!][^›]*)$/],
      args: '--match={title}',
    },
  ],
};

export const karma: Tool = {
  name: 'Karma',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern:
        /^(?:Chrome|Chromium|HeadlessChrome|Firefox|PhantomJS|Safari|Edge)[\w ]{0,20} [\d.]{1,20} \([^)]{1,40}\) (?<name>.{1,500}) FAILED$/,
    },
    { role: 'heading', pattern: /\): Executed \d{1,6} of \d|^TOTAL: \d/ },
  ],
};
