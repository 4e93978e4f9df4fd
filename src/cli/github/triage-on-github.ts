import type { Start } from '../../gather/target.js';
import type { GitHub } from '../../github/client.js';
import { connect } from '../../github/connect.js';
import { notice } from '../../result/notice.js';
import { runPipeline } from '../../run/pipeline.js';
import { scheduleOf } from '../../run/schedule.js';
import type { Settings } from '../../settings/settings.js';
import type { Arguments } from '../arguments.js';
import { progress } from '../progress.js';
import type { Access } from './in-repositories.js';
import { NO_TOKEN, type Server, tokenFromGh } from './server.js';
import type { WorkflowSettings } from './workflow-settings.js';

/** What `pr`, `fix` and `run` share, once each has found what it is about. */

export type Triaged = Awaited<ReturnType<typeof runPipeline>> & {
  settings: Settings;
  /** For reading more, with a time limit of its own. */
  github(): Promise<GitHub>;
};

export async function accessOf({ settings }: Arguments, server: Server): Promise<Access> {
  const allowance = { ...scheduleOf(settings['timeout-seconds']).find, maxRequests: 20 };
  return { server, token: settings.token || (await tokenFromGh(server)), allowance };
}

export async function triageFrom(
  start: Omit<Start, 'self' | 'isEdit'>,
  taken: WorkflowSettings,
  token: string,
  post = false,
): Promise<Triaged> {
  const settings = { ...taken.settings, token };
  progress.say(`Reading ${start.repo}`);
  const triaged = await runPipeline(
    { ...start, self: null, isEdit: false },
    {
      settings,
      schedule: scheduleOf(settings['timeout-seconds'], Date.now()),
      notices: [...(token ? [] : [notice('no_token', NO_TOKEN)]), ...taken.notices],
      workspace: { root: '.', discover: false },
    },
    { post, onProgress: (done, total) => progress.bar('Reading logs', done, total) },
  );
  progress.clear();
  const github = async () => (await connect(start, token))(scheduleOf(settings['timeout-seconds'], Date.now()).gather);
  return { ...triaged, settings, github };
}
