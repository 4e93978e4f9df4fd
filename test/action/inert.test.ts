import { expect, test } from 'vitest';
import { AWKWARD } from '../support/awkward.js';
import { added, GITHUB_TOKEN, junit, patch, startGitHub } from '../support/builders.js';
import { OUR_TAGS, parsed } from '../support/markdown.js';
import { action, cli } from '../support/processes.js';

const together = AWKWARD.join(' ');
const files = {
  'junit.xml': junit(
    {
      name: together,
      message: together,
      trace: `${AWKWARD.join('\n')}\nat vat (src/tax.js:2:1)\nusing token-of-the-test`,
    },
    ...AWKWARD.map((text) => ({ name: text, message: text })),
  ),
  '@octocat `##[set-env]<b>.log': `${AWKWARD.join('\n')}\nError: ${together}\n`,
};

/** The lines that a runner would act on. */
const commandsIn = (log) =>
  log.split(/[\r\n]/).filter((line) => line.trimStart().startsWith('::') || line.includes('##['));

test('awkward names and messages stay text in every output of the Action', async () => {
  const github = await startGitHub({ files: [{ filename: 'src/tax.js', patch: patch(added(3)) }] });
  const run = await action(github, { files, inputs: { logs: '*.log\n::error::@octocat ##[x]', assess: together } });

  for (const command of commandsIn(run.stdout + run.stderr))
    expect(command).toMatch(/^::(?:notice|warning) (?!.*##\[)/);
  for (const markdown of [github.comments[0].body, run.summary]) {
    const { tags, links, live, text } = parsed(markdown);
    expect(OUR_TAGS).toEqual(expect.arrayContaining(tags));
    expect(links.filter((url) => !url.startsWith(`${github.url}/o/r/`))).toEqual([]);
    expect(live).not.toMatch(/@octocat|#12|GH-13/);
    expect(text).toContain('</details> <Button> <!-- <img src=x> a | b ` `` ``` ````');
    expect(text).toContain('Advice only');
  }
  for (const output of [run.stdout, run.summary, github.comments[0].body, JSON.stringify([run.outputs, run.result])]) {
    expect(output).not.toContain(GITHUB_TOKEN);
    expect(output).not.toContain(github.token);
    expect(output).not.toMatch(/\x1b|\x07|\\u001b/);
  }
});

test.each(['text', 'markdown', 'json'])(
  'the command line, run in a workflow, prints no command in %s',
  async (format) => {
    const { stdout } = await cli(['--reports', 'junit.xml', '--logs', '*.log', '--format', format], {
      files,
      env: { GITHUB_ACTIONS: 'true' },
    });
    expect(stdout).toContain('<Button>');
    expect(commandsIn(stdout)).toEqual([]);
    expect(stdout).not.toContain(GITHUB_TOKEN);
    expect(stdout).not.toContain('\x1b');
  },
);
