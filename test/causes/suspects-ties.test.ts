import { describe, expect, test } from 'vitest';
import { isSameFailure } from '../../src/failure/identity.js';
import { junit } from '../support/builders.js';
import { edit, inStep, overlapWith, seenWith } from './suspects-builders.js';

const FILE = 'test/parcel.test.js';
const WRONG = "AssertionError: expected 'left the depot' to be 'on its way'";
const failed = (message, line, name = 'weighs heavy parcels') => ({
  reports: [junit({ name, file: FILE, message, trace: line ? `at ${FILE}:${line}:1` : '' })],
});

describe('a suspect', () => {
  test.each([
    ['the function around the change', true, ['-  return n;', '+  return n + 1;'], 'function weighParcel(n) {'],
    ['an identifier on a changed line', true, ['-  n = heavyLimit;', '+  n = heavyLimit + 1;'], ''],
    ['a whole string that the failure quotes', true, ["-  say('on its way');", "+  say('left the depot');"], ''],
    ['a word in a string', false, ["-  say('Hello');", "+  say('Heavy rain today');"], ''],
    ['a word between tags', false, ['-  <p>Hello</p>', '+  <p>Heavy rain</p>'], ''],
  ])('that shares %s is tied: %s', async (_, isTied, lines, heading) => {
    const overlap = await overlapWith(failed(WRONG, 12), edit('src/scale.jsx', 5, lines, heading));
    expect(overlap).toMatchObject({ isTied, leads: { length: 1 } });
  });
});

describe('an edit to the failing test', () => {
  const BODY = [
    "it('weighs heavy parcels', () => {",
    '  const kg = weigh(30);',
    '  expect(kg).toBeDefined();',
    '  expect(kg).toBe(30);',
    '  pack(kg);',
    '});',
  ];
  /** The test starts on line 10, and line `number` used to read `old`. */
  const was = (number, old) =>
    edit(
      FILE,
      10,
      BODY.flatMap((text, at) => (at + 10 === number ? [`-${old}`, `+${text}`] : ` ${text}`)),
    );
  const TIMEOUT = 'Error: Test timed out in 5000ms.';

  test.each([
    ['its input', failed(WRONG, 13), was(11, '  const kg = weigh(3);')],
    ['the value that it expects', failed(WRONG, 13), was(13, '  expect(kg).toBe(3);')],
    ['whether it is skipped', failed(WRONG, 13), was(10, "it.skip('weighs heavy parcels', () => {")],
    ['how long it may take', failed(TIMEOUT, 10), was(11, '  const kg = weigh(30, { timeout: 9 });')],
    [
      'all of it, which is new and slow',
      failed(TIMEOUT, 10),
      edit(
        FILE,
        10,
        BODY.map((text) => `+${text}`),
      ),
    ],
    [
      'a later line of the failing assertion',
      failed(WRONG, 10),
      edit(FILE, 10, ['   expect(a).toEqual({', '-    kg: 3,', '+    kg: 30,', '   });']),
    ],
  ])('explains its failure when it changes %s', async (_, evidence, diff) => {
    expect((await overlapWith(evidence, diff)).proof).not.toBeNull();
  });

  test.each([
    ['its title', failed(WRONG, 13), was(10, "it('weighs', () => {")],
    ['its title, where a timeout is reported', failed(TIMEOUT, 10), was(10, "it('weighs', () => {")],
    ['its layout', failed(WRONG, 13), was(13, '  expect( kg ).toBe( 30 )')],
    ['an assertion that passed', failed(WRONG, 13), was(12, '  expect(kg).toBeTruthy();')],
    ['a line after the failing one', failed(WRONG, 13), was(14, '  wrap(kg);')],
    ['an assertion below the line that threw', failed('TypeError: boom', 11), was(13, '  expect(kg).toBe(3);')],
    [
      'the line that met an outage',
      failed('Error: getaddrinfo EAI_AGAIN scale.example.org', 11),
      was(11, '  const kg = weigh(3);'),
    ],
  ])('supports no verdict when it changes %s', async (_, evidence, diff) => {
    expect(await overlapWith(evidence, diff)).toMatchObject({ proof: null, isTied: false });
  });

  test('explains only the case whose row it added', async () => {
    const diff = edit(FILE, 10, [
      ` ${BODY[0]}`,
      '   const cases = [',
      "+    ['crate', 90],",
      '   ];',
      '   check(cases);',
    ]);
    expect((await overlapWith(failed('AssertionError: crate is not heavy', 14), diff)).proof).not.toBeNull();
    expect((await overlapWith(failed('AssertionError: barrel is not heavy', 14), diff)).proof).toBeNull();
  });
});

describe('a path that a tool printed from a package', () => {
  const finding = (path, line = 3) => `${path}(${line},7): error TS2322: Type 'A' is not assignable to type 'B'.`;
  const banner = (name) => `> ${name}@1.0.0 types /home/runner/work/r/r/packages/${name}\n> tsc\n`;
  const inPackage = (name, path) => inStep('pnpm -r types', banner(name), finding(path));
  const changed = (path) => edit(path, 3, ['-a();', '+b();']);

  test.each([
    ['the log names its package', inPackage('till', 'src/index.ts'), 'packages/till/src/index.ts'],
    ['it climbs out of its package', inPackage('till', '../../common/src/coins.ts'), 'common/src/coins.ts'],
    [
      'the step names its package',
      inStep('cd packages/till && npx tsc', finding('src/index.ts')),
      'packages/till/src/index.ts',
    ],
    ['nothing casts doubt on it', inStep('npx tsc', finding('src/coins.ts')), 'frontend/src/coins.ts'],
  ])('is proof where %s', async (_, evidence, path) => {
    expect((await overlapWith(evidence, changed(path))).proof.text).toContain(path);
  });

  test.each([
    ['the log names another package', inPackage('till', 'src/coins.ts'), 'packages/kiosk/src/coins.ts'],
    ['the step names another package', inStep('cd till && npx tsc', finding('src/coins.ts')), 'kiosk/src/coins.ts'],
    ['every package has such a file', inStep('npx tsc', finding('src/index.ts')), 'kiosk/src/index.ts'],
    [
      'there are several packages, and the line is unchanged',
      inStep('npx tsc', finding('src/coins.ts', 90)),
      'apps/kiosk/src/coins.ts',
    ],
  ])('supports no verdict where %s', async (_, evidence, path) => {
    expect(await overlapWith(evidence, changed(path))).toMatchObject({
      proof: null,
      onUnchangedLine: null,
      isTied: false,
    });
  });

  test('is the same failure in another run only in the same package', async () => {
    const [till, again, kiosk] = await Promise.all(
      ['till', 'till', 'kiosk'].map(
        async (name) => (await seenWith(inPackage(name, 'src/index.ts'), changed('a.ts')))[0].failure,
      ),
    );
    expect([isSameFailure(till, again), isSameFailure(till, kiosk)]).toEqual([true, false]);
  });
});
