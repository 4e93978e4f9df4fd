import type { Examples } from '../example.js';

export default {
  'dart analyze': [
    { log: 'warning • Unused import • lib/a.dart:4:2 • unused_import', finds: ['lib/a.dart:4: Unused import'] },
  ],
  Dart: [
    {
      log: "lib/a.dart:1:21: Error: Undefined name 'x'.\n  error • Undefined name 'y' • lib/b.dart:4:2 • undefined_identifier",
      finds: ["lib/a.dart:1: Undefined name 'x'.", "lib/b.dart:4: Undefined name 'y'"],
    },
  ],
  'dart format': [
    {
      log: 'Changed lib/a.dart\nFormatted 3 files (1 changed) in 0.1 seconds.',
      finds: ['lib/a.dart: Changed lib/a.dart'],
    },
  ],
  'dart test': [
    {
      log: '00:01 +1 -1: test/tax_test.dart: tax pays [E]\n  Expected: <1>\n00:01 +1 -1: Some tests failed.',
      finds: ['tax pays'],
    },
    { log: '##[group]❌ test/tax_test.dart: pays (failed)\nExpected: <1>\n##[endgroup]', finds: ['pays'] },
  ],
} satisfies Examples;
