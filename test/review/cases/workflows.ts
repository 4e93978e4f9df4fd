import { created, edit, workflow } from './diffs.js';

const expression = (text) => `\${{ ${text} }}`;
const TITLE = expression('github.event.pull_request.title');
const HEAD = `ref: ${expression('github.event.pull_request.head.sha')}`;
const PIN = 'a1'.repeat(20);

export const WORKFLOWS = {
  workflow_permissions: {
    high: [
      ['gives a workflow `write-all`', workflow('+permissions: write-all')],
      ['gives a workflow `issues: write`', workflow(' permissions:\n-  issues: read\n+  issues: write')],
      [
        'gives a new workflow `contents: write`',
        created('.github/workflows/release.yml', 'permissions:\n  contents: write'),
      ],
    ],
    medium: [
      ['gives a workflow `pull-requests: write`', workflow('     permissions:\n+      pull-requests: write')],
      ['gives a workflow `contents: write`', workflow('+permissions:\n+  contents: write'), 'Set explicit permissions'],
      ['lifts the limit', workflow('-permissions:\n-  contents: read')],
    ],
    never: [
      workflow(' permissions:\n-  contents: write\n+  contents: read'),
      workflow('-permissions: write-all\n+permissions:\n+  contents: write'),
      workflow('-permissions:\n-  id-token: write\n jobs:\n   release:\n+    permissions:\n+      id-token: write'),
      workflow('+permissions:\n+  contents: read\n jobs:\n   release:\n+    permissions:\n+      contents: write'),
    ],
  },
  workflow_triggers: {
    high: [
      [
        'runs a workflow on `pull_request_target`',
        workflow('-on: [push, pull_request]\n+on: [push, pull_request_target]'),
      ],
    ],
    medium: [['runs a workflow on `issue_comment`', workflow(' on:\n+  issue_comment:')]],
    never: [workflow(' on:\n+  workflow_dispatch:'), workflow("+    if: github.event_name == 'pull_request_target'")],
  },
  script_injection: {
    high: [
      ['pastes `github.event.pull_request.title`', workflow(`+      - run: echo "${TITLE}"`)],
      [
        'pastes `github.head_ref`',
        workflow(`       - run: |\n+          git push origin ${expression('github.head_ref')}`),
      ],
    ],
    never: [
      workflow(`         env:\n+          TITLE: ${TITLE}`),
      workflow(`+      - run: git diff ${expression('github.event.pull_request.base.sha')}`),
    ],
  },
  untrusted_checkout: {
    high: [
      [
        'checks out untrusted code under `pull_request_target`',
        workflow(` on: pull_request_target\n         with:\n+          ${HEAD}`),
      ],
    ],
    never: [workflow(` on: pull_request\n         with:\n+          ${HEAD}`)],
  },
  workflow_secret: {
    medium: [
      ['hands `secrets.NPM_TOKEN` to a workflow', workflow(`+          TOKEN: ${expression('secrets.NPM_TOKEN')}`)],
    ],
    never: [
      workflow(`+          TOKEN: ${expression('secrets.GITHUB_TOKEN')}`),
      workflow(`-          A: ${expression('secrets.KEY')}\n+          B: ${expression('secrets.KEY')}`),
    ],
  },
  unpinned_action: {
    medium: [
      ['no longer pins `shop/deploy`', workflow(`-      - uses: shop/deploy@${PIN}\n+      - uses: shop/deploy@main`)],
    ],
    never: [workflow('-      - uses: actions/checkout@v4\n+      - uses: actions/checkout@v5')],
  },
  tolerated_failure: {
    medium: [
      ['lets `npm test` fail', workflow('       - run: npm test\n+        continue-on-error: true')],
      ['lets `eslint` fail', edit('package.json', '-    "lint": "eslint ."\n+    "lint": "eslint . || true"')],
      ['switches `cargo clippy` off', workflow('       - run: cargo clippy\n+        if: false')],
    ],
    never: [
      workflow('       - uses: codecov/codecov-action@v5\n+        continue-on-error: true'),
      workflow('+      - run: npm run test:nightly\n+        continue-on-error: true'),
    ],
  },
  removed_check: {
    medium: [
      [
        'removes the job `lint` from CI',
        workflow('-  lint:\n-    runs-on: ubuntu-latest\n-    steps:\n-      - run: ./lint.sh'),
      ],
      ['removes `go vet` from CI', workflow('-      - run: go vet ./...')],
      ['removes `stylelint` from CI', workflow('-      - run: npx stylelint styles')],
      ['stops a workflow from running on pull requests', workflow(' on:\n   push:\n-  pull_request:')],
    ],
    never: [
      workflow('-      - run: npm test\n+      - run: pnpm test'),
      workflow('-      - run: npm run docs'),
      workflow('-      - run: brew tap acme/tools'),
      workflow('-      - run: npx playwright show-report'),
    ],
  },
  lowered_gate: {
    medium: [
      ['lowers `fail_under` from 100 to 60', edit('pyproject.toml', '-fail_under = 100\n+fail_under = 60')],
      ['lowers `lines` from 90 to 75.5', edit('jest.config.js', '-      lines: 90,\n+      lines: 75.5,')],
      ['lowers `level` from 8 to 5', edit('phpstan.neon', '-    level: 8\n+    level: 5')],
      ['lowers `minimum` from 0.80 to 0.50', edit('pom.xml', '-  <minimum>0.80</minimum>\n+  <minimum>0.50</minimum>')],
      ['turns `strict` from true to false', edit('tsconfig.json', '-    "strict": true,\n+    "strict": false,')],
      ['turns `eqeqeq` from error to off', edit('.eslintrc.json', '-    "eqeqeq": "error",\n+    "eqeqeq": "off",')],
      [
        'removes the gate `-D warnings`',
        workflow('-      - run: cargo clippy -- -D warnings\n+      - run: cargo clippy'),
      ],
    ],
    never: [
      edit('pyproject.toml', '-fail_under = 60\n+fail_under = 100'),
      edit('Makefile', '-\tcoverage report --fail-under 100\n+\tcoverage report --fail-under 100 --skip-covered'),
    ],
  },
};
