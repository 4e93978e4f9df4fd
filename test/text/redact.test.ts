import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clip } from '../../src/text/bytes.js';
import { holdsCredential, holdsSecret, redact } from '../../src/text/redact.js';
import { GITHUB_TOKEN } from '../support/builders.js';

const random = 'q7Zr2LmX9vTb4KcN8sWd';
const hex = '9f86d081884c7d659a2feaa0c55ad015';
const basic = Buffer.from('bot:swordfish').toString('base64');
const filled = (template, value) => template.replace('§', () => value);

const ISSUED = [
  GITHUB_TOKEN,
  `AKIA${'A1B2'.repeat(4)}`,
  `xoxb-123456-${random}`,
  `sk-or-v1-${random}`,
  `glpat-${random}`,
  `npm_${random}${random}`,
  `SG.${random}ab.${random}${random}abc`,
  `eyJ${random}.eyJ${random}.${random}`,
];

/** Places where any random value is a secret. */
const PLACES = [
  // Variables, fields and connection strings
  'export STRIPE_KEY=§ && make',
  'SECRET_KEY_BASE=§',
  'TOKEN_FOR_STAGING=§',
  'PGPASSWORD=§ psql',
  'DB_PASS: §',
  'Host=db;User Id=sa;Password=§;Pooling=true',
  'Endpoint=sb://bus/;SharedAccessKey=§;EntityPath=a',
  '//host/:_authToken=§',
  'aws_secret_access_key = §',
  'spring.datasource.password=§',
  '    client-key-data: §',
  '{"clientSecret": "§", "id": 7}',
  "{'api_key': b'§'}",
  '{:access_token=>"§"}',
  "['password' => '§']",
  'user[password]=§&remember=1',
  'Config{User:bot Password:§ Port:5432}',
  'Credentials(user=bot, secret=§)',
  'env["API_TOKEN"] = "§"',
  '<password>§</password>',
  '<add key="ApiKey" value="§" />',
  '{"name":"DEPLOY_TOKEN","value":"§"}',
  '- name: DB_PASSWORD\n  value: §',
  'password: |\n  §',
  'user.setPassword("§")',
  "get(url, auth=('bot', '§'))",
  "CREATE USER bot IDENTIFIED BY '§'",
  // Headers
  'Authorization: Bearer §',
  'proxy-authorization: §',
  '-H "X-Api-Key: §" -v',
  'PRIVATE-TOKEN: §',
  'X-Shop-Team: §',
  'Ocp-Apim-Subscription-Key: §',
  'map[Accept:[*/*] X-Auth-Token:[§]]',
  "[('x-api-key', '§')]",
  '{"Authorization":["Token §"]}',
  'Set-Cookie: _shop=§; Path=/; HttpOnly',
  'cookie: theme=dark; id=§',
  // Addresses
  'postgres://app:§@db/shop',
  'redis://:§@cache:6379',
  'smtp://bot@example.org:§@mail.example.org',
  'https://§@example.org/o/r.git',
  'https://§:@example.org',
  'app:§@tcp(db:3306)/shop',
  'GET /log?sig=§',
  'wss://rpc.example.org/v2/§',
  'https://example.org/file?t=§&page=2',
  'GET /maps?q=a&key=§&z=2',
  'GET /callback?code=§&state=a',
  'GET /a?X-Amz-Signature=§',
  'GET /cart;jsessionid=§',
  // Commands
  'helm install --set auth.token=§ shop',
  'vsce publish --pat §',
  'deploy --api-key "§" --force',
  'mvn -Dsonar.token=§ verify',
  'keytool -storepass § -list',
  "Command '['login', '--token', '§']' returned 1",
  'docker login -u bot -p § example.org',
  "['docker', 'login', '-p', '§']",
  'mysql -uroot -p§ shop',
  'sshpass -p § ssh -p 2222 host',
  'redis-cli -a § ping',
  'sqlcmd -U sa -P §',
  'curl --user "bot:§" example.org',
  'openssl rsa -passin pass:§',
  'echo § | docker login --password-stdin',
  '::add-mask::§',
  'machine example.org login bot password §',
  'npm config set //host/:_authToken §',
  // Prose
  'Invalid API key: §.',
  'the token "§" has expired',
];

/** Places where a password that a person chose is a secret too. */
const PASSWORD_PLACES = [
  // A name with any prefix, suffix or separator
  'MAIL_PASSWORD_OLD = §',
  'DB_PASSWORD_TEST=§',
  'bindpw §',
  '| DB_PASSWORD | § |',
  'ENV ADMIN_PASSWORD §',
  'const password: string = "§";',
  'props.put("password", "§");',
  '<key>Password</key>\n<string>§</string>',
  'The password for ci is §',
  'Error: bad password:\n\n§',
  // A flag, joined or clustered
  'cypher-shell -u neo4j -p §',
  'docker compose exec -T db mysql -p§',
  'unrar x -p§ a.rar',
  'curl -fsSLu ci:§ example.org',
  // A user and a password
  'smbclient //files/share -U ci%§',
  'dial app:§@db.example.org:5432',
  'expdp shop/§@orcl',
  '+ rabbitmqctl add_user shop §',
  'new NetworkCredential("ci", "§")',
  // A pipe into a login
  "printf '%s' § | helm registry login --password-stdin",
  'oras login --password-stdin <<< §',
  '+ echo §\n+ crane auth login -u ci --password-stdin',
];

const HIDDEN = [
  ...PASSWORD_PLACES.flatMap((place) => ['Summer2024!', 'swordfish42'].map((password) => [place, password])),
  ...ISSUED.map((key) => ['cloning with § now', key]),
  ...PLACES.map((place) => [place, random]),
  ['hooks.slack.com/services/T01/B02/§', random],
  ['GET /v1?apikey=§', hex],
  ['GET /v1?key=§', hex],
  ['api_key: §', '123e4567-e89b-42d3-a456-426614174000'],
  ['token: §', `v1.${random}`],
  ['AccountKey=§;EndpointSuffix=a', `/${random}+${random}==`],
  ['sent Basic § twice', basic],
  ['postgres://app:§@db/shop', 'hunter2'],
  ['postgres://app:§@db/shop', 'p@ss:w0rd'],
  ['amqp://app:§@mq.example.org/', `${random}/x`],
  ['DB_PASSWORD=§', 'swordfish'],
  ['DB_PASSWORD=§ make', 'a&b;c,d!'],
  ['  password: §', 'swordfish'],
  ['login failed with password: §, retrying', 'hunter2'],
  ['login --password § now', 'swordfish'],
  ['{"passphrase": "§"}', 'correct horse battery staple'],
  ['{"password": "§"}', 'sword\\"fish'],
  ['"access_token": "§"', 'test-token-123'],
  ['password=§', `$${random}(`],
  ['TOKEN=§', random.repeat(100)],
];

test.each(HIDDEN)('the secret in %j goes, and its context stays', (template, secret) => {
  const safe = redact(filled(template, secret));
  expect(safe).toBe(filled(template, '[redacted]'));
  expect(holdsSecret(safe)).toBe(false);
});

test.each(
  Object.entries({
    'in a JSON string': (text) => JSON.stringify(`sent\n${text}\nand failed`),
    'in a JSON string inside another': (text) => JSON.stringify(JSON.stringify(`sent\t${text}`)),
    'with its quotes as code points': (text) =>
      text.replace(/["'&=<>]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`),
    'URL-encoded': (text) => `next=${encodeURIComponent(`sent ${text}`)}`,
    'URL-encoded twice': (text) => encodeURIComponent(encodeURIComponent(`sent ${text}`)),
    'in XML': (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;'),
  }),
)('a secret goes when its text is %s', (_, encode) => {
  const texts = [...PLACES.map((place) => filled(place, random)), ...ISSUED];
  const leaks = texts.map((text) => redact(encode(text))).filter((safe) => /q7Zr|8sWd|a1B2/i.test(safe));
  expect(leaks).toEqual([]);
});

test.each([
  // Source code
  'const token = await readToken(options);',
  'password: process.env.DB_PASSWORD_2',
  'connect(user=user, password=db_password)',
  'login(password=os.environ["PW"], token=read_token(path2))',
  'secret = self.config.secret2',
  'if password == expected2:',
  '  password: string;',
  'token: Option<Token2>,',
  'password = models.CharField(max_length=128)',
  // Parsers and messages
  'SyntaxError: Unexpected token: identifier',
  'syntax error, unexpected token: T_DOUBLE_ARROW2',
  'Unexpected token: Utf8StringLiteral',
  'Unexpected token "Int64LiteralExpression" at 3:1',
  "KeyError: 'user_profile_v2_settings'",
  '{"password": "must be at least 8 characters"}',
  'password: required field is missing',
  'DB_PASSWORD: unbound variable',
  'the --password option is deprecated',
  'Authorization: Bearer undefined',
  'Basic authentication is not supported',
  'secret "shop-tls-2024" not found',
  'secret: shop-tls-v2',
  'token: tIDENTIFIER2',
  'invalid token: 0x7ffd3a2b10c8',
  // Names of tests and things
  'test_weighs_parcels_over_the_limit_in_kg failed',
  'test_ghs_token_is_rejected_when_it_expires',
  'cannot import coughs_per_minute_for_all_patients',
  `task-${hex} and disk-${hex} are busy`,
  'sk-learn-compatible-estimator-v2',
  '--- PASS: TestLinks/cache2go (0.00s)',
  'FAILED tests/test_auth.py::test_token_refresh[oauth2-v10] - assert 401 == 200',
  'at shop.auth.TokenStore.readKey(TokenStore.java:42)',
  'max_tokens=4096 passed=120 keyword=utf8mb4_unicode',
  'Setting up libsecret-1-0:amd64',
  '"jsonwebtoken": "^9.0.2"',
  'com.acme:oauth-token:1.2.3-beta4',
  'Including com.acme.auth:acme-oauth2-http:jar:1.17.0 and io.acme:acme-jwt:jar:0.3.4',
  // Hashes and ids
  `sha256 ${'ab12'.repeat(16)}`,
  `Cache restored from key: Linux-node-${hex}`,
  `cache-key=${random}`,
  `key: ${hex}`,
  `token_id=${random}`,
  'Culture=neutral, PublicKeyToken=b77a5c561934e089',
  `integrity sha384-${random.repeat(3)}AbC1`,
  `docker://alpine:3@sha256:${hex}${hex}`,
  // Paths and addresses
  'PWD=/home/runner/work/shop/shop',
  'PWD=D:\\a\\shop',
  'private_key: ./certs/dev2.pem',
  'GOOGLE_APPLICATION_CREDENTIALS=/home/runner/gha-creds-4f1c9a77d2e0b3a6.json',
  '/home/runner/work/shop/shop/Sources/ShopKit/Checkout/V2/Payments',
  'http://localhost:8080/@scope/name',
  'ssh://git@example.org:22/o/r.git',
  'docker run -u 1000:1000 -p 8080:80 shop && mkdir -p build',
  'mysql -h db && mkdir -pv build',
  `https://example.org/o/SwiftyWalkthrough/commit/${hex}12345678`,
  'cargo test -p shopcore2024 && cc -DKEY -pedantic a.c',
  'psql -U app -p 5432',
  'uses: acme/action2024@main',
  'shop.AuthTest.login  Time elapsed: 0.1 s  <<< FAILURE!',
  'PASSWORD_HASH_ALGORITHM=bcrypt',
  // Stand-ins
  'https://x-access-token:***@example.com/o/r',
  'GITHUB_TOKEN=$MY_OWN_TOKEN',
  'export GITHUB_TOKEN=[secure]',
  'token: {{ secrets.TOKEN2 }}',
  'id-token: write',
  'persist-credentials: false',
  `expected a file that starts with ${['-----BEGIN', 'PRIVATE KEY-----'].join(' ')}\nbut found none`,
])('%j is no secret', (text) => {
  expect(redact(text)).toBe(text);
});

describe('a private key', () => {
  const [begin, end] = ['BEGIN', 'END'].map((side) => `-----${side} RSA ${'PRIVATE'} KEY-----`);
  const base64 = Buffer.from(fc.sample(fc.noBias(fc.nat(255)), { seed: 1, numRuns: 391 })).toString('base64');
  const wrapped = (width) => base64.match(new RegExp(`.{1,${width}}`, 'g'));

  test('goes line by line, even when it is cut off', () => {
    expect(redact(`before\n${begin}\n${random}\n${end}\nafter`)).toBe(`before\n${'[redacted]\n'.repeat(3)}after`);
    expect(redact(`${begin}\n${random}\nError: no such file`)).toBe('[redacted]\n[redacted]\nError: no such file');
  });

  describe.each([64, 70, 48])('wrapped at %i', (width) => {
    test.each([
      '§',
      '+§',
      '#9 0.412 §',
      'db-1  | §',
      '[INFO] 10:00:01 shop.Keys - §',
      'E       "§\\n" +',
      '{"log":"§\\n","stream":"stdout"}',
    ])('goes from wherever an excerpt enters or leaves it, in lines like %j', (form) => {
      const body = wrapped(width);
      const lines = ['Loading the key', begin, ...body, end, 'Error: no such file'].map((line) => filled(form, line));
      for (let from = 0; from < lines.length; from++) {
        for (let to = from + 3; to <= lines.length; to++) {
          const safe = redact(lines.slice(from, to).join('\n'));
          expect(
            body.filter((line) => safe.includes(line.slice(0, 10))),
            safe,
          ).toEqual([]);
          expect(safe.split('\n').length).toBe(to - from);
          if (to === lines.length) expect(safe).toContain('Error: no such file');
        }
      }
    });
  });

  test('goes when one line stands alone, when its lines were joined, and when the whole file is in base64', () => {
    const body = wrapped(64).slice(0, 3);
    expect(redact(`Error: ${body[0]}`)).toBe('Error: [redacted]');
    expect(redact(`${begin} ${body.join(' ')}`)).toBe('[redacted]');
    expect(redact(`"${body.join('\\n')}"`)).toMatch(/^"(\[redacted\]|\\n?)+"$/);
    expect(redact(`data: ${Buffer.from(`${begin}\n${base64}`).toString('base64')}`)).toBe('data: [redacted]');
  });
});

test('a known value goes as it is, encoded, and over several lines', () => {
  const known = ['open "sesame"/now', 'first line\nsecond line'];
  const text = `${known[0]} ${encodeURIComponent(known[0])} ${JSON.stringify(known[0])}\n${known[1]}`;
  expect(redact(text, known)).toBe('[redacted] [redacted] "[redacted]"\n[redacted]\n[redacted]');
});

test('redacting twice changes nothing more, and keeps the lines, whatever is put together', () => {
  const whole = fc.constantFrom(...HIDDEN.map(([template, secret]) => filled(template, secret)));
  const part = fc.tuple(whole, fc.nat(40), fc.nat(60)).map(([text, from, length]) => text.slice(from, from + length));
  const mark = fc.constantFrom('\n', '\r\n', ' ', '"', '\\n', '\\', '%0A', '%', '=', ':', '@', '[', '[redacted]');
  fc.assert(
    fc.property(fc.array(fc.oneof(whole, part, mark)), (pieces) => {
      const text = pieces.join('');
      const safe = redact(text);
      expect([redact(safe), safe.split('\n').length]).toEqual([safe, text.split('\n').length]);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});

test('a redacted line that is then clipped is not taken for a secret', () => {
  const clipped = PLACES.flatMap((place) => {
    const safe = filled(place, '[redacted]');
    return Array.from({ length: 12 }, (_, more) => clip(safe, place.indexOf('§') + 3 + more));
  });
  expect(clipped.filter((text) => holdsSecret(text))).toEqual([]);
});

test('only an issued key raises an alarm', () => {
  expect(ISSUED.filter((key) => !holdsCredential(`key = "${key}"`))).toEqual([]);
  expect(
    [`DB_PASSWORD=${random}`, `ghp_${'x'.repeat(36)}`, 'weighs_parcels_over_the_limit_in_kg'].filter(holdsCredential),
  ).toEqual([]);
});
