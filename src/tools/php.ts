import { fix, options } from './recipe.js';
import { type Tool, withFixes } from './tool.js';

export const phpunit: Tool = {
  name: 'PHPUnit',
  checks: 'test',
  patterns: [
    { role: 'heading', pattern: /^There (?:was|were) \d+ [\w ]{1,40}:$|^(?:FAILURES|ERRORS)!$|^\d+ tests? triggered / },
    { role: 'failure', pattern: /^\d{1,4}\) (?<name>.{1,500})/, under: /\d (?:failure|error)/ },
    {
      role: 'totals',
      pattern: /^Tests: (?<passed>\d+), Assertions: \d+(?:, Errors: (?<errors>\d+))?(?:, Failures: (?<failed>\d+))?/,
    },
    { role: 'totals', pattern: /^OK \((?<passed>\d+) tests?, / },
  ],
  recipes: [
    {
      does: 'alone',
      program: {
        pattern: /^(?:simple-)?phpunit/,
        start: 'vendor/bin/phpunit',
        keeps: options({ valued: '-c|--configuration|--bootstrap' }),
      },
      name: [/(?<test>\w+::\w+)/],
      args: String.raw`--filter /{pattern}\b/`,
    },
  ],
};

/** Laravel's `artisan test` prints this too. */
export const pest: Tool = {
  name: 'Pest',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^ {2,3}FAILED {2}(?<name>\S{1,300} > .{1,300}?)(?: {2,200}\w{1,100})?$/ },
    { role: 'heading', pattern: /^ {2}Tests: {4}\d|^ {2}─{40}/ },
    { role: 'totals', pattern: /^ {2}Tests: {4}(?<failed>\d{1,6}) failed/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: { pattern: /^(?:pest|artisan test)/, start: 'vendor/bin/pest' },
      name: [/ > (?<test>.+?)(?: with .*)?$/],
      levels: [' ', '.?'],
      args: '--filter {pattern}',
    },
  ],
};

export const phpstan: Tool = {
  name: 'PHPStan',
  checks: 'lint',
  patterns: [
    { role: 'heading', pattern: /^ {2}Line {3}\S|^ \[(?:ERROR|OK)\] / },
    { role: 'file', pattern: /^ {2}Line {3}(?<path>\S{1,300}\.php)/ },
    { role: 'diagnostic', pattern: /^ {2}:?(?<line>\d{1,6}) {2,7}(?<message>[A-Z].+)/, under: /Line/ },
  ],
};

export const phpPackages = withFixes('Composer', [
  fix(/^\W{0,4}The lock file is not up to date with the latest changes in composer\.json/, 'composer', 'update --lock'),
]);
