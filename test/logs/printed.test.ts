import { describe, expect, test } from 'vitest';
import { failuresIn } from '../../src/causes/seen.js';
import { failureEvidence } from '../../src/triage/ask/batches.js';
import { failingLog, gatheredFrom, triaged } from '../support/builders.js';
import { recorded } from '../support/recorded.js';

const PRINTED = [
  'Error: getaddrinfo EAI_AGAIN feed.example.org',
  'FATAL: https://feed.example.org returned 503 Service Unavailable',
  'OSError: No space left on device: feed.example.org.json',
];

const asInput = (text) => (text.startsWith('<') ? { reports: [text] } : { logs: [failingLog('./ci.sh', text)] });
const printing = (file, line) => asInput(recorded(`printing/${file}`).replaceAll('PRINTED', line));

async function evidenceForKind(input) {
  const seen = failuresIn(await gatheredFrom(input));
  return JSON.stringify(seen.map(({ failure, source }) => failureEvidence(failure, source, 1).evidence));
}

async function expectOnlyTheAssertion(input) {
  const { causes, rerunAdvised } = await triaged(input);
  expect(causes).toMatchObject([{ kind: 'test', headline: { text: expect.not.stringContaining('feed.example') } }]);
  expect(rerunAdvised).toBe(false);
  const evidence = await evidenceForKind(input);
  expect(evidence).toContain('120');
  expect(evidence).not.toContain('feed.example');
}

describe.each([
  ...['jest', 'vitest', 'mocha', 'pytest', 'unittest', 'go', 'go-verbose', 'cargo', 'exunit'].map((name) => [
    name,
    'log',
  ]),
  ['gotestsum', 'xml'],
])('with %s', (runner, ending) => {
  test('what tests printed takes neither the headline, the kind, nor the evidence for the kind', async () => {
    for (const line of PRINTED) await expectOnlyTheAssertion(printing(`${runner}-assertion.${ending}`, line));
  });

  test('a test that itself fails for the network is still an outage', async () => {
    expect(await triaged(printing(`${runner}-outage.${ending}`, 'starting up'))).toMatchObject({
      rerunAdvised: true,
      causes: [{ kind: 'infrastructure', headline: { text: expect.stringContaining('rates.example.org') } }],
    });
  });
});

test.each([
  [
    "dotnet test's captured output",
    '  Failed ChargesVat [4 ms]\n  Error Message:\n   Assert.AreEqual failed. Expected:<120>. Actual:<100>.\n  Standard Output Messages:\n PRINTED\nFailed!  - Failed:     1, Passed:     2',
  ],
  [
    'an entry that Go logged after a failure of testify',
    '--- FAIL: TestVat (0.00s)\n    tax_test.go:9: \n        \tError Trace:\ttax_test.go:9\n        \tError:      \t"100" is not greater than "120"\n    tax_test.go:4: PRINTED\nFAIL',
  ],
  [
    'an entry that Go logged after a complaint',
    '--- FAIL: TestVat (0.00s)\n    tax_test.go:4: PRINTED\n    tax_test.go:9: the total is not 120\n    tax_test.go:4: PRINTED\nFAIL',
  ],
  [
    'an entry that Go logged before a panic',
    '=== RUN   TestVat\n    tax_test.go:4: PRINTED\n--- FAIL: TestVat (0.00s)\npanic: runtime error: index out of range [120] with length 0\nFAIL',
  ],
  [
    'output around a failure of GoogleTest',
    '[ RUN      ] Tax.Vat\nPRINTED\ntax_test.cc:9: Failure\nExpected: (total) > (120), actual: 100 vs 120\n\nPRINTED\n[  FAILED  ] Tax.Vat (0 ms)',
  ],
  [
    "a report's system-err",
    '<testsuite><testcase name="vat"><failure message="the total is not 120"/><system-err>PRINTED</system-err></testcase></testsuite>',
  ],
])('%s is not the failure', async (_, text) => {
  for (const line of PRINTED) await expectOnlyTheAssertion(asInput(text.replaceAll('PRINTED', line)));
});

test("a compiler's error is no cause when a test printed it, and is one after the tests", async () => {
  const error = "src/a.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.";
  const log = recorded('printing/vitest-assertion.log');
  const kindsIn = async (text) => (await triaged(asInput(text))).causes.map(({ kind }) => kind).sort();
  expect(await kindsIn(log.replaceAll('PRINTED', error))).toEqual(['test']);
  expect(await kindsIn(`${log}\n${error}`)).toEqual(['compile', 'test']);
});

test("a report's output gives the headline when its message is only a status", async () => {
  const report = `<testsuite><testcase name="vat"><failure message="Failed"/><system-out>${PRINTED[0]}</system-out></testcase></testsuite>`;
  expect((await triaged({ reports: [report] })).causes).toMatchObject([{ headline: { text: PRINTED[0] } }]);
});

test("the runner's own word after a failed test is still a cause", async () => {
  const output = `${recorded('printing/jest-assertion.log')}\n##[error]The runner has received a shutdown signal.`;
  const { causes } = await triaged(asInput(output));
  expect(causes.map(({ kind }) => kind).sort()).toEqual(['infrastructure', 'test']);
});
