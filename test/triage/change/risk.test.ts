import { expect, test } from 'vitest';
import { renderComment } from '../../../src/render/comment.js';
import { added, diffOf, triaged } from '../../support/builders.js';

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
    'db/0042_tax.sql: drops a table, a column or their data',
    'src/m400.js: 400 changed lines',
    'src/m90.js: 90 changed lines',
  ]);
});

test('a diff that was only partly seen says so in the comment', async () => {
  const result = await triaged({ diff: diffOf('src/tax.js', added(50)).slice(0, -200) });
  expect(renderComment(result)).toContain('Only part of the diff was seen.');
});

test('one mild reason takes only one of the hotspots', async () => {
  const removals = ['a', 'b', 'c'].map((name) => diffOf(`src/${name}.js`, [`-export const ${name} = 1;`]));
  const { hotspots } = await riskOf(removals.join('') + diffOf('src/tax.js', added(400)));
  expect(hotspots.slice(0, 2).map(({ path }) => path)).toEqual(['src/a.js', 'src/tax.js']);
});
