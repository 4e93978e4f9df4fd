import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { renderComment } from '../../src/render/comment.js';
import { actionsLog, LOGS, startGitHub, triaged } from '../support/builders.js';
import { gitIn } from '../support/git.js';
import { cli } from '../support/in-process.js';
import { folderWith, runProgram } from '../support/processes.js';

/** Each case breaks a real checkout, records what real tools print, takes what is offered, and runs the step again. */

const ENV = { HOME: process.env.HOME, npm_config_offline: 'true', npm_config_update_notifier: 'false', NO_COLOR: '1' };

function checkoutOf(files) {
  const cwd = folderWith({ '.gitignore': 'node_modules\n', ...files });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const git = gitIn(cwd);
  for (const args of [
    ['init', '-q', '-b', 'topic'],
    ['add', '-A'],
    ['commit', '-qm', 'A change'],
  ])
    git(...args);
  const run = (script) => runProgram('bash', ['-e'], { cwd, env: ENV, input: `exec 2>&1\n${script}\n` });
  return {
    cwd,
    git,
    run,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    /** Runs the steps as a runner would, and leaves the checkout as its author has it. */
    async logOf(...steps) {
      const ran = [];
      for (const step of steps) {
        const { code, stdout } = await run(step);
        ran.push({
          run: step,
          output: stdout.replaceAll(cwd, '/home/runner/work/shop/shop').replace(/\n$/, ''),
          exit: code || undefined,
        });
      }
      expect(ran.at(-1).exit, ran.at(-1).output).toBeDefined();
      git('reset', '-q', '--hard');
      git('clean', '-qfd');
      return actionsLog(...ran);
    },
  };
}

const blocksIn = (comment) => [...comment.matchAll(/^(`{3,})sh\n([\s\S]*?)\n\1$/gm)].map(([, , text]) => text);
const ROUTES = ['GET /cart', 'PATCH', '```', '$(touch made) `touch made` \\', '</details> @someone', '\ttabbed  '];
const GENERATED = {
  'routes.json': JSON.stringify(ROUTES),
  'generate.cjs': "require('fs').writeFileSync('api.md', ['# API', ...require('./routes.json'), ''].join('\\n'));\n",
  'api.md': '# API\nGET /cart\n',
};
const STEPS = ['node generate.cjs', 'git diff --exit-code'];
const UP_TO_DATE = ['# API', ...ROUTES, ''].join('\n');

test.each([
  ['the generator', 0],
  ['the patch', 1],
])('pasting %s from the comment brings a generated file up to date, and runs nothing in it', async (_, block) => {
  const { cwd, logOf, run, read } = checkoutOf(GENERATED);
  const result = await triaged({ logs: [await logOf(...STEPS)] });
  expect(result.causes).toMatchObject([{ nextStep: { does: 'fix' }, patch: { files: ['api.md'], complete: true } }]);
  expect(await run(blocksIn(renderComment(result))[block])).toMatchObject({ code: 0 });
  expect([read('api.md'), existsSync(join(cwd, 'made'))]).toEqual([UP_TO_DATE, false]);
});

test.each([
  ['npx prettier --single-quote --check src', { 'src/cart.js': 'export const name   = "cart"\n' }],
  ['npx biome ci src', { 'src/cart.js': 'export const name   = "cart"\n', 'biome.json': '{}' }],
])('after `%s` fails, pasting the offered command makes it pass', async (step, files) => {
  const { logOf, run } = checkoutOf(files);
  const result = await triaged({ logs: [await logOf(step)] });
  expect(result.causes[0].nextStep.does).toBe('fix');
  expect(await run(`${blocksIn(renderComment(result))[0]}\n${step}`)).toMatchObject({ code: 0 });
});

async function pullRequestWith(files, ...otherJobs) {
  const checkout = checkoutOf(files);
  const job = { name: 'generated', log: await checkout.logOf(...STEPS) };
  const github = await startGitHub();
  github.addRun([job, ...otherJobs]);
  checkout.git('remote', 'add', 'origin', `${github.url}/o/r`);
  const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.token };
  const fix = (flags = [], cwd = checkout.cwd) => cli(['fix', '7', ...flags], { cwd, env });
  return { ...checkout, github, job, fix };
}

test('fix applies the patch once, from any folder, names what is left, and writes nothing else', async () => {
  const { cwd, fix, git, github, read } = await pullRequestWith(GENERATED, { name: 'test', log: LOGS.bug });
  expect(await fix(['--dry-run'])).toMatchObject({ code: 0, stdout: expect.stringContaining('+</details> @someone') });
  expect(git('status', '--porcelain')).toBe('');

  mkdirSync(join(cwd, 'docs'));
  expect(await fix([], join(cwd, 'docs'))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /and not at \w{7}, the commit that failed.*Patched api\.md.*What is left.*\n2\. Test failure.*charges VAT/s,
    ),
  });
  const again = await fix();
  expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining('Already patched: api.md') });
  expect(again.stdout).not.toContain('no cause given');
  expect([read('api.md'), git('rev-list', '--count', 'HEAD'), github.writes]).toEqual([UP_TO_DATE, '1\n', []]);
});

test('fix keeps work in progress, names the file, and exits 1', async () => {
  const { cwd, fix, read } = await pullRequestWith(GENERATED);
  writeFileSync(join(cwd, 'api.md'), '# My own rewrite\n');
  expect(await fix()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('The patch for api.md does not apply'),
  });
  expect(read('api.md')).toBe('# My own rewrite\n');
});

test('fix leaves alone what the base branch has too', async () => {
  const { fix, git, github, job } = await pullRequestWith(GENERATED);
  github.addBaseRun([job]);
  expect(await fix()).toMatchObject({ code: 0, stdout: expect.stringContaining('There is no patch to apply') });
  expect(git('status', '--porcelain')).toBe('');
});

test('a patch too long for the comment is left whole to fix', async () => {
  const routes = Array.from({ length: 2_000 }, (_, at) => `GET /catalogue/section-${at}/items`);
  const { fix, job, read } = await pullRequestWith({ ...GENERATED, 'routes.json': JSON.stringify(routes) });
  const comment = renderComment(await triaged({ logs: [job.log] }));
  expect([comment.includes('git apply'), comment.includes('`system1-triage fix`')]).toEqual([false, true]);
  await fix();
  expect(read('api.md')).toBe(['# API', ...routes, ''].join('\n'));
});
