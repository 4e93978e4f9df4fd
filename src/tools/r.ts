import type { Tool } from './tool.js';

export const testthat: Tool = {
  name: 'testthat',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern:
        /^ {0,4}(?:(?:──|--) )?(?:\d{1,4}\. )?(?:Failure|Error) \('?(?<path>[^:']{1,200}\.[Rr]):(?<line>\d{1,7})(?::\d{1,5})?'?\): (?<name>.{1,500}?)(?: [─-]{1,200})?$/,
    },
    { role: 'heading', pattern: /^ {0,4}(?:\[ FAIL \d|══ |─{40})/ },
  ],
};

export const rCheck: Tool = {
  name: 'R CMD check',
  checks: null,
  patterns: [
    { role: 'verdict', pattern: /^[*❯] (?<message>checking .{1,200} \.\.\. (?:\[.{1,20}\] )?(?:ERROR|WARNING))$/ },
  ],
};
