import type { Examples } from '../example.js';

export default {
  Dependabot: [
    {
      log: "Dependabot encountered '1' error(s) during execution\n| left-pad | unknown_error |",
      finds: ['left-pad | unknown_error'],
    },
  ],
  'git diff': [{ log: 'diff --git a/a.go b/a.go\nindex 1..2', finds: ['a.go: diff --git a/a.go b/a.go'] }],
  'pre-commit': [
    { log: 'check yaml.......Passed\ntrim trailing whitespace.......Failed', finds: ['trim trailing whitespace'] },
  ],
  TAP: [{ log: 'ok 1 - adds\nnot ok 2 - pays\nnot ok 3 - ships # TODO later\n1..3', finds: ['pays'] }],
  'path:line': [{ log: 'docs/a.rst:12:81 D001 Line too long', finds: ['docs/a.rst:12: D001 Line too long'] }],
  PubGrub: [
    {
      log: 'So, because shop depends on rates ^2.0.0, version solving failed.\nFailed to update packages.',
      finds: ['So, because shop depends on rates ^2.0.0, version solving failed.'],
    },
  ],
} satisfies Examples;
