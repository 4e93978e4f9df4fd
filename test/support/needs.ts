import { spawnSync } from 'node:child_process';

/** What some tests need beside Node, each with a command that succeeds where it is there. A test names its needs as tags. */
const NEEDS = {
  shared: 'test -d ../shared',
  terminal: 'script --version',
  python: 'python3 -V',
  pytest: 'python3 -c "import pytest"',
  go: 'go version',
  ruby: 'ruby -rminitest -e 1',
};

const askedToSkip = (process.env.TRIAGE_SKIP ?? '').split(/[\s,]+/);

export const tagsOfNeeds = () =>
  Object.entries(NEEDS).map(([name, probe]) => ({
    name,
    skip: askedToSkip.includes(name) || spawnSync('sh', ['-c', probe]).status !== 0,
  }));

/** A reporter that fails the run for any skipped test, however it came to be skipped, unless its need was named. */
export const failOnUnaskedSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const { fullName, tags, module } of skipped) {
      if (tags.some((tag) => askedToSkip.includes(tag))) continue;
      const remedy = tags.length > 0 ? ` It needs ${tags}: provide that, or name it in TRIAGE_SKIP.` : '';
      console.error(`Skipped in CI: ${module.relativeModuleId} > ${fullName}.${remedy}`);
      process.exitCode = 1;
    }
  },
};
