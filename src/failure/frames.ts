import { uniqueBy } from '../base/collections.js';
import { fileName, isAbsolute, normalisePath, roleOf } from '../text/paths.js';

/** A place in the source as a tool printed it. The path may be absolute, or only the end of the real one. */
export interface Location {
  path: string;
  line: number | null;
  /** The path is known to start at the repository's root. */
  rooted?: boolean;
  /** It was printed with `..` in front, which the path has lost. */
  climbs?: true;
}

export function locate(printed: string, line: number | null): Location {
  const path = normalisePath(printed);
  const rooted = /^(?:[/\\]|[A-Za-z]:|file:)/.test(printed) && !isAbsolute(path);
  return { path, line, rooted, ...(printed.startsWith('..') && { climbs: true }) };
}

/** These are named by their package or their workspace, wherever the tool ran. */
const NOT_FROM_THE_FOLDER = /\.(?:java|kt|scala|groovy|rs)$|^[^/]+\.go$/;

/** A place as it reads from the repository's root, given the folder in which the tool that printed it ran. */
export function fromFolder(folder: string | null, location: Location): Location {
  const { path, rooted, climbs } = location;
  if (!folder || rooted || climbs || isAbsolute(path) || NOT_FROM_THE_FOLDER.test(path)) return location;
  return { ...location, path: path.startsWith(`${folder}/`) ? path : `${folder}/${path}`, rooted: true };
}

/** A line of a stack trace, in any language. */
export const FRAME =
  /^\s{0,40}(?:at \S.{0,400}(?:(?:[:(]|line )\d+\)?|\))(?: \{| ~?\[.{0,200}\])?$|File ".{1,300}", line \d|At \S{1,300}:\d+ char:|from \S{1,300}(?::\d+:in |\.(?:dll|exe) \(net)|(?:# |❯ (?:\S{1,100} )?)\S{1,300}:\d|\S{1,300}:\d+:in [`']|(?:\(\S{1,80} \S{1,40}\) )?\S{1,300}\.exs?:\d{1,7}: (?:\(test\)|[\w."' ]{1,200}\/\d)|#\d{1,3} +(?:\dx|\/)|\d{1,3}: +(?:\dx|[\w<]\S{0,80}::)|\.\.\. \d+ more|\/\S{1,300}\.go:\d+(?: \+\dx\w+)?$)/;
/** What tools print between frames: a numbered line of the source, the marks under it, or a place on a line of its own. */
const BESIDE_A_FRAME =
  /^\s{0,40}(?:>? ?\d{1,7} *[|│]|(?:=> +)?\d{1,7}:(?: |$)|[|│]|[\^~]+$|--> |at \S{1,300}$|\S{1,300}:\d{1,7}(?::\d{1,7})?:?$)/;

export function isFrame(line: string): boolean {
  return FRAME.test(line);
}

/** It shows where a failure was, and says nothing about it. */
export function isInTrace(line: string): boolean {
  return isFrame(line) || BESIDE_A_FRAME.test(line);
}

const MOST_LOCATIONS = 12;
const MOST_LINES = 200;
const LONGEST_LINE = 600;

const JVM_FRAME =
  /\bat (?:[\w.@-]{0,60}\/{1,2})?([\w$.]{1,300})\.[^.(]{1,200}\((\w{1,100}\.(?:java|kt|scala|groovy)):(\d{1,7})\)/;
const PYTHON_FRAME = /File "([^"]{1,300})", line (\d{1,7})/;
/**
 * A space may be part of a path only where the path's start is marked: by a bracket, a quote or an arrow, or by being
 * the first thing in a frame and having a folder ahead of the space.
 */
const SPACED_PATH_AND_LINE =
  /(?:[('"]|(?:❯|-->|╭─\[) ?(?:[\w$.<>]{1,100} (?=\S{0,100}\/))?(?=\S{0,200}\/)|(?:^\s{0,40}(?:# |from )?|\b(?:at|in) )(?=\S{0,200}[/\\]))((?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:[\p{L}\p{N}_./\\@+~-]{1,200}(?<!\.\w{1,5}|\b(?:at|in|from|see)) (?![./\\-])){1,4}[\p{L}\p{N}_./\\@+~-]{1,200}\.[A-Za-z]\w{0,9})(?::|\(|:line )(\d{1,7})(?!\w)/u;
// path:1, path(1,2), path:[1,2], "path:line 1" and "path on line 1". The look-behind keeps the search linear.
const PATH_AND_LINE =
  /(?<![\p{L}\p{N}_./\\@+~%-])((?:file:\/\/\/?)?(?:[A-Za-z]:)?[\p{L}\p{N}_./\\@+~%-]{1,300}\.[A-Za-z][\w+]{0,9})(?::\[?|\(|:line | (?:on )?line )(\d{1,7})(?!\w)/u;
const HOST_AND_PORT = /^\/\/|^[\w.-]+\.(?:com|org|net|io|dev|local|internal|invalid|test|example)$/;

/** TAP gives where the test is written ahead of the stack. */
const TEST_DECLARATION = /^\s*location: /;

const NOT_THE_PROJECT =
  /(?:^|\/)(?:node_modules|site-packages|dist-packages|\.cargo|\.rustup|rustc|gems|vendor|_deps|\.pub-cache|\.nuget\/packages|\.m2|\.gradle|pkg\/mod|hostedtoolcache|lib\/(?:python|ruby)[\d.]*|src\/(?:runtime|testing|reflect))\/|^\/usr\/(?:lib|include|share|local\/(?:lib|go))|^internal\/\w+\/.*\.js$|^(?:java|javax|jdk|sun|kotlin|scala|junit|org\/(?:codehaus\/plexus|junit|testng|gradle|opentest4j|assertj|hamcrest|mockito|apache\/(?:maven|tools\/ant)))\/.*\.(?:java|kt|scala)$/;

export function isProjectPath(path: string): boolean {
  return !NOT_THE_PROJECT.test(path);
}

function locationIn(text: string): Location | null {
  const line = text.slice(0, LONGEST_LINE);
  const jvm = JVM_FRAME.exec(line);
  if (jvm) return { path: [...(jvm[1] ?? '').split('.').slice(0, -1), jvm[2]].join('/'), line: Number(jvm[3]) };
  const [, path, number] = PYTHON_FRAME.exec(line) ?? SPACED_PATH_AND_LINE.exec(line) ?? PATH_AND_LINE.exec(line) ?? [];
  if (!path || path.startsWith('<') || HOST_AND_PORT.test(path)) return null;
  return locate(path, Number(number));
}

/** Python prints the innermost frame last, and other languages first. */
function innermostFirst(lines: readonly string[]): string[] {
  const isPython = lines.some((line) => /^\S{1,300}\.py:\d+:|File ".{1,300}", line \d/.test(line.trimStart()));
  return isPython ? lines.slice(-MOST_LINES).reverse() : lines.slice(0, MOST_LINES);
}

/** The line of the frame that threw, even where that is a library's. */
export function innermostFrameIn(lines: readonly string[]): string | undefined {
  return innermostFirst(lines).find((line) => isFrame(line) || /^\s*\S{1,300}:\d/.test(line));
}

export function isLibraryFrame(line: string, testName?: string): boolean {
  return isFrame(line) ? locationsIn([line], testName).length === 0 : /\.\w{1,6}:\d/.test(line) && !isProjectPath(line);
}

/** The outermost frame in a file of tests. A file that is named like a test goes before one that is only kept with them. */
export function testFileAmong(locations: readonly Location[]): string | undefined {
  const paths = locations.map(({ path }) => path).filter((path) => roleOf(path) === 'test');
  return (
    paths.findLast((path) => roleOf(fileName(path)) === 'test' && !/helper|conftest/.test(fileName(path))) ??
    paths.at(-1)
  );
}

/** The project's own frames in a message or stack trace, innermost first. */
export function locationsIn(lines: readonly string[], testName = ''): Location[] {
  const found: Location[] = [];
  for (const line of innermostFirst(lines)) {
    const location = /[:(e] ?\[?\d/.test(line) && !TEST_DECLARATION.test(line) ? locationIn(line) : null;
    if (location && isProjectPath(location.path)) found.push(location);
  }
  return uniqueBy(withoutLibraries(found, testName), ({ path, line }) => `${path}:${line}`).slice(0, MOST_LOCATIONS);
}

const JVM_FILE = /\/\w+\.(?:java|kt|scala|groovy)$/;
/** A package's owner: `com.acme` of `com.acme.shop.TaxTest`, and `shop` of `shop.TaxTest`. */
const JVM_OWNER = /(?<![\w.])((?:com|org|net|dev|edu|[a-z]{2})\.[a-z]\w*|[a-z]\w*)(?:\.[a-z]\w*)*\.[A-Z]/;

/** A JVM frame does not say which jar it is from, but the project's own code shares its test's owner. */
function withoutLibraries(locations: Location[], testName: string): Location[] {
  const owner =
    locations.some(({ path }) => JVM_FILE.test(path)) && JVM_OWNER.exec(testName)?.[1]?.replaceAll('.', '/');
  const isForeign = ({ path }: Location): boolean => JVM_FILE.test(path) && !`/${path}`.includes(`/${owner}/`);
  return owner ? locations.filter((location) => !isForeign(location)) : locations;
}
