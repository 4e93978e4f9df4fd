import { type Tool, withPath } from './tool.js';

export const erlc: Tool = {
  name: 'erlc',
  checks: 'compile',
  patterns: [
    { role: 'diagnostic', pattern: withPath(/^PATH.{erl,hrl}:(?<line>\d+)(?::\d+)?: (?!Warning)(?<message>.+)/) },
  ],
};

export const eunit: Tool = {
  name: 'EUnit',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern: /^ {0,12}(?<name>\S.{0,300}?)(?: \(module '\w{1,100}'\))?\.\.\.\*(?:failed|timed out)\*$/,
    },
    { role: 'heading', pattern: /^={55}$|\.\.\.(?:\[[\d.]{1,9} s\] )?ok$/ },
    {
      role: 'totals',
      pattern: /^ {2}Failed: (?<failed>\d{1,6})\. {2}Skipped: \d{1,6}\. {2}Passed: (?<passed>\d{1,6})\./,
    },
  ],
};

export const commonTest: Tool = {
  name: 'Common Test',
  checks: 'test',
  patterns: [
    {
      role: 'failure',
      pattern:
        /^(?:\d{1,3}> )?(?<name>\w{1,100}:\w{1,200}) (?:failed on line \d{1,7}|at (?<path>\S{1,200}\.erl):(?<line>\d{1,7}) failed)$/,
    },
    { role: 'failure', pattern: /^%%% (?<name>\w{1,100} ==> \S{1,300}): FAILED$/ },
    { role: 'heading', pattern: /^(?:- ){30}|^Testing \S{1,300}: / },
  ],
};
