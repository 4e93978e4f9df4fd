import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startFake } from './fake-github.js';
import { writeLog } from './inputs.js';
import { type Benchmark, inTurn, mustSay } from './measure.js';

export const github: Benchmark = async (scratch) => {
  const log = readFileSync(writeLog(join(scratch, 'job.log'), 2_000_000), 'utf8');
  // As in a real matrix, the legs do the same work at different speeds, so no two share a line that has a time in it.
  const logOf = (leg: number): Buffer => Buffer.from(log.replace(/(?= ?ms$)/gm, `.${leg}`));

  const triage = async (legs: number) => {
    const fake = await startFake({ latencyMs: 100 });
    fake.addBaseRun(Array.from({ length: legs }, (_, leg) => ({ name: `test (${leg})` })));
    const run = fake.addRun(Array.from({ length: legs }, (_, leg) => ({ name: `test (${leg})`, log: logOf(leg) })));
    writeFileSync(join(scratch, 'event.json'), JSON.stringify(fake.workflowRunEvent(run).payload));
    const env = {
      INPUT_TOKEN: fake.token,
      GITHUB_API_URL: fake.url,
      GITHUB_SERVER_URL: fake.url,
      GITHUB_REPOSITORY: 'o/r',
      GITHUB_EVENT_NAME: 'workflow_run',
      GITHUB_EVENT_PATH: 'event.json',
      RUNNER_TEMP: scratch,
    };
    const { action } = await inTurn(scratch, 1, {
      action: { args: [resolve('dist/action/index.js')], cwd: scratch, env },
    }).finally(() => fake.close());
    mustSay(action, `${legs} failed jobs, 1 cause`);
    const read = 3 + Number(/tests in .* and (\d+) more/.exec(action.stdout)?.[1]);
    return { seconds: action.seconds, requests: fake.requests.length, unread: legs - read };
  };

  const thrice = [await triage(26), await triage(26), await triage(26)] as const;
  const [, few = thrice[0]] = thrice.toSorted((a, b) => a.seconds - b.seconds);
  const many = await triage(256);
  return [
    { name: '26 failed legs of 2 MB, 100 ms a request, seconds', value: few.seconds, atMost: 10 },
    { name: '26 failed legs, logs left unread', value: few.unread, atMost: 0 },
    { name: '256 failed legs, logs left unread', value: many.unread, atMost: 0 },
    { name: '256 failed legs, share of the 60 s deadline', value: many.seconds / 60, atMost: 0.5 },
    { name: '256 failed legs, requests', value: many.requests, atMost: 400 },
  ];
};
