import { expect, test } from 'vitest';
import { suspectsOf, suspectsSince } from '../../src/causes/suspects/rank.js';
import { edit, indexOf, inStep, inTest, placesOf, seenWith } from './suspects-builders.js';

const suspects = async (evidence, ...diffs) =>
  suspectsOf((await seenWith(evidence, diffs.join(''))).map(({ overlap }) => overlap));

const MAIL = edit(
  'src/mail.ts',
  3,
  ['-const retries = options.get(1);', '+const retries = options.get(2);'],
  'export function send(mail) {',
);
const GUIDE = edit('docs/guide.md', 1, ['-An invoice rounds cents up', '+An invoice rounds cents half up']);
const floor = (path) =>
  edit(path, 12, ['-  return Math.round(n);', '+  return Math.floor(n);'], 'export function roundCents(n) {');
const WRONG_TOTAL = inTest(
  'invoice rounds cents half up',
  'AssertionError: expected 1000 to be 1001',
  'test/invoice.test.ts:9:1',
);
const DEPRECATED = inStep('npx tsc', "tsconfig.json(5,25): error TS5101: 'baseUrl' is deprecated.");

test("an assertion's suspect is the function that its test is named after, and shared words are no firm tie", async () => {
  const diff = GUIDE + MAIL + floor('src/money.ts');
  expect(placesOf(await suspects(WRONG_TOTAL, diff))).toEqual(['src/money.ts:12']);
  expect((await seenWith(WRONG_TOTAL, diff))[0].overlap).toMatchObject({ proof: null, touchesChange: false });
});

test("a suspect's line is the one that shares the most with the failure", async () => {
  const hunks =
    edit('src/money.ts', 2, ['-  a();', '+  b();'], 'function parse() {') + floor('src/money.ts').replace(/^[^@]*/, '');
  expect(placesOf(await suspects(WRONG_TOTAL, hunks))).toEqual(['src/money.ts:12']);
});

test.each([
  ['a setting that is deprecated', DEPRECATED],
  [
    'an outage, whatever its words',
    inStep('npm ci', 'npm error 503 Service Unavailable - GET https://packages.example.org/mail'),
  ],
  [
    "a socket test's flake",
    inTest('socket reconnects', 'expect(received).toBe(expected) // "open"', 'test/socket.test.ts:9:1'),
  ],
  ['an error in a program in another language', inTest('sends', 'KeyError: 1', 'shop/mail.py:9:1')],
])('an unrelated file is no suspect for %s', async (_, evidence) => {
  expect(await suspects(evidence, MAIL)).toEqual([]);
});

test('a hunk of comments is no suspect, whatever it says', async () => {
  expect(await suspects(WRONG_TOTAL, edit('src/invoice.ts', 1, ['+// rounds cents half up']))).toEqual([]);
});

test('a manifest that is the whole change is a suspect, ahead of its lock file', async () => {
  const lock = edit('package-lock.json', 40, ['-"a": "5"', '+"a": "6"']);
  const manifest = edit('package.json', 20, ['-  "typescript": "5.9.3",', '+  "typescript": "6.0.3",']);
  expect(placesOf(await suspects(DEPRECATED, GUIDE, lock, manifest))).toEqual([
    'package.json:20',
    'package-lock.json:40',
  ]);
  expect(await suspects(DEPRECATED, manifest, MAIL)).toEqual([]);
});

test.each([
  ['on one line', ['-export function join(a: Map<K, V>) {', '+export function join(a: Map<K, V>, b: () => void) {']],
  ['on several', [' export function join(', '   a: string,', '+  b: string,', ' ) {']],
])('a signature %s that takes the number of arguments that was wanted leads', async (_, lines) => {
  const calls = inStep('npx tsc', 'src/mail.ts(65,7): error TS2554: Expected 2 arguments, but got 1.');
  const unchanged = edit('src/pair.ts', 5, ['-function pair(a, b) {', '+function pair(x, y) {']);
  expect(placesOf(await suspects(calls, MAIL, unchanged, edit('src/query.ts', 30, lines)))).toEqual([
    'src/query.ts:30',
    'src/mail.ts:65',
  ]);
});

test('a file that was only reformatted comes after one that was changed', async () => {
  const reformatted = edit(
    'src/a.ts',
    12,
    ['-  return Math.round(n)', '+  return Math.round(', '+    n,', '+  );'],
    'function roundCents(n) {',
  );
  expect((await suspects(WRONG_TOTAL, reformatted, floor('src/b.ts')))[0].path).toBe('src/b.ts');
});

test('the code that throws comes before the test that was changed with it', async () => {
  const thrown = inTest('rounds cents', 'TypeError: boom', 'roundCents (src/money.ts:13:1)', 'test/money.test.ts:9:1');
  const code = edit('src/money.ts', 12, ['-  check(n);', '+  n = +n;', '   use(n);'], 'function roundCents(n) {');
  const found = await suspects(thrown, edit('test/money.test.ts', 9, ['-a();', '+b();']), code);
  expect(placesOf(found)).toEqual(['src/money.ts:12', 'test/money.test.ts:9']);
});

test('a second suspect is marked only when it is close to the first', async () => {
  const closeness = async (...diffs) => (await suspects(WRONG_TOTAL, ...diffs)).map(({ close }) => close);
  expect(await closeness(floor('src/a.ts'), floor('src/b.ts'), floor('src/c.ts'))).toEqual([
    undefined,
    true,
    undefined,
  ]);
  expect(await closeness(floor('src/a.ts'), edit('src/b.ts', 1, ['+log(half);']))).toEqual([undefined, undefined]);
});

test('since a push that passed, every file but documentation is a suspect, and those that share something lead', async () => {
  const failures = (await seenWith(WRONG_TOTAL, MAIL)).map(({ failure }) => failure);
  const others = [
    edit('src/note.ts', 7, ['+// why']),
    edit('ci.yml', 4, ['+a: 1']),
    GUIDE,
    MAIL,
    floor('src/money.ts'),
  ];
  expect(placesOf(suspectsSince(failures, await indexOf(others.join(''))))).toEqual([
    'src/money.ts:12',
    'src/mail.ts:3',
    'ci.yml:4',
    'src/note.ts:7',
  ]);
  expect(suspectsSince(failures, await indexOf(GUIDE))).toEqual([]);
});
