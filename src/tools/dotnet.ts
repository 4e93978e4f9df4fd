import { fix, options, programNamed } from './recipe.js';
import { type Tool, withPath } from './tool.js';

export const dotnetTest: Tool = {
  name: 'dotnet test',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {0,4}(?:Failed|X) (?<name>\S.{0,500}) \[(?:< )?\d[\d .a-z]{1,12}\]$/ },
    { role: 'failure', pattern: /^(?:\[xUnit\.net [\d:.]{1,20}\])? {0,9}(?<name>\w{1,200}\.\S.{0,500}) \[FAIL\]$/ },
    { role: 'heading', pattern: /^ {0,4}(?:Passed|Skipped) \S|^(?:Failed|Passed)! |^Test Run |^ {0,4}Finished: / },
    { role: 'totals', pattern: /^(?:Failed|Passed)! +- Failed: +(?<failed>\d+), Passed: +(?<passed>\d+)/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: programNamed('dotnet test', {
        keeps: options({
          valued: '-c|--configuration|-f|--framework',
          bare: String.raw`[\w./-]+\.(?:slnx?|[cf]sproj)`,
        }),
      }),
      name: [/^(?<method>[\w.+]+)(?:\(|$)/],
      args: '--filter FullyQualifiedName~{method}',
    },
  ],
};

export const msbuild: Tool = {
  name: 'dotnet build',
  checks: 'compile',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(
        /^\s{0,9}(?:\d+>)?PATH\((?<line>\d+)(?:,\d+){0,3}\): (?:fatal )?error (?<message>[A-Z]{1,9}\d{3,5}: .+?)(?: \[\S{1,300}proj.{0,80}\])?$/,
      ),
    },
  ],
  fixes: [fix(/\berror NU1004\b/, 'dotnet', 'restore --force-evaluate')],
};

export const dotnetFormat: Tool = {
  name: 'dotnet format',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(
        /^\s{0,9}PATH\((?<line>\d+),\d+\): error (?<message>(?:WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET): .+?)(?: \[\S{1,300}proj\])?$/,
      ),
    },
  ],
};

/** A feed that does not answer, NU1301, is left to the symptoms, since that may be an outage. */
export const nuget: Tool = {
  name: 'NuGet',
  checks: 'dependency',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(/^\s{0,9}PATH.{[a-z]+proj} : error (?<message>NU1[0126]\d\d: \S.+?)(?: {1,2}\[\S{1,300}\])?$/),
    },
  ],
};
