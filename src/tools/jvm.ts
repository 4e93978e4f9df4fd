import { groupBy } from '../base/collections.js';
import { fix, options, type Program, programNamed } from './recipe.js';
import { isFailure, withoutRetried } from './retries.js';
import { type Tool, type ToolLine, withPath } from './tool.js';

const MAVEN: Program = {
  pattern: /^mvn[wd]?/,
  start: 'mvn',
  keeps: options({ valued: '-f|--file|-P', bare: String.raw`-P[\w,!-]+` }),
};
/** A failure of a class's own set-up is reported under one of these, though no test has that name. */
const NO_TEST =
  '(?:initializationError|executionError|classMethod|(?:setUp|setup|tearDown|before|after)(?:[A-Z]\\w*)?|init(?:All)?)';
const CLASS_SET_UP = [
  new RegExp(String.raw`^${NO_TEST}\((?<suite>[\w.$]+)\)$`),
  new RegExp(String.raw`^(?<suite>[\w.$]+)(?:\.| > )${NO_TEST}$`),
];
const MAVEN_NAMES = [
  /^(?<method>\w+)\((?<suite>(?:\w+\.)*[A-Z][\w$]*)\)$/,
  /^(?<suite>(?:\w+\.)*[A-Z][\w$]*)\.(?<method>\w+)(?:[({[ ]|$)/,
];
const FAILED_MODULE = /^\[ERROR\] +mvn <\w+> -rf :(?<module>[\w.-]{1,100})$/;
/** The modules that it depends on are built too, and have no such test. */
const ANY_MODULE = '-Dsurefire.failIfNoSpecifiedTests=false';
const IN_MODULE = `[-pl :{module} -am ${ANY_MODULE}]`;

const GRADLE: Program = {
  pattern: /^gradlew?/,
  start: './gradlew',
  keeps: options({ valued: '-p|--project-dir' }),
};
const GRADLE_METHOD = /^(?<suite>[\w.$]+) > (?<method>\w+(?=$|\()|[\w ,'-]+(?=\(\)$))/;
const FAILED_TASK = /^(?:> Task |Execution failed for task ')(?<task>:[\w:.-]{0,200}[Tt]est\w{0,40})(?: FAILED|')/;

export const maven: Tool = {
  name: 'Maven',
  checks: 'test',
  patterns: [
    {
      role: 'totals',
      pattern:
        /^(?:\[\w{4,7}\] )?Tests run: (?<passed>\d+), Failures: (?<failed>\d+), Errors: (?<errors>\d+), Skipped: \d+(?:, Flakes: \d+)?$/,
    },
    {
      role: 'failure',
      pattern:
        /^(?:\[ERROR\] )?(?!.{0,8}Tests run:)(?<name>\S.{0,500}?) +(?:-- )?Time elapsed: .{1,20}<<< (?:FAILURE|ERROR)!/,
    },
    {
      role: 'heading',
      pattern:
        /^\[\w{4,7}\] (?:Running |Results:|Flakes:|Failures: ?$|Errors: ?$|Tests run:|BUILD )|^Results ?:|^Running [\w.]+$/,
    },
    { role: 'flaky', pattern: /^\[WARNING\] (?<name>[\w.$]{1,500})(?:\(.{0,200}\))?$/, under: /Flakes:/ },
    {
      role: 'mention',
      pattern: /^\[ERROR\] {3}(?<name>\w{1,200}\.\w{1,200})(?:[:>-]\S{1,300})? (?:» )?(?<message>.*)/,
      under: /(?:Failures|Errors): ?$/,
    },
  ],
  recipes: [
    {
      does: 'alone',
      program: MAVEN,
      name: MAVEN_NAMES,
      when: /Failed to execute goal \S{0,80}maven-failsafe-plugin/,
      below: FAILED_MODULE,
      args: `verify -Dit.test={suite}#{method} -Dtest=none ${ANY_MODULE} [-pl :{module} -am -Dfailsafe.failIfNoSpecifiedTests=false]`,
    },
    {
      does: 'alone',
      program: MAVEN,
      name: CLASS_SET_UP,
      below: FAILED_MODULE,
      args: `test -Dtest={suite} ${IN_MODULE}`,
    },
    // JUnit 4 adds each row's name to the method's.
    {
      does: 'alone',
      program: MAVEN,
      name: [/^(?<method>\w+)\[.*\]\((?<suite>[\w.$]+)\)$/, /^(?<suite>[\w.$]+)\.(?<method>\w+)\[/],
      below: FAILED_MODULE,
      args: `test -Dtest={suite}#{method}* ${IN_MODULE}`,
    },
    {
      does: 'alone',
      program: MAVEN,
      name: MAVEN_NAMES,
      below: FAILED_MODULE,
      args: `test -Dtest={suite}#{method} ${IN_MODULE}`,
    },
    {
      does: 'alone',
      program: MAVEN,
      name: [/^(?<suite>(?:\w+\.)+[A-Z][\w$]*)$/],
      below: FAILED_MODULE,
      args: `test -Dtest={suite} ${IN_MODULE}`,
    },
    {
      does: 'alone',
      program: MAVEN,
      name: [/^(?<method>\w+)(?:[({[]|$)/],
      below: FAILED_MODULE,
      args: `test -Dtest=*#{method} ${IN_MODULE}`,
    },
  ],
  fixes: [{ does: 'fix', program: MAVEN, when: /Run 'mvn spotless:apply' to fix/, args: 'spotless:apply' }],
};

export const gradle: Tool = {
  name: 'Gradle',
  checks: 'test',
  afterRetries: afterGradle,
  patterns: [
    { role: 'failure', pattern: /^(?<name>[^\s>].{0,300} > .{1,500}) FAILED$/ },
    { role: 'pass', pattern: /^(?<name>[^\s>].{0,300} > .{1,500}) PASSED$/ },
    {
      role: 'heading',
      pattern:
        /^> Task :|^\d+ tests? completed, |^FAILURE: Build|^BUILD SUCCESSFUL|> .{1,500} (?:SKIPPED|STARTED|STANDARD_\w+)$/,
    },
    { role: 'totals', pattern: /^\d+ tests? completed, (?<failed>\d+) failed/ },
  ],
  recipes: [
    { does: 'alone', program: GRADLE, name: CLASS_SET_UP, below: FAILED_TASK, args: '{task} --tests *{suite}' },
    {
      does: 'alone',
      program: GRADLE,
      name: [GRADLE_METHOD],
      below: FAILED_TASK,
      args: '{task} --tests *{suite}.{method}',
    },
    { does: 'alone', program: GRADLE, name: [GRADLE_METHOD], args: 'test --tests *{suite}.{method}' },
    // A display name, or a nested class's test, cannot be selected by what Gradle prints of it.
    {
      does: 'alone',
      program: GRADLE,
      name: [/^(?<suite>[\w.$]+)(?:\[\w+\])? > /],
      below: FAILED_TASK,
      args: '{task} --tests *{suite}*',
    },
  ],
  fixes: [
    {
      does: 'fix',
      program: GRADLE,
      below: /Run '\S{0,40}gradlew(?:\.bat)? (?<task>[\w:-]{0,200}spotlessApply)' to fix/,
      args: '{task}',
    },
    {
      does: 'fix',
      program: GRADLE,
      when: /^Execution failed for task '\S{0,200}ktlint\w{0,60}Check'/,
      args: 'ktlintFormat',
    },
  ],
};

/** Ant's task, and the console launcher of JUnit 5. */
export const junitConsole: Tool = {
  name: 'JUnit',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^Testcase: (?<name>\S{1,300}\([\w.$]{1,300}\)):\s+(?:FAILED|Caused an ERROR)/ },
    { role: 'failure', pattern: /^ {0,2}JUnit (?:Jupiter|Vintage):(?<name>\S.{0,500})/ },
    { role: 'heading', pattern: /^Test(?:suite|case): |^Test run finished after / },
    { role: 'totals', pattern: /^\[ +(?<failed>\d+) tests failed +\]$/ },
  ],
};

/** ScalaTest and MUnit, as sbt prints them. */
export const sbtTest: Tool = {
  name: 'sbt test',
  checks: 'test',
  patterns: [
    { role: 'failure', pattern: /^(?:\[info\] )? {0,12}- (?<name>.{1,500}) \*\*\* FAILED \*\*\*/ },
    { role: 'failure', pattern: /^==> X (?<name>\S.{0,500}?) {1,3}[\d.]{1,9}s (?<message>.+)/ },
    { role: 'heading', pattern: /^\[info\] (?:- |\w{1,200}:$|Run completed in )|^\[error\] Failed(?: tests)?:/ },
    { role: 'totals', pattern: /^\[info\] Tests: succeeded (?<passed>\d{1,7}), failed (?<failed>\d{1,7})/ },
  ],
  recipes: [
    {
      does: 'alone',
      program: programNamed('sbt'),
      when: /\*\*\* FAILED \*\*\*/,
      name: [/^[\w ,.'-]+$/],
      args: `'testOnly * -- -z "{name}"'`,
    },
  ],
  fixes: [fix(/^\[error\] .{0,60}scalafmt: \d{1,6} files must be formatted/, 'sbt', 'scalafmtAll')],
};

/** As javac, kotlinc and scalac print it, bare or through a build tool. */
export const javac: Tool = {
  name: 'javac',
  checks: 'compile',
  patterns: [
    { role: 'diagnostic', pattern: withPath(/^\s{0,9}PATH.{java}:(?<line>\d+): error: (?<message>.+)/) },
    {
      role: 'diagnostic',
      pattern: withPath(/^\[ERROR\] PATH.{java}:\[(?<line>\d+),\d+\] (?!\(\w+\) \w+:)(?<message>.+)/),
    },
    { role: 'diagnostic', pattern: withPath(/^\[error\] -- (?<message>.{0,60}Error): PATH.{scala}:(?<line>\d+)/) },
    {
      role: 'diagnostic',
      pattern: withPath(/^\s{0,9}(?:ERROR: ?)?PATH.{xml}:(?<line>\d+)[:\d-]{0,20}: AAPT: error: (?<message>.+)/),
    },
    {
      role: 'diagnostic',
      pattern: withPath(
        /^(?:e:|\[error\]) (?:file:\/\/)?PATH.{kt,kts,scala}: ?\(?(?<line>\d+)(?:[:,] ?\d+)?\)?:? (?<message>.+)/,
      ),
    },
  ],
};

export const androidLint: Tool = {
  name: 'Android Lint',
  checks: 'lint',
  patterns: [
    {
      role: 'diagnostic',
      pattern: withPath(
        /^\s{0,4}PATH.{kt,java,xml,gradle,kts}:(?<line>\d+): Error: (?<message>.{1,1000} \[\w{1,80}(?: from .{1,80})?\])$/,
      ),
    },
  ],
};

/** Maven's and Gradle's own last word, for when no compiler or test said more. */
export const buildTool: Tool = {
  name: 'Maven or Gradle',
  checks: null,
  patterns: [
    {
      role: 'verdict',
      pattern: /^\[ERROR\] (?<message>Failed to execute goal (?!.{0,400}(?:Compilation failure|test failures)).+)/,
    },
    { role: 'heading', pattern: /^\* (?:What went wrong|Try):/ },
    {
      role: 'verdict',
      pattern:
        /^ {0,12}> (?!Task |There were failing|Compilation (?:failed|error)|A failure occurred|Process '|Failed to apply plugin|A problem occurred|Could not create task|A build operation failed|Failed to notify)(?<message>.+)/,
      under: /wrong/,
    },
  ],
};

/**
 * In Gradle, a failure and then a pass of one name is a retry, or else two tests of the same name. It is taken for a
 * retry only within one task, and only if that task retried some other test too, or did not fail.
 */
function afterGradle(own: readonly ToolLine[]): readonly ToolLine[] {
  let task = '';
  const succeeded = own.some((line) => line.text.startsWith('BUILD SUCCESSFUL'));
  const byTask = groupBy(own, (line) => {
    task = /^> Task (\S{1,300})/.exec(line.text)?.[1] ?? task;
    return task;
  });
  return [...byTask.values()].flatMap((inTask) => {
    const failures = inTask.filter(isFailure);
    const names = new Set(failures.map(({ name }) => name));
    if (names.size === 0 || (names.size === failures.length && !succeeded)) return inTask;
    const settled = withoutRetried(inTask);
    const failed = new Set(settled.filter(isFailure).map(({ name }) => name)).size;
    // Its totals count every try.
    const lastTotals = settled.findLast(({ rule }) => rule.role === 'totals');
    return settled.map((line) =>
      line.rule.role === 'totals' && failed < failures.length
        ? { ...line, totals: { failed: line === lastTotals ? failed : 0, passed: Number(failed === 0) } }
        : line,
    );
  });
}
