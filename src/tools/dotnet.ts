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

const TOOK = String.raw`\((?:\d{1,3}(?:ms|[dhms]) ?){1,5}\)`;

/** It gets no command, since each test framework on it has its own option for choosing a test. */
export const testingPlatform: Tool = {
  name: 'Microsoft Testing Platform',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: new RegExp(String.raw`^failed (?:\(canceled\) )?(?<name>\S.{0,500}) ${TOOK}$`) },
    { role: 'heading', pattern: new RegExp(String.raw`^(?:passed|skipped) \S.{0,500} ${TOOK}$`) },
    { role: 'heading', pattern: /^Test run summary: |\.(?:dll|exe) \(net[^)]{1,40}\) (?:failed|passed)\b/ },
    { role: 'totals', pattern: /^ {2}failed: (?<failed>\d+)$/, under: /^Test run summary: / },
    { role: 'totals', pattern: /^ {2}succeeded: (?<passed>\d+)$/, under: /^Test run summary: / },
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
