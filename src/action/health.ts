import { prose } from '../render/escape.js';
import { renderHealthMarkdown } from '../render/health/markdown.js';
import { renderHealthTerminal } from '../render/health/terminal.js';
import { type HealthOrder, publishHealth } from '../run/health.js';
import { readRepository } from './event.js';
import { handOver, warn } from './step.js';
import type { Supervise } from './supervisor.js';

/** `assess: health`: the report goes to the summary and the result file, and to an issue if that is asked for. */
export async function runHealth(asked: Omit<HealthOrder, 'repository'>, supervise: Supervise): Promise<void> {
  const repository = await readRepository();
  if (!repository) return giveNoReport('The runs could not be read, because the event names no repository.');
  const order = { ...asked, repository };
  const ended = await supervise('health', order);
  if (!ended.ok) return giveNoReport(ended.reason.message);
  if (!ended.value.ok) return giveNoReport(`The runs could not be read, because ${ended.value.reason}.`);

  const health = ended.value.value;
  const issue = order.settings['health-issue'] ? await publishHealth(health, order) : null;
  if (issue && !issue.ok) warn(`The issue was not written, because ${issue.reason}.`);
  await handOver({
    log: renderHealthTerminal(health, { colour: false }),
    result: health,
    outputs: (resultFile) => [
      ['result-file', resultFile],
      ['comment-url', issue?.ok ? issue.value : ''],
    ],
    summary: renderHealthMarkdown(health),
  });
}

/** An earlier report in the issue is left as it is. */
function giveNoReport(why: string): Promise<void> {
  warn(why);
  return handOver({ log: '', result: null, outputs: () => [], summary: `## CI health\n\n${prose(why)}\n` });
}
