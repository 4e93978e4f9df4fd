import { expect, test } from 'vitest';
import { renderComment } from '../../src/render/comment.js';
import { added, diffOf, triaged } from '../support/builders.js';

const riskOf = async (diff) => (await triaged({ diff })).risk;

test('the score rises with the size of the code that changes', async () => {
  const risks = await Promise.all([3, 150, 3_000].map((lines) => riskOf(diffOf('src/tax.js', added(lines)))));
  expect(risks.map(({ level }) => level)).toEqual(['low', 'medium', 'high']);
});

test.each([
  ...['package-lock.json', 'api/tax.pb.go', 'vendor/a/a.go', 'test/__snapshots__/a.snap', 'docs/guide.md'].map(
    (path) => [path, diffOf(path, added(3_000))],
  ),
  [
    'a pure rename',
    'diff --git a/src/a.js b/src/b.js\nsimilarity index 100%\nrename from src/a.js\nrename to src/b.js\n',
  ],
])('%s does not inflate it', async (_, more) => {
  const small = diffOf('src/tax.js', added(10));
  expect(await riskOf(small + more)).toEqual(await riskOf(small));
});

test('the hotspots are three files, the serious before the large, each with its reason', async () => {
  const sized = [20, 400, 90, 5].map((lines) => diffOf(`src/m${lines}.js`, added(lines)));
  const { hotspots } = await riskOf(sized.join('') + diffOf('db/0042_tax.sql', ['+DROP TABLE rates;']));
  expect(hotspots.map(({ path, reason }) => `${path}: ${reason}`)).toEqual([
    'db/0042_tax.sql: drops `rates`',
    'src/m400.js: 400 changed lines',
    'src/m90.js: 90 changed lines',
  ]);
});

test('a diff that was only partly seen says so in the comment', async () => {
  const result = await triaged({ diff: diffOf('src/tax.js', added(50)).slice(0, -200) });
  expect(renderComment(result)).toContain('Only part of the diff was seen.');
});

test('one kind of finding takes only one of the hotspots', async () => {
  const drops = ['a', 'b', 'c'].map((name) => diffOf(`db/00${name}.sql`, [`+DROP TABLE ${name};`]));
  const { hotspots } = await riskOf(drops.join('') + diffOf('src/tax.js', added(400)));
  expect(hotspots.map(({ path }) => path)).toEqual(['db/00a.sql', 'src/tax.js']);
});

test.each([
  [
    'past the imports of a new file',
    ["+import { a } from './a.js';", '+', '+/** The rate. */', '+const RATE = 19;', '+export function vat() {', '+}'],
    5,
  ],
  [
    'at the edit with the most logic',
    ['-const a = 1;', '+const a = 2;', ' b();', '-if (c) return d;', '+if (c && e) return d;'],
    3,
  ],
  ['at an import when nothing else changed', [' a();', "+import { b } from './b.js';"], 2],
])('reading starts %s', async (_, lines, line) => {
  expect((await riskOf(diffOf('src/tax.js', lines))).hotspots).toMatchObject([{ line }]);
});

const riskBlockOf = async (diff) =>
  /\*\*Risk[\s\S]*?(?=\n\n<details><summary>Evidence)/.exec(renderComment(await triaged({ diff })))[0];

test('a plain small change gets two words in the footer, and a large one its size and where to start', async () => {
  const plain = renderComment(await triaged({ diff: diffOf('src/tax.js') }));
  expect([plain.includes('**Risk'), /<sub>.*Risk: low/.test(plain)]).toEqual([false, true]);
  expect(await riskBlockOf(diffOf('src/tax.js', added(3_000)))).toMatch(
    /^\*\*Risk: high\.\*\* Larger than 9\d% of code changes\. Start at `src\/tax\.js:1` \(3,000 changed lines\)\.$/,
  );
});

test('findings come before size, the most serious first, and those past four are folded', async () => {
  const block = await riskBlockOf(
    diffOf('Dockerfile', ['+FROM node:24']) +
      diffOf('requirements.txt', ['+httpx']) +
      diffOf('src/routes.js', ["-app.get('/rates', list);", '+debugger;']) +
      diffOf('src/tax.js', added(3_000)) +
      diffOf('db/migrations/0042_tax.sql', ['+DROP TABLE rates;']),
  );
  expect(block.match(/^- \w+|1 more finding|Larger/gm)).toEqual([
    '- Drops',
    '- Removes',
    '- Leaves',
    '- Adds',
    '1 more finding',
    '- Builds',
    'Larger',
  ]);
});
