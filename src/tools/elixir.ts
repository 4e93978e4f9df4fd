import { programNamed } from './recipe.js';
import { type Tool, withPath } from './tool.js';

export const exUnit: Tool = {
  name: 'ExUnit',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {0,2}\d{1,4}\) (?:doc)?test (?<name>.{1,500} \([\w.]{1,200}\))$/ },
    { role: 'heading', pattern: /^Finished in [\d.]+ seconds|^\.{3,200}$/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: programNamed('mix test'),
      below: /^ {4,6}(?<place>\w[\w./-]{0,300}_test\.exs:\d{1,7})$/,
      args: '{place}',
    },
  ],
};

export const elixirc: Tool = {
  name: 'elixirc',
  checks: 'compile',
  patterns: [
    { role: 'diagnostic', pattern: /^ {0,6}error: (?<message>.+)/, isCommonForm: true },
    { role: 'place', pattern: withPath(/^ {0,9}└─ PATH.{ex,exs,heex}:(?<line>\d+)/), within: 8 },
    {
      role: 'diagnostic',
      pattern: withPath(
        /^\*\* \(\w{0,20}(?:Compile|Syntax|TokenMissing)Error\) PATH.{ex,exs}:(?<line>\d+)(?::\d+)?: (?<message>.+)/,
      ),
    },
  ],
};
