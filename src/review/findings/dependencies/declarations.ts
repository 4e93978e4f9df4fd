import { groupBy } from '../../../base/collections.js';
import { type Edit, isComment, type Line, textOf } from '../edit.js';
import { below } from '../surroundings.js';

/** A package on a line of a manifest. */
export interface Declaration {
  name: string;
  version: string | undefined;
  /** `unknown` where the hunk does not reach up to the start of its section. */
  use: 'runtime' | 'development' | 'unknown';
  line: Line;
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
}

const PEP_508 = String.raw`(?<name>[A-Za-z][\w.-]{0,80})(?:\[[\w, -]{1,80}\])? ?(?:\(?[=~>]= ?(?<version>\d[\d.]{0,20})|[<>!@;]|(?=["']|$| #))`;
const TOML_ENTRY =
  /^(?<name>[A-Za-z][\w-]{0,80}) = (?:\{.{0,200}?\b(?=version = |git = )(?:version = )?|(?="[\^~=>*\d]))"?[\^~=> ]{0,3}(?<version>\d[\d.]{0,20})?/;

const MANIFESTS: readonly Manifest[] = [
  {
    path: /(?:^|\/)(?:package|composer)\.json$/,
    entry:
      /^"(?<name>[@\w][\w./-]{0,150})": ?"(?:(?:npm:.{1,100}@)?[\^~>=v ]{0,3}(?<version>\d[\d.]{0,20})|\*"|latest"|github:|git\+|catalog:|dev-)/,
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
    path: /(?:^|\/)Gemfile$|\.gemspec$/,
    entry:
      /^(?:gem|\w{1,9}\.add_(?:runtime_)?dependency)[ (]["'](?<name>[\w.-]{1,80})["'](?:, ["'][~>= ]{0,4}(?<version>\d[\d.]{0,20}))?/,
    section: /^group\b|^end$/,
    runtime: /:production|^end$/,
    unshipped: /groups?: .{0,20}:(?:development|test)/,
  },
  {
    path: /\.gradle(?:\.kts)?$/,
    entry:
      /^(?:implementation|api|runtimeOnly|compile)[ (]{1,2}(?:platform\()?(?:["'][\w.-]{1,100}:|libs\.)(?<name>[\w.-]{1,100})(?::(?<version>\d[\d.]{0,20}))?/,
  },
  {
    path: /(?:^|\/)libs\.versions\.toml$/,
    entry:
      /^(?<name>[\w-]{1,80}) = (?:\{ module = "[^"]{1,200}", version = |(?=".{1,200}:))"(?:.{1,200}:)?(?<version>\d[\d.]{0,20})/,
  },
  {
    path: /(?:^|\/)pom\.xml$/,
    entry: /^<artifactId>(?<name>[\w.-]{1,100})</,
    section: /^<(?:dependency|plugin|parent|exclusion|project)\b/,
    runtime: /^<dependency>/,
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

/** Fields that are written like a dependency. */
const NOT_A_PACKAGE =
  /^(?:version|node|npm|pnpm|yarn|bun|vscode|python|php|ext-\w{1,30}|composer-[\w-]{1,20}|edition|resolver|[\w-]{1,20}[_-]version|requires-python|lto|opt-level)$/;

/** Maven puts the version and the scope on lines of their own. */
function mavenFields(line: Line): { version?: string | undefined; isForTests: boolean } {
  const after = below(line).map(textOf);
  const fields = after
    .slice(
      0,
      Math.max(
        0,
        after.findIndex((text) => text.startsWith('</')),
      ) || 3,
    )
    .join('');
  return { version: /<version>(\d[\d.]{0,20})/.exec(fields)?.[1], isForTests: /<scope>(?:test|provided)/.test(fields) };
}

/** The two lists of packages mostly stand next to each other, so the one that starts in a hunk tells which ends there. */
function sectionBefore(lines: readonly Line[]): string | undefined {
  const next = lines.find(({ text }) => /^"[\w-]{1,60}": ?\{$|^\[/.test(text))?.text ?? '';
  if (next.startsWith('"dependencies"')) return '"devDependencies"';
  if (next.startsWith('"require-dev"')) return '"require"';
  if (next.startsWith('"devDependencies"')) return '"dependencies"';
  return next === '[dev-dependencies]' ? '[dependencies]' : undefined;
}

/** The packages in the manifest as it is after the change (`+`) or was before it (`-`), as far as the hunks show. */
export function declarationsIn(edit: Edit, sign: '+' | '-'): Declaration[] {
  return MANIFESTS.filter(({ path }) => path.test(edit.path)).flatMap(({ entry, section, runtime, unshipped }) => {
    const side = edit.lines.filter((line) => (line.sign === sign || line.sign === ' ') && !isComment(line.text));
    return [...groupBy(side, ({ hunk }) => hunk)].flatMap(([hunk, lines]) => {
      // pip-compile writes the dependencies of dependencies too, so its output is a lock file.
      if (hunk.lines.some((raw) => raw.includes('  # via'))) return [];
      let opening = section?.test(hunk.heading) ? hunk.heading : sectionBefore(lines);
      return lines.flatMap((line): Declaration[] => {
        if (section?.test(line.text)) opening = line.text;
        const { name, version } = entry.exec(line.text)?.groups ?? {};
        if (!name || NOT_A_PACKAGE.test(name)) return [];
        const maven = line.text.startsWith('<artifactId>') ? mavenFields({ ...line, sign }) : undefined;
        const isOutside = maven?.isForTests || unshipped?.test(line.text) || (opening && !runtime?.test(opening));
        const use = isOutside ? 'development' : section && !opening ? 'unknown' : 'runtime';
        return [{ name, version: version ?? maven?.version, use, line }];
      });
    });
  });
}
