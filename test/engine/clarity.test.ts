import { expect, test } from 'vitest';
import { renderComment } from '../../src/render/comment.js';
import { added, diffOf, triaged } from '../support/builders.js';

const SMALL = diffOf('src/tax.js');
const LARGE = diffOf('src/tax.js', [...added(200), ...added(200).map((line) => line.replace('+', '-'))]);
const clarityOf = async (title, body = '', diff = LARGE) => (await triaged({ title, body, diff })).clarity;

const TEMPLATE = `<!-- Thank you! Say why this is needed, because reviewers cannot guess. -->
## What does this change?

Please describe your change.

Fixes # (issue)

**How was it tested?**

- [ ] I added tests to prevent a regression
- [x] I have read the contributing guide`;

test('a description that says what and why is clear', async () => {
  const body =
    'Orders to other countries were charged our own rate, because the rate was a constant. It now comes from the address. Tested with three real invoices.';
  expect(await clarityOf('Charge VAT by destination country', body)).toMatchObject({ level: 'clear', missing: [] });
});

test.each(['Fix typo', 'docs: fix a typo in the README', 'Bump zod to 4.1'])(
  'a one-line "%s" needs no essay',
  async (title) => {
    expect((await clarityOf(title, '', SMALL)).level).toBe('clear');
  },
);

test.each(['Update', 'fixes', 'wip', 'Some improvements'])('"%s" on a large change is unclear', async (title) => {
  expect(await clarityOf(title)).toMatchObject({ level: 'unclear', missing: expect.arrayContaining(['what', 'why']) });
});

test('the same words are enough for a small change and not for a large one, which is asked only why', async () => {
  const title = 'Use integer cents in the tax calculation';
  expect((await clarityOf(title, '', SMALL)).level).toBe('clear');
  const result = await triaged({ title, diff: LARGE });
  expect(result.clarity).toMatchObject({ level: 'partial', missing: ['why', 'tested'] });
  expect(renderComment(result).match(/^.*could you.*$/gim)).toEqual([
    '**Description:** Could you say why the change is needed?',
  ]);
});

test('a list of changes says what changes, whatever the title, and a list of vague commits does not', async () => {
  const listed = '* Round totals once, after tax\n* Show the currency on the invoice';
  expect(await clarityOf('Various improvements', listed)).toMatchObject({ level: 'clear', missing: [] });
  expect((await clarityOf('Various improvements', '* wip\n* fix\n* more changes')).level).toBe('unclear');
});

test('a tiny change needs only a title that names it', async () => {
  expect((await clarityOf('Thumbnail spacing', '', SMALL)).level).toBe('clear');
  expect((await clarityOf('Thumbnail spacing')).level).not.toBe('clear');
});

test('an unfilled template is an empty description', async () => {
  expect(await clarityOf('Update code', TEMPLATE)).toEqual(await clarityOf('Update code', ''));
});

test.each([
  ['Bulgarian', 'Поправя изчисляването на ДДС', 'Ставката беше константа.'],
  ['Bulgarian, with a prefix', 'fix(tax): поправка', ''],
  ['Chinese', '修复增值税计算', '之前税率是常量，所以 `vat()` 的结果不对。'],
  ['German', 'Steuer wird nicht mehr doppelt berechnet', ''],
])('%s is not judged, and is asked for nothing', async (_, title, body) => {
  expect(await clarityOf(title, body)).toMatchObject({ level: 'unknown', score: null, missing: [] });
});
