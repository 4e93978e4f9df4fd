import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

const TIME = '2026-01-05T10:00:00.0000000Z ';

/** Writes `count` pieces without holding them all. */
export function writePieces(
  path: string,
  count: number,
  piece: (index: number) => string,
  [head, tail] = ['', ''],
): string {
  writeFileSync(path, head);
  for (let from = 0; from < count; from += 10_000) {
    appendFileSync(path, Array.from({ length: Math.min(10_000, count - from) }, (_, at) => piece(from + at)).join(''));
  }
  appendFileSync(path, tail);
  return path;
}

/** What a long build prints, with the warnings and harmless mentions of errors that real ones have. */
const CHATTER = [
  (n: number) => `[${n}/900000] Building CXX object src/engine/CMakeFiles/engine.dir/render/pass_${n}.cpp.o`,
  (n: number) =>
    `  \x1b[32m✓\x1b[39m test/orders/order_${n}.test.ts > returns an error when the basket is empty ${n % 90}ms`,
  (n: number) => `INFO  [main] shop.billing.InvoiceService - issued invoice ${n} for customer ${n * 7} in ${n % 40} ms`,
  (n: number) =>
    `Downloading https://packages.example.org/pool/main/lib${n}/lib${n}_1.2.${n % 30}_amd64.deb (${n % 900} kB)`,
  (n: number) =>
    `tests/api/test_orders_${n}.py::test_lists_the_orders_of_a_customer[page-${n % 50}] PASSED [ ${n % 99}%]`,
  (n: number) => `DEBUG pool: lent connection ${n % 16} to worker ${n % 8}, with ${n % 5} waiting and ${n % 11} idle`,
  (n: number) => `src/engine/pass_${n}.cpp:${n % 400}:9: warning: unused variable 'scratch' [-Wunused-variable]`,
];
const BYTES_A_LINE = 121;

/** A failed job's log of about `bytes`, which ends in a real test run's output. */
export function writeLog(path: string, bytes: number, middle = ''): string {
  const failure = readFileSync('test/fixtures/recorded/javascript/vitest.log', 'utf8');
  const stamped = (text: string): string => text.replace(/^/gm, TIME);
  return writePieces(path, Math.ceil(bytes / BYTES_A_LINE), (n) => `${TIME}${CHATTER[n % CHATTER.length]?.(n)}\n`, [
    `${stamped('##[group]Run npm test\nnpm test\nshell: /usr/bin/bash -e {0}\n##[endgroup]')}\n`,
    `${stamped(`${middle}\n${failure}##[error]Process completed with exit code 1.`)}\n`,
  ]);
}

/** pytest's log of `count` failed tests, each told of three times, whose names share `ending`. */
export function writeFailedTests(path: string, count: number, ending: string): string {
  const each = (line: (name: string) => string): string =>
    Array.from({ length: count }, (_, n) => `${line(`test_order_${n}${ending}`)}\n`).join('');
  const parts = [
    each((name) => `tests/test_orders.py::${name} FAILED`),
    '=== FAILURES ===\n',
    each((name) => `___ ${name} ___\nE   KeyError: 'rate'\nshop/tax.py:5: KeyError`),
    '=== short test summary info ===\n',
    each((name) => `FAILED tests/test_orders.py::${name} - KeyError: 'rate'`),
  ];
  writeFileSync(path, parts.join(''));
  return path;
}
