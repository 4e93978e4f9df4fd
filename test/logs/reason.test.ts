import { describe, expect, test } from 'vitest';
import { shortened } from '../../src/failure/shortened.js';
import { tellingLines } from '../../src/render/telling-lines.js';
import { failingLog, triaged } from '../support/builders.js';

async function firstCause(run: string, output: string) {
  const [cause] = (await triaged({ logs: [failingLog(run, output)] })).causes;
  if (!cause) throw new Error('The log gave no cause.');
  return { ...cause, ...tellingLines(cause) };
}

describe('the reason leads, and not its wrapper', () => {
  test.each([
    [
      'the linker above its exit status',
      'make',
      'cc -o shop main.o -lrates\n/usr/bin/ld: cannot find -lrates: No such file or directory\ncollect2: error: ld returned 1 exit status\nmake: *** [Makefile:2: shop] Error 1',
      'cannot find -lrates',
    ],
    [
      'a child above the exception that Node throws for it',
      'node pack.js',
      'cp: target "out/" lies on another device\nnode:child_process:965\n    throw err;\n    ^\n\nError: Command failed: cp a out/\n    at genericNodeError (node:internal/errors:983:15)',
      'lies on another device',
    ],
    [
      'the decompressor above tar',
      'tar xf tools.tar.xz',
      'xz: (stdin): File format not recognized\ntar: Child returned status 1\ntar: Error is not recoverable: exiting now',
      'File format not recognized',
    ],
    [
      'the last of a numbered chain',
      './stock sync',
      'Error: could not start the importer\n\nCaused by:\n    0: could not read rates.toml\n    1: duplicate key `fr` in table `rates`',
      'duplicate key `fr`',
    ],
    [
      "an error's cause in Node",
      'node seed.js',
      'Error: seeding stopped\n    at main (/app/seed.js:9:11) {\n  [cause]: RangeError: 13 is no month\n      at parse (/app/seed.js:3:9)\n}',
      '13 is no month',
    ],
    [
      'the exception, and not the source that raised it, when a child said nothing',
      'python3 gen.py',
      'Traceback (most recent call last):\n  File "/usr/lib/python3/subprocess.py", line 413, in check_call\n    raise CalledProcessError(retcode, cmd)\nsubprocess.CalledProcessError: Command \'./gen\' returned non-zero exit status 1.',
      "Command './gen' returned",
    ],
    [
      'the error that a line of advice answers',
      './check',
      'ERROR: the schema and its client differ\n\nRun "make generate" to update the generated files, and commit them.',
      'the schema and its client differ',
    ],
    [
      'an error that ends by pointing to a manual',
      './deploy-check',
      'Error: the region "moon-1" has no zones. For more information, see https://example.org/zones',
      'has no zones',
    ],
    [
      'a sentence that wraps',
      './check',
      'error: the plugin "rates" was built for version 3 of the host interface, but\nthis host offers only version 2.',
      'but this host offers only version 2.',
    ],
  ])('%s', async (_, run, output, reason) => {
    expect((await firstCause(run, output)).headline.text).toContain(reason);
  });

  test('the kind follows the reason, in both directions', async () => {
    const chain = (reason: string) => `error: failed to download \`rates v1.0.0\`\n\nCaused by:\n  ${reason}`;
    const outage = await firstCause('cargo build', chain('[6] Could not resolve host: crates.example.org'));
    const own = await firstCause('cargo build', chain('package `rates v1.0.0` requires rustc 1.90 or newer'));
    expect([outage.kind, own.kind]).toEqual(['infrastructure', 'dependency']);
    expect(own.lines).toContain('error: failed to download `rates v1.0.0`');
    expect(own.rivals).toEqual([]);
  });

  test.each([
    [
      'the new hash',
      'nix build',
      "error: hash mismatch in fixed-output derivation '/nix/store/abc-shop-deps.drv':\n         specified: sha256-AAAA\n            got:    sha256-BBBB",
      'got: sha256-BBBB',
    ],
    [
      'the versions that conflict',
      'npm ci',
      'npm error code ERESOLVE\nnpm error ERESOLVE unable to resolve dependency tree\nnpm error\nnpm error While resolving: shop@1.0.0\nnpm error Found: react@19.0.0\nnpm error node_modules/react\nnpm error   react@"^19.0.0" from the root project\nnpm error\nnpm error Could not resolve dependency:\nnpm error peer react@"^17.0.0" from charts@2.0.0',
      'peer react@"^17.0.0" from charts@2.0.0',
    ],
    [
      'the versions that pip could not agree',
      'pip install -r requirements.txt',
      "ERROR: Cannot install -r requirements.txt (line 1) and idna==2.0 because these package versions have conflicting dependencies.\n\nThe conflict is caused by:\n    The user requested idna==2.0\n    requests 2.32.3 depends on idna<4 and >=2.5\n\nTo fix this you could try to:\n1. loosen the range of package versions you've specified\n2. remove package versions to allow pip to attempt to solve the dependency conflict\n\nERROR: ResolutionImpossible: for help visit https://example.org",
      'requests 2.32.3 depends on idna<4',
    ],
    [
      'the first exception of a chain in Python',
      'python sync.py',
      'Traceback (most recent call last):\n  File "sync.py", line 2, in <module>\n    int(port)\nValueError: invalid literal for int() with base 10: \'8o\'\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File "sync.py", line 4, in <module>\n    raise SettingsError("bad settings")\nSettingsError: bad settings',
      "with base 10: '8o'",
    ],
    [
      'the locator that a test waited for',
      'npx playwright test',
      "  1) [chromium] › cart.spec.ts:3:5 › pays ───\n\n    Test timeout of 30000ms exceeded.\n\n    Error: locator.click: Test timeout of 30000ms exceeded.\n    Call log:\n      - waiting for getByRole('button', { name: 'Pay' })\n\n\n      4 |   await page.goto('/');\n\n  1 failed\n    [chromium] › cart.spec.ts:3:5 › pays ───",
      "getByRole('button', { name: 'Pay' })",
    ],
  ])('%s is shown', async (_, run, output, fact) => {
    expect((await firstCause(run, output)).lines.join('\n')).toContain(fact);
  });

  test('a long message loses its folders first, and then its middle', () => {
    expect(shortened('/opt/tools/cache/rates/2.0/build.targets: error: no target', 40)).toBe(
      '…/build.targets: error: no target',
    );
    const cut = shortened(`Could not fetch ${'the rates and '.repeat(40)}: status 401`, 100);
    expect(cut).toMatch(/^Could not fetch .*….*status 401$/);
    expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(100);
  });
});

describe('a step that gives no reason', () => {
  test.each([
    [
      'progress',
      './sync.sh',
      'Syncing 14 folders\nWrote out/index.json',
      './sync.sh exited with code 1 and printed no error',
    ],
    ['a banner', './audit', '===== Licence audit =====', './audit exited with code 1 and printed no error'],
    [
      'a report of success',
      'npm run build\ngrep -q sourceMappingURL dist/app.js',
      'dist/app.js  14 kB\nbuilt in 1.2s',
      'most likely at: grep -q sourceMappingURL dist/app.js',
    ],
    [
      'a table',
      './report\ndiff -q a.txt b.txt > /dev/null',
      'name   size\nshop   14',
      'most likely at: diff -q a.txt b.txt',
    ],
    ['a trace', 'bash -x ci.sh', "+ mkdir out\n+ '[' -d out/html ']'", 'most likely at: [ -d out/html ]'],
    [
      'its own announcements',
      'echo "Stage one"\n./one\necho "Stage two"\n./two\necho "Stage three"\n./three',
      'Stage one\nStage two',
      'most likely at: ./two',
    ],
  ])('is not headed by %s', async (_, run, output, headline) => {
    const cause = await firstCause(run, output);
    expect(cause.headline.text).toContain(headline);
    expect(cause.kind).toBe('unknown');
  });

  test.each([
    'The changelog lacks an entry for 1.4.0',
    'Checked 14 pages, but 2 have no title',
    'Missing translations in fr.json',
    'Linting found 3 problems',
  ])('is not one that ends with "%s"', async (words) => {
    expect((await firstCause('./check.sh', `Checking pages\n${words}`)).headline.text).toBe(words);
  });
});
