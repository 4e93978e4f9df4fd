import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

export const bundled = (entry) => resolve(process.env.TRIAGE_BUNDLE, entry, 'index.js');

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.TRIAGE_SCRATCH, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A new folder with the bundle as its dist/, and these files of the repository. */
export function releasedCopy(...files) {
  const folder = folderWith(Object.fromEntries(files.map((name) => [name, readFileSync(name)])));
  cpSync(process.env.TRIAGE_BUNDLE, join(folder, 'dist'), { recursive: true });
  return folder;
}

/** Of this process's environment it gets only the PATH. */
export async function runProgram(program, args, { cwd = '.', env = {}, input = '' }) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

/** Runs the bundled command line in a folder that holds only `files`. */
export function cli(args, { files = {}, cwd = folderWith(files), env = {}, input = '' } = {}) {
  return runProgram(process.execPath, [bundled('cli'), ...args], { cwd, env, input });
}

export async function cliResult(args, options = {}) {
  const { code, stdout, stderr } = await cli([...args, '--format', 'json'], options);
  if (code !== 0) throw new Error(`exit ${code}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Runs the bundled Action as a runner would. It is always pointed at the test's own fake GitHub. */
export async function action(
  github,
  { event = github.pullRequestEvent(), inputs = {}, files = {}, env = {}, entry = bundled('action') } = {},
) {
  const payload = typeof event.payload === 'string' ? event.payload : JSON.stringify(event.payload);
  const temp = folderWith({ 'event.json': payload, output: '', summary: '' });
  const workspace = folderWith(files);
  const named = Object.entries({ token: github.token, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value),
  ]);
  const ran = await runProgram(process.execPath, [entry], {
    cwd: workspace,
    env: {
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: github.apiUrl,
      GITHUB_SERVER_URL: github.url,
      GITHUB_REPOSITORY: 'o/r',
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_SHA: event.sha ?? 'e'.repeat(40),
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      ...Object.fromEntries(named),
      ...env,
    },
  });
  const written = readFileSync(join(temp, 'output'), 'utf8').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  return {
    ...ran,
    workspace,
    outputs,
    summary: readFileSync(join(temp, 'summary'), 'utf8'),
    result: outputs['result-file'] ? JSON.parse(readFileSync(outputs['result-file'], 'utf8')) : null,
    warnings: ran.stdout.split('\n').filter((line) => line.startsWith('::warning')),
  };
}

/** The Action as `workflow_run` starts it when `run` ends. */
export function afterRun(github, run, { env = {}, ...options } = {}) {
  const self = {
    GITHUB_RUN_ID: '9000',
    GITHUB_WORKFLOW: 'Triage',
    GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/triage.yml@refs/heads/main',
    GITHUB_JOB: 'triage',
  };
  return action(github, { event: github.workflowRunEvent(run), env: { ...self, ...env }, ...options });
}

/** The Action as a step of `run`, on the runner named "ours". */
export function insideRun(github, run, options = {}) {
  return action(github, {
    env: { GITHUB_RUN_ID: String(run.id), GITHUB_WORKFLOW: run.name, GITHUB_JOB: 'key', RUNNER_NAME: 'ours' },
    ...options,
  });
}

/** What the command line shows on a real terminal. A test that calls it needs the tag `terminal`. */
export async function onTerminal(args, env = {}, cwd = '.') {
  const command = [process.execPath, bundled('cli'), ...args].map((word) => `'${word}'`).join(' ');
  const options = { cwd, env: { PATH: process.env.PATH, ...env } };
  return (await promisify(execFile)('script', ['-qec', command, '/dev/null'], options)).stdout;
}
