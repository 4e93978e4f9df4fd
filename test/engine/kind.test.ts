import { expect, test } from 'vitest';
import { failingLog, junit, triaged } from '../support/builders.js';

test.each([
  ['npm test', 'Error: expected 200 "OK", got 500 "Internal Server Error"'],
  ['./smoke.sh', 'AssertionError: 503 Service Unavailable != 200'],
  ['curl -fsS http://localhost:8000/health', 'curl: (22) The requested URL returned error: 500'],
  ['./smoke.sh', 'curl: (7) Failed to connect to 127.0.0.1 port 8000: Connection refused'],
  ['python smoke.py', 'HTTPError: 502 Server Error: Bad Gateway for url: http://api:8080/orders'],
  ['npm test', 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'],
  ['./gradlew build', 'java.lang.OutOfMemoryError: Java heap space'],
  ['go run ./gen', 'fatal error: runtime: out of memory'],
  ['./e2e.sh', 'Error: /orders answered with 500 Internal Server Error'],
])("in `%s`, %j is the project's own fault, and no re-run is advised", async (run, output) => {
  const { causes, rerunAdvised } = await triaged({ logs: [failingLog(run, output)] });
  expect([causes[0].headline.text, rerunAdvised]).toEqual([output, false]);
  expect(causes[0].kind).not.toBe('infrastructure');
});

test.each([
  ['curl -fsS https://example.org/install.sh', 'curl: (22) The requested URL returned error: 503'],
  [
    'docker pull shop/test-db',
    'Error response from daemon: received unexpected HTTP status: 500 Internal Server Error',
  ],
  ['npm test', 'Error: ENOSPC: no space left on device, write'],
  ['make', 'c++: fatal error: Killed signal terminated program cc1plus'],
])('in `%s`, %j is infrastructure', async (run, output) => {
  expect(await triaged({ logs: [failingLog(run, output)] })).toMatchObject({
    rerunAdvised: true,
    causes: [{ kind: 'infrastructure' }],
  });
});

test("a server's error is the project's own when the only address near it is the runner's", async () => {
  const from = async (address) => {
    const output = `  File "seed.py", line 4\n    urlopen("${address}")\nurllib.error.HTTPError: HTTP Error 502: Bad Gateway`;
    return (await triaged({ logs: [failingLog('python seed.py', output)] })).rerunAdvised;
  };
  expect([await from('http://localhost:8000/'), await from('https://data.example.org/')]).toEqual([false, true]);
});

test.each([
  ['test', 'Error: socket hang up'],
  ['test', 'Error: Request failed with status code 500'],
  ['infrastructure', 'HTTPError: 503 Service Unavailable for url: https://api.example.org/rates'],
  ['config', "Error: browserType.launch: Executable doesn't exist at /home/runner/.cache/ms-playwright/chrome"],
  ['config', 'java.lang.IllegalStateException: Could not find a valid Docker environment.'],
])('a test that fails is of kind %s when it says %j', async (kind, message) => {
  expect((await triaged({ reports: [junit({ name: 'pays', message })] })).causes[0].kind).toBe(kind);
});

test.each([
  ['npx karma start', 'No binary for ChromeHeadless browser on your platform.'],
  ['dotnet test', 'You must install or update .NET to run this application.'],
  ['./gradlew test', 'ERROR: JAVA_HOME is set to an invalid directory: /opt/jdk'],
])('the step `%s` does not make a test failure of %j', async (run, output) => {
  expect((await triaged({ logs: [failingLog(run, output)] })).causes[0].kind).toBe('config');
});

test('a test step that fails on a pinned archive is a dependency failure', async () => {
  const log = failingLog('bazel test //...', 'Error downloading zipkit.tar.gz: Checksum was ab12 but wanted cd34');
  expect((await triaged({ logs: [log] })).causes[0].kind).toBe('dependency');
});

test.each([
  ['config', 'The deploy key for staging was left blank, cannot log in'],
  ['lint', 'These files are longer than the allowed maximum of 800 lines: src/ledger.ts'],
])("a script's own words, which no pattern knows, can be of kind %s", async (kind, output) => {
  expect((await triaged({ logs: [failingLog('./ci.sh', output)] })).causes[0].kind).toBe(kind);
});
