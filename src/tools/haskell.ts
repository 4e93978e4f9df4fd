import { type Tool, withPath } from './tool.js';

export const ghc: Tool = {
  name: 'GHC',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(
        /^\s{0,4}(?:[\w-]{1,60} {0,30}> )?PATH.{hs,lhs,hsc}:\(?(?<line>\d+)[:,][\d(),-]{1,30}: error:(?: \[[^\]]{1,80}\]){0,2}$/,
      ),
      messageBelow: true,
    },
    {
      role: 'diagnostic',
      pattern: withPath(/^\s{0,4}PATH.{hs,lhs,hsc}:(?<line>\d+):[\d-]{1,12}: error: (?<message>.+)/),
    },
  ],
};

export const tasty: Tool = {
  name: 'tasty',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {2,20}(?<name>\S.{0,300}): {1,200}FAIL(?: \([\d.]{1,9}s\))?$/ },
    {
      role: 'heading',
      pattern: /^ {2,20}\S.{0,300}(?:: OK|: {0,200} {2}OK)(?: \([\d.]{1,9}s\))?$|^\d{1,6} out of \d{1,6} tests failed/,
    },
    { role: 'totals', pattern: /^(?<failed>\d{1,6}) out of \d{1,6} tests failed \(/ },
  ],
};
