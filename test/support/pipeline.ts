import { pullRequestSchema } from '../../src/github/pulls.js';
import { runSchema } from '../../src/github/runs.js';
import { runPipeline } from '../../src/run/pipeline.js';
import { scheduleOf } from '../../src/run/schedule.js';
import { readSettings } from '../../src/settings/settings.js';
import * as shapes from './github/shapes.js';

/** The pipeline as `workflow_run` starts it when `run` ends, in this process. It is always pointed at the test's own GitHub. */
export async function triggered(github, run, inputs = {}, caller = {}) {
  const { settings, problems } = await readSettings((name) => ({ token: github.token, ...inputs })[name]);
  if (problems.length > 0) throw new Error(problems[0].message);
  const trigger = runSchema.parse(shapes.run(github.url, run));
  const { result, published } = await runPipeline(
    {
      ...{ apiUrl: github.apiUrl, serverUrl: github.url, repo: 'o/r' },
      ...{ headSha: run.sha, pull: null, event: run.event, branch: run.branch, trigger, self: null, isEdit: false },
      defaultBranch: 'main',
    },
    {
      settings,
      schedule: scheduleOf(settings['timeout-seconds'], Date.now()),
      notices: [],
      workspace: { root: '.', discover: false },
    },
    { post: true, ...caller },
  );
  return { ...result, ...published, cause: result.causes[0], origins: result.causes.map(({ origin }) => origin) };
}

/** The pipeline as `pr` starts it, in this process. */
export async function lookedUp(github, pull = github.pull) {
  const { settings } = await readSettings((name) => ({ token: github.token })[name]);
  const { result } = await runPipeline(
    {
      ...{ apiUrl: github.apiUrl, serverUrl: github.url, repo: 'o/r', headSha: pull.headSha },
      ...{ event: null, branch: null, trigger: null, self: null, isEdit: false },
      pull: pullRequestSchema.parse(shapes.pull(github.url, pull, 0)),
    },
    {
      settings,
      schedule: scheduleOf(settings['timeout-seconds'], Date.now()),
      notices: [],
      workspace: { root: '.', discover: false },
    },
    { post: false },
  );
  return result;
}

/** What a reader sees of the comment without unfolding anything. */
export const shownIn = (github) =>
  github.comments.map(({ body }) => body.replace(/<details>.*?<\/details>|<!--.*?-->/gs, '')).join('\n');
