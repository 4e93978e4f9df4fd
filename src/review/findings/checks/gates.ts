import { groupBy, surplus } from '../../../base/collections.js';
import { indentOf, type Line, type Sign } from '../../../diff/source/code-lines.js';
import { programsFor } from '../../../shell/programs/index.js';
import { fileName } from '../../../text/paths.js';
import { anyOf, type Detector, type Finding, findingAt, named, perFile } from '../detector.js';
import type { Edit } from '../edit.js';
import { captured } from '../edit.js';
import { above, below, runOf } from '../surroundings.js';
import type { WholeChange } from '../whole-change.js';

const CHECKERS = programsFor(['test', 'types', 'lint'], { withVerbs: true });
const CHECKING_ACTIONS = 'golangci-lint|codeql-action/analyze|dependency-review-action|cypress-io/github-action';
/** A command or an action that can fail a build. */
const CHECK = anyOf(
  /\b((?:npm|pnpm|yarn|bun|deno|composer|make|just|task|rake|rails|mix|go|cargo|dotnet|artisan|manage\.py|gradlew?|mvnw?)(?: run| exec| -\S{1,30}){0,3} (?:test|lint|check|typecheck|type-check|verify|vet|clippy|audit|spec|coverage)(?::[\w:-]{1,30})?)\b/,
  new RegExp(String.raw`(?<![\w.-])(${CHECKERS}|${CHECKING_ACTIONS})(?![\w.:=]|-(?!action))`),
);
const MAY_FAIL = /^(?:- )?(?:continue-on-error|allow_failure|continueOnError): true/;
const NEVER_RUNS = /^(?:- )?if: (?:\$\{\{ ?)?false\b/;
const HIDES_FAILURE =
  /\|\| (?:true|exit 0|:)(?:$|[\s"',;)])|--exit-zero|-DskipTests|-Dmaven\.test\.skip|testFailureIgnore|--issues-exit-code[= ]0/;
/** Steps that report on a build, and whose failure says nothing about the code. */
const REPORTS =
  /upload|download|codecov|coveralls|comment|notif|slack|cache|artifact|label|publish|clean|report|docker|deploy|delete|prune/i;
const CHECKING_JOB =
  /^[\w-]{0,30}(?:test|lint|check|e2e|integration|coverage|audit|security|analy[sz]e|scan)[\w-]{0,30}:$/;
const CHECKING_WORKFLOW = /test|lint|check|codeql|\bci\b/i;
const PULL_REQUEST_TRIGGER = /^(?:on: .{0,60}|- )?\bpull_request(?:_target)?(?:[:,\]]|$)/;

const GATE_FILE =
  /(?:^|\/)(?:\.?(?:jest|vitest|vite|karma|eslint|nyc|c8|tap|codecov|coverage|phpstan|psalm|biome|golangci|rubocop|simplecov|mypy|ruff|tsconfig|spec_helper|test_helper)[^/]*|Makefile|[^/]+\.(?:toml|cfg|ini|gradle|kts|props|csproj)|package\.json|pom\.xml)$/;
/** A number that a build must reach. */
const MINIMUM = anyOf(
  /\b((?:cov-)?fail[_-]under(?:-lines)?|minimum_coverage|min[_-]coverage|coverage[_-]threshold|COVERAGE_THRESHOLD|minimum|Threshold)\b["'>]?[ :=(]{0,4}["']?(\d[\d.]{0,6})/,
  /(?:^["']?|--|[{,] ?["']?)(branches|functions|lines|statements|target|level)["']?[:= ] ?["']?(\d[\d.]{0,6})/,
);
const MAXIMUM = /(max-warnings)[= ](\d{1,6})/;
const STRICTNESS =
  /\b(strict|strictNullChecks|noImplicitAny|noUncheckedIndexedAccess|TreatWarningsAsErrors|warningsAsErrors|allWarningsAsErrors|disallow_untyped_defs|check-coverage|fail_ci_if_error|failOnWarning|failOnViolation)["']?(?: ?[:=] ?|>)["']?([tT]rue|[fF]alse)/;
const LINT_RULE = /^["']?([@\w/-]{3,80})["']?: \[?["'](error|warn|off)["']/;
const DENIES_WARNINGS =
  /(-D ?warnings|-Werror|--max-warnings[= ]0|--(?:cov-)?fail-under|fail_under|--check-coverage)\b/;

const RANKS: Record<string, number> = { true: 1, false: 0, error: 2, warn: 1, off: 0 };

/** The settings that a file has on both sides, with a value that asks for less than before. */
function eased(edit: Edit, pattern: RegExp, direction: 1 | -1): Finding[] {
  const settings = (sign: Sign) =>
    edit.matching(sign, pattern).map((line) => {
      const [name = '', value = ''] = pattern.exec(line.text)?.slice(1).filter(Boolean) ?? [];
      return { line, name, value, rank: RANKS[value.toLowerCase()] ?? Number(value) };
    });
  const before = groupBy(settings('-'), ({ name }) => name);
  return settings('+').flatMap(({ line, name, value, rank }) => {
    const old = before.get(name)?.shift();
    if (!old || !(direction * (old.rank - rank) > 0)) return [];
    const verb = Number.isNaN(Number(value)) ? 'turns' : direction > 0 ? 'lowers' : 'raises';
    return [findingAt(line, `${verb} ${named(name)} from ${old.value} to ${value}`)];
  });
}

const gateFiles = (change: WholeChange): Edit[] =>
  change.edits.filter(
    ({ area, path, file }) =>
      file.status === 'modified' && area !== 'generated' && (area === 'workflow' || GATE_FILE.test(path)),
  );

function loweredGates(change: WholeChange): Finding[] {
  const files = gateFiles(change);
  const flags = (sign: Sign) =>
    (sign === '+'
      ? change.edits.filter(({ area, path }) => area === 'workflow' || GATE_FILE.test(path))
      : files
    ).flatMap((edit) => edit.named(sign, DENIES_WARNINGS));
  const lowered = files.flatMap((edit) => [
    ...[MINIMUM, STRICTNESS, LINT_RULE].flatMap((pattern) => eased(edit, pattern, 1)),
    ...eased(edit, MAXIMUM, -1),
  ]);
  return lowered.length > 0 || flags('+').length > 0
    ? lowered
    : perFile(flags('-'), (names) => `removes the gate ${names}`);
}

/** The lines of the workflow step that a line is in, as far as the hunk shows them. */
function stepAround(line: Line): Line[] {
  const upTo = (lines: Line[], extra: number): Line[] => {
    const start = lines.findIndex(({ text }) => text.startsWith('- '));
    return lines.slice(0, start < 0 ? 8 : start + extra);
  };
  return [...(line.text.startsWith('- ') ? [] : upTo(above(line), 1)), ...upTo(below(line), 0)];
}

function toleratedFailures(change: WholeChange): Finding[] {
  const net = (pattern: RegExp): Line[] =>
    gateFiles(change).flatMap((edit) =>
      surplus(edit.matching('+', pattern), edit.matching('-', pattern), () => pattern),
    );
  const onAStep = (line: Line, say: (what: string) => string): Finding[] => {
    const step = stepAround(line);
    const command = step.map(({ text }) => captured(CHECK, text)).find(Boolean);
    const isNewStep = step.length > 0 && step.every(({ sign }) => sign === '+');
    if (isNewStep || (!command && step.some(({ text }) => REPORTS.test(text)))) return [];
    return [findingAt(line, say(command ? named(command) : 'a CI step or job'))];
  };
  return [
    ...net(MAY_FAIL).flatMap((line) => onAStep(line, (what) => `lets ${what} fail without failing the build`)),
    ...net(NEVER_RUNS).flatMap((line) => onAStep(line, (what) => `switches ${what} off`)),
    ...net(HIDES_FAILURE).flatMap((line) => {
      const [upToIt = ''] = line.text.split('||', 1);
      const command = captured(CHECK, upToIt.split(/&&|;/).at(-1) ?? '');
      const ranBefore = command && runOf(line)['-'].some(({ text }) => text.includes(command));
      return ranBefore ? [findingAt(line, `lets ${named(command)} fail without failing the build`)] : [];
    }),
  ];
}

function removedChecks(change: WholeChange): Finding[] {
  const commands = (sign: Sign) =>
    change
      .named(sign, CHECK, 'workflow')
      .filter(({ line }) => !/^(?:- )?(?:name|key|id|path|needs|if):|\binstall\b|^[\w-]{1,40}:$/.test(line.text));
  // A change that adds any check, or calls another workflow, is taken to replace what it removes.
  if (commands('+').length > 0 || change.matching('+', /uses: \S{0,100}\.github\//, 'workflow').length > 0) return [];
  const gone = commands('-').filter(
    ({ line }) =>
      !runOf(line)['+'].some(({ text }) => /^(?:- )?(?:run|uses):/.test(text)) &&
      runOf(line)['+'].length < runOf(line)['-'].length,
  );
  const jobs = change.matching('-', CHECKING_JOB, 'workflow').filter(
    (line) =>
      indentOf(line) === 2 &&
      below(line)
        .slice(0, 6)
        .some(({ sign, text }) => sign === '-' && text.includes('runs-on:')),
  );
  const lostJobs = change.matching('+', /^runs-on:/, 'workflow').length > 0 ? [] : jobs;
  const untriggered = change
    .in('workflow')
    .filter(
      (edit) =>
        edit.file.status === 'modified' &&
        CHECKING_WORKFLOW.test(fileName(edit.path)) &&
        edit.matching('+', PULL_REQUEST_TRIGGER).length === 0,
    )
    .flatMap((edit) =>
      edit
        .matching('-', PULL_REQUEST_TRIGGER)
        .filter(({ text }) => !text.includes('_target'))
        .slice(0, 1),
    );
  return [
    ...perFile(
      lostJobs.map((line) => ({ line, name: line.text.slice(0, -1) })),
      (names, count) => `removes the ${count > 1 ? 'jobs' : 'job'} ${names} from CI`,
    ),
    ...perFile(gone, (names) => `removes ${names} from CI`),
    ...untriggered.map((line) => findingAt(line, 'stops a workflow from running on pull requests')),
  ];
}

const topic = 'weaker_checks';

export const GATES: Detector[] = [
  { code: 'lowered_gate', topic, floor: 'medium', find: loweredGates },
  { code: 'tolerated_failure', topic, floor: 'medium', find: toleratedFailures },
  { code: 'removed_check', topic, floor: 'medium', find: removedChecks },
];
