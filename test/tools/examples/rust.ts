import type { Examples } from '../example.js';

export default {
  'cargo test': [
    {
      log: "test a::b ... FAILED\n---- a::b stdout ----\nthread 'a::b' panicked at 'no', src/a.rs:3:5\ntest result: FAILED. 1 passed; 1 failed; 0 ignored",
      finds: ['a::b'],
      failed: 1,
    },
    {
      log: '  TRY 1 FAIL [   0.1s] shop a::b\n  TRY 2 PASS [   0.1s] shop a::b\n        FAIL [   0.1s] shop a::c',
      finds: ['a::c'],
    },
  ],
  clippy: [
    {
      log: 'error: unneeded `return` statement\n --> src/a.rs:3:5',
      finds: ['src/a.rs:3: unneeded `return` statement'],
    },
  ],
  rustc: [
    {
      log: 'error[E0308]: mismatched types\n --> src/a.rs:3:5\nerror: could not compile `shop`',
      finds: ['src/a.rs:3: error[E0308]: mismatched types'],
    },
  ],
  rustfmt: [{ log: 'Diff in src/a.rs:3:\n-fn  a() {}', finds: ['src/a.rs:3: Diff in src/a.rs:3:'] }],
} satisfies Examples;
