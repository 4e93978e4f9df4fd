import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from './folders.js';

/** The ways that a user starts the product. `start(entry, args, options)` runs it, and gives `{ code, stdout, stderr }`. */
export function entryPoints(start) {
  /** The command line, in a folder that holds only `files`. */
  function cli(args, { files = {}, cwd = folderWith(files), env = {}, input = '' } = {}) {
    return start('cli', args, { cwd, env, input });
  }

  async function cliResult(args, options = {}) {
    const { code, stdout, stderr } = await cli([...args, '--format', 'json'], options);
    if (code !== 0) throw new Error(`exit ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** The Action as a runner starts it. It is always pointed at the test's own fake GitHub. */
  async function action(
    github,
    { event = github.pullRequestEvent(), inputs = {}, files = {}, env = {}, entry = undefined } = {},
  ) {
    const payload = typeof event.payload === 'string' ? event.payload : JSON.stringify(event.payload);
    const temp = folderWith({ 'event.json': payload, output: '', summary: '' });
    const workspace = folderWith(files);
    const named = Object.entries({ token: github.token, ...inputs }).map(([name, value]) => [
      `INPUT_${name.toUpperCase()}`,
      String(value),
    ]);
    const ran = await start('action', [], {
      file: entry,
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
  function afterRun(github, run, { env = {}, ...options } = {}) {
    const self = {
      GITHUB_RUN_ID: '9000',
      GITHUB_WORKFLOW: 'Triage',
      GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/triage.yml@refs/heads/main',
      GITHUB_JOB: 'triage',
    };
    return action(github, { event: github.workflowRunEvent(run), env: { ...self, ...env }, ...options });
  }

  /** The Action as a step of `run`, on the runner named "ours". */
  function insideRun(github, run, options = {}) {
    return action(github, {
      env: { GITHUB_RUN_ID: String(run.id), GITHUB_WORKFLOW: run.name, GITHUB_JOB: 'key', RUNNER_NAME: 'ours' },
      ...options,
    });
  }

  return { cli, cliResult, action, afterRun, insideRun };
}
