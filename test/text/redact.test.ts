import { expect, test } from 'vitest';
import { holdsSecret, redact } from '../../src/text/redact.js';
import { GITHUB_TOKEN } from '../support/builders.js';

const random = 'q7Zr2LmX9vTb4KcN8sWd';

test.each([
  ['cloning with %s', GITHUB_TOKEN],
  ['key %s', `AKIA${'A1B2'.repeat(4)}`],
  ['%s', `xoxb-123456-${random}`],
  ['using %s', `sk-or-v1-${random}`],
  ['jwt %s', `eyJ${random}.eyJ${random}.${random}`],
  ['postgres://app:%s@db/shop', 'hunter2'],
  ['Authorization: Bearer %s', random],
  ['//host/:_authToken=%s', random],
  ['"api_key": "%s"', random],
  ['DB_PASSWORD=%s', 'swordfish'],
  ['GET /log?sig=%s', random],
])('the secret in %j goes, and its context stays', (template, secret) => {
  const safe = redact(template.replace('%s', secret));
  expect(safe).toBe(template.replace('%s', '[redacted]'));
  expect(holdsSecret(safe)).toBe(false);
});

test.each([
  'const token = await readToken(options);',
  'password: process.env.DB_PASSWORD_2',
  'SyntaxError: Unexpected token: identifier',
  'https://x-access-token:***@example.com/o/r',
  `sha256 ${'ab12'.repeat(16)}`,
  'GITHUB_TOKEN=$MY_OWN_TOKEN',
])('%j is no secret', (text) => {
  expect(redact(text)).toBe(text);
});

test('a private key goes line by line, even when it is cut off', () => {
  const begin = ['-----BEGIN RSA', 'PRIVATE KEY-----'].join(' ');
  expect(redact(`before\n${begin}\n${random}\n-----END RSA PRIVATE KEY-----\nafter`)).toBe(
    `before\n${'[redacted]\n'.repeat(3)}after`,
  );
  expect(redact(`${begin}\n${random}`)).toBe('[redacted]\n[redacted]');
});
