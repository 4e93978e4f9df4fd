import { type Tool, withPath } from './tool.js';

/** `dart test` and `flutter test`, with the expanded reporter or GitHub's. */
export const dartTest: Tool = {
  name: 'dart test',
  checks: 'test',
  patterns: [
    {
      role: 'unloaded',
      pattern: /^(?:[\d:]{5,8} [+~\d -]{2,30}:|❌) loading (?<path>.{1,300}\.dart) (?:\[E\]|\(failed\))$/,
    },
    {
      role: 'failure',
      pattern: /^[\d:]{5,8} [+~\d -]{2,30}: (?:(?<path>[^:]{1,300}\.dart): )?(?<name>.{1,500}) \[E\]$/,
      startsAbove: /^══╡ EXCEPTION CAUGHT BY/,
    },
    { role: 'failure', pattern: /^❌ (?:(?<path>[^:]{1,300}\.dart): )?(?<name>.{1,500}) \(failed\)$/ },
    { role: 'heading', pattern: /^\d\d:\d\d \+\d{1,6}(?: ~\d{1,6})?(?: -\d{1,6})?: (?!.{0,800}\[E\]$)/ },
    { role: 'totals', pattern: /^[\d:]{5,8} \+(?<passed>\d{1,6})(?: ~\d{1,6})?: All tests passed!/ },
  ],
  recipes: [{ does: 'alone', program: { pattern: /^(?:dart|flutter) test/ }, args: '[{path}] --plain-name {name}' }],
};

export const dartCompiler: Tool = {
  name: 'Dart',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^\s{0,9}(?:ERROR: )?PATH.{dart}:(?<line>\d+):\d+: Error: (?<message>.+)/),
    },
    { role: 'diagnostic', pattern: withPath(/^ {0,4}error - PATH.{dart}:(?<line>\d+):\d+ - (?<message>.+)/) },
    {
      role: 'diagnostic',
      pattern: withPath(/^ {0,4}error [•-] (?<message>.{1,1000}) [•-] PATH.{dart}:(?<line>\d+):\d+ [•-] /),
    },
  ],
};

/** By default the analyser fails on warnings too, and Flutter's even on hints. */
export const dartAnalyze: Tool = {
  name: 'dart analyze',
  checks: 'lint',
  patterns: [
    {
      role: 'warning',
      pattern: withPath(/^ {0,4}(?:warning|info) - PATH.{dart,yaml}:(?<line>\d+):\d+ - (?<message>.+)/),
    },
    {
      role: 'warning',
      pattern: withPath(
        /^ {0,4}(?:warning|info) [•-] (?<message>.{1,1000}) [•-] PATH.{dart,yaml}:(?<line>\d+):\d+ [•-] /,
      ),
    },
  ],
};

export const dartFormat: Tool = {
  name: 'dart format',
  checks: 'lint',
  patterns: [{ role: 'diagnostic', pattern: withPath(/^(?:Changed|Formatted) PATH.{dart}$/) }],
};
