import fc from 'fast-check';
import { expect, test } from 'vitest';
import { annotationsOf } from '../../src/render/annotations.js';
import { renderComment } from '../../src/render/comment.js';
import { renderJson } from '../../src/render/json.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { diffOf, failingLog, junit, triaged } from '../support/builders.js';
import { vitestOutput } from '../support/outputs.js';
import { KEY, startProvider } from '../support/provider.js';

const SECRET = 'q7Zr2LmX9vTb4KcN8sWd';
/** Any six characters in a row, so that a secret that was cut short counts too. */
const ANY_PART = new RegExp(Array.from({ length: SECRET.length - 5 }, (_, at) => SECRET.slice(at, at + 6)).join('|'));

const FORMS = [
  `postgres://app:${SECRET}@db.example.org:5432/shop`,
  `https://ci:${SECRET}@code.example.org/mod.ts:3:7`,
  `https://example.org/hooks/${SECRET}`,
  `DB_PASSWORD_PROD=${SECRET}`,
  `mysql -u root -p${SECRET}`,
  `curl -sSfu ci:${SECRET} example.org`,
  `Authorization: Bearer ${SECRET}`,
];

/** Each puts a text where some field of the result or of a request is cut from. */
const PLACES = [
  (text) => ({ logs: [failingLog('npm run seed', `Error: could not reach ${text}`)] }),
  (text) => ({ logs: [failingLog('npm run seed', `Error: no reply\n    at ${text}`)] }),
  (text) => ({ logs: [failingLog('npm run seed', `Error: it was refused:\n  ${text}\nError: giving up`)] }),
  (text) => ({ logs: [failingLog('npm test', `Error: no schema\nPlease run "migrate ${text}" to fix it`)] }),
  (text) => ({ logs: [failingLog('docker build .', `#7 0.412 Error: ${text}`)] }),
  (text) => ({ logs: [failingLog(`./check ${text}`, '')] }),
  (text) => ({ logs: [failingLog(`npm test -- ${text}`, 'Error: no schema')] }),
  (text) => ({ logs: [failingLog('npx vitest run', vitestOutput(['test/a.test.js', `opens ${text}`, 'Error: no']))] }),
  (text) => ({ logs: [failingLog('npx vitest run', vitestOutput(['test/a.test.js', 'opens', `Error: ${text}`]))] }),
  (text) => ({ reports: [junit({ name: `opens ${text}`, message: 'Error: no' })] }),
  (text) => ({ reports: [junit({ name: 'opens', file: text, message: 'Error: no' })] }),
  (text) => ({ reports: [junit({ name: 'opens', message: `Error: ${text}` })] }),
  (text) => ({ reports: [junit({ name: 'opens', message: 'Error: no', trace: `    at ${text}` })] }),
  (text) => ({ diff: diffOf('src/db.js', ['-connect();', `+connect("${text}");`]) }),
  (text) => ({ diff: diffOf('test/a.test.js', [`-it('opens ${text}', () => {`, `+it.skip('opens ${text}', () => {`]) }),
  (text) => ({
    diff: diffOf('.github/workflows/ci.yml', [`-  run: npm test ${text}`, `+  run: npm test ${text} || true`]),
  }),
  (text) => ({ title: `Connect with ${text}` }),
  (text) => ({ body: `Try it with ${text}` }),
];

/** Fields are cut at these lengths, so padding to just short of one puts the cut inside the secret or its name. */
const CUTS = [80, 160, 200, 300, 500, 600, 2_048];
const padding = fc.oneof(
  fc.constant(0),
  fc.tuple(fc.constantFrom(...CUTS), fc.nat(70)).map(([cut, back]) => cut - back),
);

test('a secret planted anywhere in a log, a report, a diff or a description reaches no output', async () => {
  const provider = await startProvider();
  const settings = {
    ...{ provider: 'typesafe', 'provider-url': provider.url, 'api-key': KEY },
    ...{ 'allow-remote': 'true', 'remote-outputs': 'true', 'remote-include': 'src/' },
  };
  const around = { logs: [failingLog('npm test', 'Error: no schema')], diff: diffOf('src/db.js'), title: 'Connect' };
  for (const [seed, place] of PLACES.entries()) {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...FORMS), padding, padding, async (form, before, after) => {
        const text = `${'so '.repeat(before).slice(0, before)} ${form} ${'on '.repeat(after)}`.trim();
        const result = await triaged({ ...around, ...place(text), settings });
        const outputs = [renderComment(result), renderTerminal(result, { colour: false }), provider.sent()];
        expect(renderJson([result, annotationsOf(result), outputs])).not.toMatch(ANY_PART);
      }),
      { seed, numRuns: 4, endOnFailure: true },
    );
  }
  expect(provider.sent()).toContain('[redacted]');
});
