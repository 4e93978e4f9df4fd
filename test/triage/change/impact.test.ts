import { expect, test } from 'vitest';
import { IMPACT_SIGNALS } from '../../../src/triage/change/risk.js';
import { diffOf, GITHUB_TOKEN, triaged } from '../../support/builders.js';

const WORKFLOW = '.github/workflows/ci.yml';
const deleted = (path, lines) => diffOf(path, lines).replace('\n', '\ndeleted file mode 100644\n');

/** A signal's code, its floor, a diff that raises it, and near misses that must not. */
const SIGNALS = [
  [
    'destructive_migration',
    'high',
    diffOf('db/migrations/0042_tax.sql', ['+BEGIN;', '+ALTER TABLE orders DROP COLUMN rate;', '+COMMIT;']),
    [
      diffOf('db/migrations/0042_tax.sql', ['+ALTER TABLE orders ADD COLUMN rate int;', '+-- DROP TABLE orders;']),
      diffOf('db/migrations/0042_tax.down.sql', ['+DROP TABLE rates;']),
      diffOf('alembic/42.py', [
        '+def upgrade():',
        '+    op.create_table("a")',
        '+def downgrade():',
        '+    op.drop_table("a")',
      ]),
      diffOf('docs/migration.md', ['+DROP TABLE orders;']),
    ],
  ],
  [
    'migration',
    null,
    diffOf('db/migrate/42_add_rate.rb'),
    [diffOf('docs/migrations/v2.md'), diffOf('src/migration-banner.ts')],
  ],
  [
    'credential',
    'high',
    diffOf('src/client.js', [`+const token = '${GITHUB_TOKEN}';`]),
    [diffOf('src/client.js', [`-const token = '${GITHUB_TOKEN}';`, '+const token = process.env.TOKEN;'])],
  ],
  [
    'access_control',
    'high',
    diffOf('shop/views.py', ['-@login_required', ' def orders(request):']),
    [diffOf('shop/views.py', ['-@login_required', '+@login_required(login_url="/in")'])],
  ],
  [
    'access_control',
    'high',
    diffOf('src/client.js', ['+  rejectUnauthorized: false,']),
    [diffOf('test/client.test.js', ['+  rejectUnauthorized: false,'])],
  ],
  ['auth_code', 'medium', diffOf('src/auth/session.ts'), [diffOf('src/authors.ts'), diffOf('docs/auth.md')]],
  [
    'workflow_permissions',
    'high',
    diffOf(WORKFLOW, [' permissions:', '-  contents: read', '+  contents: write']),
    [diffOf(WORKFLOW, [' permissions:', '-  contents: write', '+  contents: read'])],
  ],
  [
    'workflow_triggers',
    'medium',
    diffOf(WORKFLOW, [' on:', '+  issue_comment:']),
    [diffOf(WORKFLOW, ['-      - uses: actions/checkout@v4', '+      - uses: actions/checkout@v5'])],
  ],
  ['sensitive_path', 'medium', diffOf('.github/CODEOWNERS'), [diffOf('src/cryptogram.ts')]],
  [
    'install_script',
    'high',
    diffOf('package.json', ['+    "postinstall": "node setup.js",']),
    [
      diffOf('package.json', [
        '-    "postinstall": "node a.js"',
        '+    "postinstall": "node a.js",',
        '+    "test": "vitest"',
      ]),
    ],
  ],
  [
    'major_bump',
    null,
    diffOf('package.json', ['-    "zod": "^3.9.0",', '+    "zod": "^4.0.1",']),
    [
      diffOf('package.json', ['-    "zod": "^3.9.0",', '+    "zod": "^3.10.0",']),
      diffOf('package.json', ['-  "version": "1.0.0",', '+  "version": "2.0.0",']),
    ],
  ],
  ['deployment', null, diffOf('infra/main.tf'), [diffOf('docs/deploy/index.md'), diffOf('src/charts/bar.ts')]],
  [
    'removed_export',
    null,
    diffOf('src/tax.ts', ['-export function vat() {}']),
    [diffOf('src/tax.ts', ['-export function vat() {}']) + diffOf('src/vat.ts', ['+export function vat() {}'])],
  ],
  [
    'deleted_test',
    'medium',
    deleted('test/tax.test.js', ['-expect(vat(1)).toBe(0);']),
    [
      deleted('test/tax.test.js', ['-expect(vat(1)).toBe(0);']) +
        diffOf('test/vat.test.js', ['+expect(vat(1)).toBe(0);']),
    ],
  ],
  [
    'skipped_test',
    'medium',
    diffOf('test/tax.test.js', ["-it('rounds', () => {", "+it.skip('rounds', () => {"]),
    [diffOf('test/tax.test.js', ["-it.skip('rounds', () => {", "+it('rounds', () => {"])],
  ],
  [
    'removed_assertions',
    'medium',
    diffOf('tests/test_tax.py', [' def test_vat():', '-    assert vat(1) == 0', '+    vat(1)']),
    [diffOf('tests/test_tax.py', ['-    assert vat(1) == 0', '+    assert vat(1) == 1'])],
  ],
];

const reasonsOf = async (diff, settings = {}) => (await triaged({ diff, settings })).risk.reasons;

test('every signal is tried here', () => {
  expect(new Set(SIGNALS.map(([code]) => code))).toEqual(new Set(IMPACT_SIGNALS.map(({ code }) => code)));
});

test.each(SIGNALS)(
  '%s has the floor %s, names its file, and passes over its near misses',
  async (code, floor, hit, misses) => {
    const { risk } = await triaged({ diff: hit });
    const path = /^\+\+\+ b\/(.*)/m.exec(hit)[1];
    expect(risk.reasons).toContainEqual(expect.objectContaining({ code, floor, path }));
    expect([risk.level, risk.hotspots[0].path]).toEqual([floor ?? 'low', path]);
    for (const miss of misses)
      expect(await reasonsOf(miss), miss).not.toContainEqual(expect.objectContaining({ code }));
  },
);

test('a reason points to its line, and a credential is never quoted', async () => {
  const result = await triaged({ diff: diffOf('src/a.js', [' one', '-two', '+2', `+key = '${GITHUB_TOKEN}'`], 40) });
  expect(result.risk.reasons).toMatchObject([{ code: 'credential', line: 42 }]);
  expect(JSON.stringify(result)).not.toContain(GITHUB_TOKEN);
});

test('sensitive-paths raises any file to high, and ignore-paths silences one', async () => {
  const settings = { 'sensitive-paths': 'billing\\\n!billing/notes.md', 'ignore-paths': 'src/auth/**' };
  expect(await reasonsOf(diffOf('billing/rates.csv'), settings)).toMatchObject([
    { code: 'sensitive_path', floor: 'high' },
  ]);
  for (const path of ['billing/notes.md', 'billing-ui/a.ts', 'src/auth/session.ts']) {
    expect(await reasonsOf(diffOf(path), settings), path).toEqual([]);
  }
});
