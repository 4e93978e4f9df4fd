import { signalAt } from '../base/deadline.js';
import { gatherFromGitHub } from '../gather/from-github.js';
import { absorb } from '../gather/gathered.js';
import { gatherNamedFiles } from '../gather/local-files.js';
import { startGathering } from '../gather/target.js';
import { GitHub } from '../github/client.js';
import { explain } from '../github/failure.js';
import { getPullRequest } from '../github/pulls.js';
import { notice } from '../result/notice.js';
import { judge } from '../run/pipeline.js';
import { publish, SUPERSEDED } from '../run/publish.js';
import { REQUESTS, scheduleOf } from '../run/schedule.js';
import { FLAG_SETTINGS } from '../settings/settings.js';
import { parseArguments } from './arguments.js';
import { type Command, Exit, NO_INPUT, WRONG_USAGE } from './command.js';
import { FORMAT_FLAG, printerFor } from './print.js';
import { progress } from './progress.js';

const PULL_REQUEST = /^(?:(https?:\/\/[^/]+)\/)?(\w[\w.-]*\/[\w.-]+)(?:#|\/pull\/)(\d{1,9})(?:[/#?].*)?$/;

export const command: Command = {
  usage: `Usage: system1-triage pr OWNER/REPO#N [--post] [flags]

Triages a pull request on GitHub. It writes nothing unless --post is given.
The token comes from GITHUB_TOKEN or GH_TOKEN. For GitHub Enterprise Server,
set GITHUB_API_URL and GITHUB_SERVER_URL.`,
  flags: { post: { value: '', about: 'Write the comment and labels, as the Action would.' }, format: FORMAT_FLAG },
  settings: FLAG_SETTINGS,
  async run(args) {
    const given = await parseArguments(command, args, 1);
    const { settings } = given;
    const print = printerFor(given);
    const { number, ...place } = placeOf(given.positionals[0] ?? '');
    const post = given.one('post') !== undefined;
    if (post && !settings.token) throw new Exit(WRONG_USAGE, '--post needs a token in GITHUB_TOKEN or GH_TOKEN.');
    const schedule = scheduleOf(settings['timeout-seconds']);
    const connect = (deadline: number, maxRequests: number): GitHub =>
      new GitHub({ ...place, token: settings.token, deadline, maxRequests });

    progress.say(`Reading ${place.repo}#${number}`);
    const github = connect(schedule.gatherBy, REQUESTS.find + REQUESTS.gather);
    const pull = await getPullRequest(github, number);
    if (!pull.ok) {
      progress.clear();
      throw new Exit(
        NO_INPUT,
        `Cannot read ${place.repo}#${number}, because ${explain(pull.reason, 'pull-requests: read')}.`,
      );
    }

    const target = { ...place, headSha: pull.value.head.sha, pull: pull.value, event: null, trigger: null, self: null };
    const gathered = startGathering(target, settings.rules);
    if (!settings.token)
      gathered.notices.push(notice('no_token', 'GitHub gives logs only to a token: set GITHUB_TOKEN or GH_TOKEN.'));
    absorb(gathered, await gatherNamedFiles(settings, { root: '.', signal: signalAt(schedule.gatherBy) }));
    await gatherFromGitHub(gathered, github, target, settings, (done, total) =>
      progress.bar('Reading logs', done, total),
    );
    progress.say('Looking for the causes');
    const result = await judge(gathered, settings, schedule.judgeBy);
    progress.clear();
    print(result);
    if (!post) return;

    const { commentUrl, warnings, superseded } = await publish(
      result,
      connect(schedule.publishBy, REQUESTS.publish),
      settings,
    );
    const outcome = superseded ? SUPERSEDED : commentUrl ? `Comment: ${commentUrl}` : 'No comment was called for.';
    console.error((warnings.length > 0 ? warnings : [outcome]).join('\n'));
  },
};

function placeOf(given: string): { apiUrl: string; serverUrl: string; repo: string; number: number } {
  const [, host, repo, number] = PULL_REQUEST.exec(given) ?? [];
  if (!repo) throw new Exit(WRONG_USAGE, `Expected a pull request as OWNER/REPO#N or as its address, not "${given}".`);
  const { GITHUB_API_URL: api, GITHUB_SERVER_URL: server } = process.env;
  const serverUrl = (
    server || (api && !api.includes('//api.github.com') ? new URL(api).origin : 'https://github.com')
  ).replace(/\/$/, '');
  // A pasted address must not be able to send the token to a host of its choosing.
  if (host && host !== serverUrl)
    throw new Exit(WRONG_USAGE, `${host} is not ${serverUrl}: set GITHUB_SERVER_URL to use it.`);
  const apiUrl = api || (serverUrl === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
  return { apiUrl, serverUrl, repo, number: Number(number) };
}
