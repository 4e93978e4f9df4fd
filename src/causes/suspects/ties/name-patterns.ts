import { normalisePath } from '../../../text/paths.js';

const NAME = String.raw`([\w$@./\\:-]{1,200})`;
const QUOTE = String.raw`\\?['"\x60‘’]{1,2}`;
const pattern = (source: string): RegExp => new RegExp(source, 'gi');

/** How tools say that something is not there. A test runs each against its examples, which all lack `vatRate`. */
export const MISSING: ReadonlyArray<{ pattern: RegExp; examples: readonly string[] }> = [
  {
    pattern: pattern(
      String.raw`(?<![\w$@./\\:-])${NAME}(?:${QUOTE}|\)|\/\d|:)? (?:is not (?:a function|a constructor|defined|exported)|is undefined|undefined \(type|undeclared|was not declared|does not exist|(?:command )?not found|No such file)`,
    ),
    examples: [
      'TypeError: tax.vatRate is not a function',
      'TypeError: (0 , _tax.vatRate) is not a function',
      "NameError: name 'vatRate' is not defined",
      "error TS2339: Property 'vatRate' does not exist on type 'Tax'.",
      'tax.vatRate undefined (type Tax has no field or method vatRate)',
      'run.sh: line 3: vatRate: command not found',
    ],
  },
  {
    pattern: pattern(
      String.raw`\b(?:no|undefined|unresolved|unknown|unrecognized|unexpected|missing(?: \d{1,2})?|(?:cannot|can't|could not|failed to|unable to) (?:find|import|resolve|load|open)|does not (?:provide|contain|have))(?: [a-z]{1,12},?){0,5}(?::| --)? (?:${QUOTE})${NAME}`,
    ),
    examples: [
      "AttributeError: 'Tax' object has no attribute 'vatRate'",
      "ImportError: cannot import name 'vatRate' from 'shop.tax'",
      "NoMethodError: undefined method `vatRate' for Tax",
      'error[E0599]: no method named `vatRate` found for struct `Tax`',
      "error TS2305: Module './tax' has no exported member 'vatRate'.",
      'npm error Missing script: "vatRate"',
      "TypeError: total() missing 1 required positional argument: 'vatRate'",
    ],
  },
  {
    pattern: pattern(
      String.raw`(?:\bundefined(?::| method| function| property:)|unresolved reference:|uninitialized constant|symbol: {1,9}(?:method|class|variable)|cannot load such file --|KeyError(?:: |\()${QUOTE}) ?${NAME}`,
    ),
    examples: [
      './cart.go:9:2: undefined: tax.vatRate',
      'Error: Call to undefined method Shop\\Tax::vatRate()',
      'cannot find symbol   symbol:   method vatRate(String)',
      "KeyError: 'vatRate'",
    ],
  },
];

const QUOTED_NAME = pattern(String.raw`${QUOTE}([\w$@./-]{4,200})${QUOTE}|(?<![\w-])(--[a-z][\w-]{2,60})`);
const URL_OR_HOST =
  /\b[a-z]{2,10}:\/\/(?<host>[\w.-]{1,200})(?<port>:\d{2,5})?(?<path>\/[^\s'"`<>)?#]{0,300})?|(?<![\w./@-])(?<bare>(?:[a-z\d-]{1,63}\.){1,6}[a-z\d]{1,20}|localhost)(?<barePort>:\d{2,5})?(?![\w/(-])/g;
const ABOUT_AN_ADDRESS =
  /host|resolv|connect|getaddrinfo|lookup|\bENOTFOUND|dial|fetch|download|\bGET\b|\burl\b|\b40[134]\b|pull|clone/i;
/** Every job talks to these, so a change that names one more of them has caused none of their outages. */
const EVERYONES_HOST =
  /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0)$|(?:^|\.)(?:github|githubusercontent|ghcr|docker|npmjs|yarnpkg|pypi|pythonhosted|crates|rubygems|golang|maven|gradle|nuget|ubuntu|debian)\./;
const MOST_NAMES = 6;

/** The names that a message says are missing. One that is qualified, as `tax.rate` is, is given both whole and by its last part. */
export function missingNamesIn(message: string): string[] {
  const names = MISSING.flatMap((rule) =>
    [...message.matchAll(rule.pattern)].map(([, name = '']) => name.replace(/[.:]+$/, '')),
  );
  const forms = names.flatMap((name) =>
    /\/|\.(?:[cm]?[jt]sx?|json|ya?ml|py|rb|sh|txt|h)$/.test(name)
      ? [name, normalisePath(name)]
      : [name, name.split(/[.:\\]/).at(-1) ?? name],
  );
  return [...new Set(forms)].slice(0, MOST_NAMES);
}

export function quotedNamesIn(message: string): string[] {
  return [...message.matchAll(QUOTED_NAME)].map(([, name, flag]) => name ?? flag ?? '').slice(0, MOST_NAMES);
}

/** A name of several words, such as `vatRate`, `VAT_RATE` or `--dry-run`, which is not in two places by chance. */
export function isDistinctive(name: string): boolean {
  return /[a-z\d][A-Z]|[A-Za-z\d][_/-][A-Za-z]|^--/.test(name);
}

/** The addresses that a message says could not be reached: each whole, and by its host alone. */
export function addressesIn(message: string, isAboutTheNetwork: boolean): string[] {
  if (!isAboutTheNetwork && !ABOUT_AN_ADDRESS.test(message)) return [];
  return [...message.matchAll(URL_OR_HOST)].slice(0, MOST_NAMES).flatMap(({ groups = {} }) => {
    const host = groups.host ?? groups.bare ?? '';
    const port = groups.port ?? groups.barePort ?? '';
    const path = groups.path?.replace(/[.,:;/]+$/, '');
    // Node reports `localhost` by its number.
    const hosts = host === '127.0.0.1' ? [host, 'localhost'] : [host];
    return [
      ...(path ? [host + port + path] : []),
      ...(port ? hosts.map((each) => each + port) : []),
      ...(EVERYONES_HOST.test(host) ? [] : [host]),
    ];
  });
}
