import { surplus, uniqueBy } from '../base/collections.js';
import { roleOf } from '../text/paths.js';
import type { ChangedFile } from './change.js';
import { asWritten, type Line, type Sign, sideOf } from './source/code-lines.js';

/** A package on a line of a manifest or a lock file. */
export interface Declaration {
  name: string;
  version: string | undefined;
  /** `unknown` where the hunk does not reach up to the start of its section. */
  use: 'runtime' | 'development' | 'unknown';
  line: Line;
  /** The line that gives its version, which is mostly `line`. */
  versionLine: Line;
}

interface Manifest {
  path: RegExp;
  /** Its groups are `name` and, if it is on the line, `version`. */
  entry: RegExp;
  /** A line that starts or ends a section. With none, every entry is in the one section. */
  section?: RegExp;
  /** The sections that hold what the shipped program needs. */
  runtime?: RegExp;
  /** An entry that says of itself that it is not needed at run time, or not chosen by the project. */
  unshipped?: RegExp;
  /** An entry's version and scope are on the lines below it. */
  hasFields?: true;
}

const PEP_508 = String.raw`(?<name>[A-Za-z][\w.-]{0,80})(?:\[[\w, -]{1,80}\])? ?(?:\(?[=~>]= ?(?<version>\d[\d.]{0,20})|[<>!@;]|(?=["']|$))`;
const ALWAYS = /^/;
const TOML_ENTRY =
  /^(?<name>[A-Za-z][\w-]{0,80}) = (?:\{.{0,200}?\b(?=version = |git = )(?:version = )?|(?="[\^~=>*\d]))"?[\^~=> ]{0,3}(?<version>\d[\d.]{0,20})?/;

const MANIFESTS: readonly Manifest[] = [
  {
    path: /(?:^|\/)(?:package|composer)\.json$/,
    entry:
      /^"(?<name>[@\w][\w./-]{0,150})": ?"(?:(?:npm:.{1,100}@)?[\^~<>=v ]{0,3}(?<version>\d[\d.]{0,20})|\*"|latest"|github:|git\+|catalog:|dev-)/,
    section: /^"[\w-]{1,60}": ?[{[]$|^[}\]],?$/,
    runtime: /^"(?:dependencies|optionalDependencies|require)"/,
  },
  {
    path: /(?:^|\/)go\.mod$/,
    entry: /^(?:require )?(?<name>[\w-]{1,60}\.[\w./-]{1,150}?)(?:[/.]v\d{1,3})? v(?<version>\d[\d.]{0,20})/,
    unshipped: /\/\/ indirect|=>/,
  },
  {
    path: /(?:^|\/)Cargo\.toml$/,
    entry: TOML_ENTRY,
    section: /^\[/,
    runtime: /[[.]dependencies\]/,
    unshipped: /\bpath = /,
  },
  {
    path: /(?:^|\/)(?:pyproject\.toml|Pipfile)$/,
    entry: TOML_ENTRY,
    section: /^\[/,
    runtime: /poetry\.dependencies\]|^\[packages/,
  },
  {
    path: /(?:^|\/)(?:pyproject\.toml|setup\.py)$/,
    entry: new RegExp(`^["']${PEP_508}`),
    section: /^[\w.-]{1,60} ?= ?\[$|^\]/,
    runtime: /^(?:dependencies|install_requires)\b/,
  },
  {
    path: /(?:^|\/)(?:(?:base[_-])?requirements(?:[_.-](?:base|main|prod\w{0,6}))?|requirements\/(?:base|main|common|prod\w{0,6}))\.(?:txt|in)$/,
    entry: new RegExp(`^${PEP_508}`),
    // Lines with hashes are written by a tool, and hold the dependencies of dependencies too.
    unshipped: /\\$/,
  },
  {
    path: /(?:^|\/)(?:[\w-]*requirements[\w.-]*|requirements\/[^/]+)\.(?:txt|in)$/,
    entry: new RegExp(`^${PEP_508}`),
    unshipped: ALWAYS,
  },
  {
    path: /(?:^|\/)(?:setup\.cfg|environment\.ya?ml)$/,
    // Other lists in these files hold bare words too, so only an entry with a version counts.
    entry: /^(?:- )?(?<name>[A-Za-z][\w.-]{0,80})(?:\[[\w, -]{1,80}\])?(?: ?[=~<>]= ?|[=<>])(?<version>\d[\d.]{0,20})/,
    section: /^\[|^[\w.-]{1,60}(?: =(?!=)|:)/,
    runtime: /^(?:install_requires|dependencies|pip)\b/,
  },
  {
    path: /(?:^|\/)Gemfile$|\.gemspec$/,
    entry:
      /^(?:gem|\w{1,9}\.add_\w{0,12}dependency)[ (]["'](?<name>[\w.-]{1,80})["'](?:, ["'][~>= ]{0,4}(?<version>\d[\d.]{0,20}))?/,
    section: /^group\b|^end$/,
    runtime: /:production|^end$/,
    unshipped: /groups?: .{0,20}:(?:development|test)|add_development/,
  },
  {
    path: /\.gradle(?:\.kts)?$/,
    entry:
      /(?:^\w{1,60}[ (]{1,2}(?:platform\()?(?:["'][\w.-]{1,100}:|libs\.)|["'][\w.-]{1,100}:(?=[\w.-]{1,100}:\d))(?<name>[\w.-]{1,100})(?::(?<version>\d[\d.]{0,20}))?/,
    unshipped: /^(?!(?:implementation|api|runtimeOnly|compile)[ (])/,
  },
  {
    path: /(?:^|\/)libs\.versions\.toml$/,
    entry: /"[\w.-]{1,100}:(?<name>[\w.-]{1,100})(?::|", version = ")(?<version>\d[\d.]{0,20})/,
  },
  { path: /(?:^|\/)libs\.versions\.toml$/, entry: TOML_ENTRY, unshipped: ALWAYS },
  {
    path: /(?:^|\/)pom\.xml$/,
    entry: /^<artifactId>(?<name>[\w.-]{1,100})</,
    section: /^<(?:dependency|plugin|parent|exclusion|project)\b/,
    runtime: /^<dependency>/,
    unshipped: /<scope>(?:test|provided)/,
    hasFields: true,
  },
  {
    path: /\.(?:[cf]sproj|props)$/,
    entry: /^<Package(?:Reference|Version) Include="(?<name>[\w.-]{1,100})"(?: Version="(?<version>\d[\d.]{0,20}))?/,
    unshipped: /PrivateAssets="all"/i,
  },
  {
    path: /(?:^|\/)mix\.exs$/,
    entry: /^\{:(?<name>\w{1,60}), "[~>= ]{0,4}(?<version>\d[\d.]{0,20})/,
    unshipped: /only: |runtime: false/,
  },
  {
    path: /(?:^|\/)pubspec\.yaml$/,
    entry: /^(?<name>[a-z_]\w{0,60}): ["']?[\^>= ]{0,3}(?<version>\d{1,9}\.[\d.]{1,20})/,
    section: /^(?:(?:dev_)?dependencies|dependency_overrides|environment):$/,
    runtime: /^dependencies/,
  },
];

const LOCK_FILE: Omit<Manifest, 'path'> = {
  // npm; Cargo, Poetry and uv; and Yarn.
  entry:
    /(?:node_modules\/(?=(?:@[\w.-]{1,100}\/)?[\w.-]{1,100}": \{)|^name = "|^"?(?=@?[\w./-]{1,150}@))(?<name>@?[\w./-]{1,150})/,
  unshipped: /"dev": true/,
  hasFields: true,
};

const VERSION_FIELD = /^(?:<version>|"?version"?(?: =|:)? (?=["\d])"?)(\d[\d.]{0,20})?/;
const END_OF_FIELDS = /^(?:<\/|\}|\[|$)|\{$/;
const MOST_FIELDS = 6;

/** Fields that are written like a dependency. */
const NOT_A_PACKAGE =
  /^(?:version|node|npm|pnpm|yarn|bun|vscode|python|php|ext-\w{1,30}|composer-[\w-]{1,20}|edition|resolver|[\w-]{1,20}[_-]version|requires-python|lto|opt-level)$/;

export const isManifest = (path: string): boolean => MANIFESTS.some((manifest) => manifest.path.test(path));

/** Python treats `-` and `_` alike, Rust writes one for the other, and Go ends a name with its major version. */
export const packageKey = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('_', '-')
    .replaceAll('\\', '/')
    .replace(/[/.]v\d{1,3}$/, '');

/** The two lists of packages mostly stand next to each other, so the one that starts in a hunk tells which ends there. */
function sectionBefore(lines: readonly Line[]): string | undefined {
  const next = lines.find(({ text }) => /^"[\w-]{1,60}": ?\{$|^\[/.test(text))?.text ?? '';
  if (next.startsWith('"dependencies"')) return '"devDependencies"';
  if (next.startsWith('"require-dev"')) return '"require"';
  if (next.startsWith('"devDependencies"')) return '"dependencies"';
  return next === '[dev-dependencies]' ? '[dependencies]' : undefined;
}

function fieldsAfter(lines: readonly Line[], at: number): Line[] {
  const after = lines.slice(at + 1, at + 1 + MOST_FIELDS);
  const end = after.findIndex((line) => END_OF_FIELDS.test(asWritten(line)));
  return end < 0 ? after : after.slice(0, end);
}

function declaredBy({ entry, section, runtime, unshipped, hasFields }: Omit<Manifest, 'path'>, lines: Line[]) {
  const heading = lines[0]?.hunk.heading ?? '';
  // pip-compile writes the dependencies of dependencies too, and says of each what it came with.
  const isCompiled = lines.some((line) => line.hunk.lines[line.at]?.includes('  # via'));
  let opening = section?.test(heading) ? heading : section && sectionBefore(lines);
  return lines.flatMap((line, at): Declaration[] => {
    const opens = section?.test(line.text);
    if (opens) opening = line.text;
    const { name, version } = entry.exec(line.text)?.groups ?? {};
    if (opens || !name || NOT_A_PACKAGE.test(name)) return [];
    const fields = hasFields ? fieldsAfter(lines, at) : [];
    const versionLine = fields.find(({ text }) => VERSION_FIELD.test(text)) ?? line;
    const isUnshipped = isCompiled || [line, ...fields].some((each) => unshipped?.test(asWritten(each)));
    const isOutside = isUnshipped || (opening && !runtime?.test(opening));
    const use = isOutside ? 'development' : section && !opening ? 'unknown' : 'runtime';
    return [{ name, version: version ?? VERSION_FIELD.exec(versionLine.text)?.[1], use, line, versionLine }];
  });
}

/** The packages in a file as it is after the change (`+`) or was before it (`-`), as far as the hunks show. */
export function declarationsIn(file: ChangedFile, sign: Sign): Declaration[] {
  const formats = roleOf(file.path) === 'lock' ? [LOCK_FILE] : MANIFESTS.filter(({ path }) => path.test(file.path));
  const declared = formats.flatMap((format) => sideOf(file, sign).flatMap((lines) => declaredBy(format, lines)));
  return uniqueBy(declared, ({ line }) => line);
}

/** The packages that the change adds, removes or updates. An entry that only moved, or gained a comma, is as it was. */
export function changedPackagesIn(file: ChangedFile): Array<{ name: string; line: Line }> {
  const edited = (sign: Sign): Declaration[] =>
    declarationsIn(file, sign).filter(({ line, versionLine }) =>
      isManifest(file.path) ? line.changed || versionLine.changed : versionLine !== line && versionLine.changed,
    );
  const keyOf = ({ name, versionLine }: Declaration): string => name + versionLine.text.replace(/[\s,]/g, '');
  const [after, before] = [edited('+'), edited('-')];
  return [...surplus(after, before, keyOf), ...surplus(before, after, keyOf)].map(({ name, line, versionLine }) => ({
    name,
    line: line.changed ? line : versionLine,
  }));
}
