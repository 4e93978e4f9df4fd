/** What the names of a project's own scripts, and of options and variables, say that they do. */

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);

/** It tests, checks, formats, builds, generates or updates a lockfile. */
const PURPOSE = anyOf(String.raw`
  (?:unit|doc)?tests? testing tester specs? e2e unit integration smoke cover coverage cov bench benchmarks?
  checks? (?:type|spell|link|style)check(?:s|ing)? types? typing verify validate vet lint(?:s|ers?|ing)? analy[sz]e audit security size style clippy
  (?:re)?format(?:ting)? fmt tidy spotless ktlint detekt checkstyle scalafmt
  (?:re)?build compile assemble bundle (?:re)?generate (?:re|code)?gen docs? javadoc lock(?:file)? snapshots? py(?:py)?\d*`);

/** A target that is named only after a generated thing generates it. */
const GENERATED = anyOf(
  'schemas? proto(?:buf)?s? mocks openapi swagger manifests icons assets bindings readme man i18n',
);

/** The only words that may stand before the purpose. Any other could be a verb, as in `purge-build`. */
const QUALIFIER = anyOf(String.raw`
  run ci all pre post full fast quick local dev debug static update fix code api web app ui cli lib client server
  frontend backend browser component acceptance functional system js ts css go python rust node shell md markdown yaml spell \d+`);

// `holdsAnAct` finds these inside longer words too. It cannot use the rest: `rm` is in `format`, and `open` in `openapi`.
const DELIVERS = 'deploy|publish|push|upload|install|migrat';
const DESTROYS = 'destroy|drop|remove|wipe|purge|reset|rotate';
const RISKY = 'release|clean|prod';

/** A name that holds one of these does more than its purpose says. They are checked on top of the rules above. */
const ACTS = anyOf(`
  (?:re|un|pre|post|auto)?(?:${DELIVERS}|provision|start|serv(?=e$|ing$))(?:e|s|es|ed|ing|ment|er)?
  ship promote rollout rollback submit distribute notari[sz]e sign send notify announce post comment mail email sync
  commit tag bump merge apply record login ${DESTROYS} delete rm prune nuke erase flush truncate
  restore revert teardown cleanup kill stop down up seed setup prepare bootstrap trigger dispatch init watch(?:all)? open`);

/** Fine in an option, as in `cargo build --release`, but not in the name of a script. */
const MAY_ACT = anyOf(
  `${RISKY} releases production load live staging remote cloud s3 disk drive secrets? credentials keys infra`,
);

/** The last three are not whole words of `ACTS`, where they would also drop a saved command that only names a `db`. */
const ACT_INSIDE = new RegExp(`${DELIVERS}|${DESTROYS}|${RISKY}|delet|clobber|db\\b`, 'i');

/** An option or a variable with such a name takes a program to run, or a place to fetch from. */
const LOADS = anyOf(String.raw`
  \w*exec executable eval command cmd shell runner wrapper \w*agent vettool under preload registry index mirror proxy nodeoptions classpath`);

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/**
 * Whether the name of a script or a target says that it does harmless work and nothing else. `isTool` knows the names of
 * test runners and checkers, which say so too. What follows the purpose is its object, as in `test:cart` and `check-links`.
 */
export function namesHarmlessWork(name: string, isTool: (word: string) => boolean): boolean {
  // Android names each task after the variant that it builds.
  const plain = name
    .replace(/(?<=assemble|bundle|compile|lint|test)Release/, '')
    .replace(/(?<=^(?:build|compile)[:-])prod(?:uction)?$/, 'app')
    .replace(/pre-?commit/, 'lint');
  if (!/^[\w@:./+-]+$/.test(plain) || /check.in$/.test(plain) || mayAct(plain)) return false;
  if (GENERATED.test(plain)) return true;
  const startsWithPurpose = (part: string): boolean => {
    const first = wordsOf(part).find((word) => !QUALIFIER.test(word)) ?? '';
    return PURPOSE.test(first) || isTool(first);
  };
  // In `web:build`, the first part only says where.
  return plain
    .split(/[-_:.](?:and|then|n)[-_:.]|And(?=[A-Z])|\b\+/)
    .every((job) => job.split(/[:/]/).some(startsWithPurpose));
}

export function isQualifier(name: string): boolean {
  return wordsOf(name).every((word) => QUALIFIER.test(word));
}

export function mayAct(name: string): boolean {
  return wordsOf(name).some((word) => ACTS.test(word) || MAY_ACT.test(word));
}

/** Names run words together, as in `distclean` and `dropdb`. This is for a name that has nothing else to speak for it. */
export function holdsAnAct(name: string): boolean {
  return ACT_INSIDE.test(name);
}

/** Whether an option or a variable turns on something that acts elsewhere, or that runs or fetches other code. */
export function asksForMore(setting: string): boolean {
  const [name = '', value] = setting.replace(/^-[DP]=?/, '').split('=');
  const words = wordsOf(name.replace(/(?<=node|class)[.-](?=options|path)/, ''));
  const isTurnedOff =
    value === 'false' || (words.some((word) => /^(?:no|skip)$/.test(word)) && (value ?? 'true') === 'true');
  // A build profile of that name signs and stages what it builds.
  if (/^-P=?release$/.test(setting)) return true;
  return !isTurnedOff && words.some((word) => ACTS.test(word) || LOADS.test(word));
}
