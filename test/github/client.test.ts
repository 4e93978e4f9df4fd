import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { connect } from '../../src/github/connect.js';
import { JOB_LOG } from '../../src/github/runs.js';
import { startGitHub } from '../support/builders.js';
import { collectGarbage } from '../support/garbage.js';

test('a download is whole even if garbage is collected before its reader starts', async () => {
  const github = await startGitHub();
  const [{ id }] = github.addRun([{ name: 'test', log: 'all of it' }]).jobs;
  const stage = await connect({ apiUrl: github.apiUrl, repo: 'o/r' }, github.token);
  const client = stage({ deadline: Date.now() + 30_000, maxRequests: 1, priority: 'needed' });
  const read = await client.download(JOB_LOG, { id }, async (bytes) => {
    for (const _ of [1, 2, 3]) await sleep(10).then(collectGarbage);
    return text(bytes);
  });
  expect(read).toEqual({ ok: true, value: 'all of it' });
});
