const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|requirements[\w.-]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|Cargo\.toml|go\.mod|Gemfile|[^/]+\.gemspec|pom\.xml|build\.gradle(?:\.kts)?|libs\.versions\.toml|[^/]+\.csproj|Directory\.Packages\.props|mix\.exs|pubspec\.yaml)$/;

/** How each kind of manifest declares a package, and its version where that is on the same line. */
const DECLARATIONS: readonly RegExp[] = [
  /Include="(?<name>[\w.-]{1,100})"(?: Version="(?<version>\d+[\d.]{0,20}))?/,
  /<artifactId>(?<name>[\w.-]{1,100})</,
  /["'][\w.-]{1,100}:(?<name>[\w.-]{1,100}):(?<version>\d[\d.]{0,20})/,
  /^\s*(?:require |gem |- |\{:)?["']?(?<name>@?[A-Za-z][\w./-]{0,150})(?:\[[\w,-]{1,60}\])?["']?(?:[\s:,=]{0,5}(?:\{ ?version ?= ?)?["']?[\^~<>=v ]{0,4}(?<version>\d[\d.]{0,20})|,?\s*$|: "[*a-z]{1,10}")/,
];
/** Fields that are written like a dependency. */
const NOT_A_PACKAGE =
  /^(?:version|name|go|toolchain|node|npm|python|php|edition|rust-version|requires-python|python_requires|end|line-length|type|main|license)$/;

export interface Declared {
  name: string;
  version: string | null;
}

export function isManifest(path: string): boolean {
  return MANIFEST.test(path);
}

export function declaredIn(line: string): Declared | null {
  const { name, version = null } = DECLARATIONS.map((pattern) => pattern.exec(line)?.groups).find(Boolean) ?? {};
  return name && !NOT_A_PACKAGE.test(name) ? { name, version } : null;
}
