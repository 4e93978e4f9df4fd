export type FileRole = 'source' | 'test' | 'docs' | 'lock' | 'generated' | 'config' | 'asset';

/** The first role that fits wins. */
const ROLES: ReadonlyArray<readonly [FileRole, RegExp]> = [
  [
    'lock',
    /(?:^|\/)(?:[^/]*\.lock|[^/]*[.-]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|bun\.lockb|go\.(?:work\.)?sum|[^/]*\.lockfile|Package\.resolved)$/,
  ],
  [
    'generated',
    /(?:^|\/)(?:vendor|vendored|third[_-]?party|node_modules|dist|generated|__generated__|__snapshots__|snapshots|\.yarn)\/|\.(?:snap|golden|map|min\.(?:js|css)|pb\.(?:go|cc|h)|g\.(?:cs|dart)|designer\.cs)$|_pb2(?:_grpc)?\.pyi?$|[._](?:generated|gen)\.\w+$|zz_generated/i,
  ],
  [
    'test',
    /(?:^|\/)(?:tests?|__tests__|__mocks__|specs?|e2e|testdata|fixtures?|testing|[\w.]+\.Tests?)\/|(?:^|\/)(?:test_[^/]+|conftest\.py|tests?\.\w+)$|[._-](?:tests?|spec|e2e|cy)\.\w+$|(?:[a-z\d](?:Tests?|IT|Spec)|(?:^|\/)Test[A-Z]\w{0,100})\.(?:java|kt|scala|groovy|cs|php|swift)$/,
  ],
  [
    'docs',
    /(?<!CMakeLists|requirements[\w-]{0,20}|constraints)\.(?:md|mdx|markdown|rst|adoc|txt|pod|rdoc)$|^(?:docs?|documentation|man|website)\/|(?:^|\/)(?:README|LICEN[SC]E|CHANGELOG|CHANGES|NOTICE|AUTHORS|COPYING)$|(?:^|\/)releasenotes\//i,
  ],
  ['asset', /\.(?:png|jpe?g|gif|svg|ico|webp|avif|pdf|woff2?|ttf|eot|mp[34]|zip|gz|jar|pot?|csv|tsv)$/i],
  [
    'config',
    /\.(?:json[c5]?|ya?ml|toml|ini|cfg|conf|xml|properties|gradle|mod|txt|csproj|sln|am|ac|in|cmake)$|(?:^|\/)(?:\.[^/]+|Makefile|Dockerfile[^/]*|Gemfile|CODEOWNERS)$/i,
  ],
];

export function roleOf(path: string): FileRole {
  return ROLES.find(([, pattern]) => pattern.test(path))?.[0] ?? 'source';
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Where CI services check a repository out. */
const WORKSPACE =
  /^(?:\/(?:home|Users)\/[^/]+\/_?work\/[^/]+\/[^/]+|[A-Za-z]:\/a\/[^/]+\/[^/]+|\/__w\/[^/]+\/[^/]+|.{0,200}?\/_work\/[^/]+\/[^/]+|\/github\/workspace|\/(?:home|Users)\/travis\/build\/[^/]+\/[^/]+|\/builds\/[^/]+\/[^/]+)\//;

/** Forward slashes, and relative to the repository where its root can be recognised. */
export function normalisePath(path: string): string {
  const slashed = (path.startsWith('file:') ? path.replaceAll('%20', ' ') : path)
    .replace(/\\+/g, '/')
    .replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?|^webpack:\/\/[^/]*\//, '')
    .replace(/(?<=\/)(?:\.\/)+/g, '')
    .replace(WORKSPACE, '');
  return withoutSteppingBack(slashed).replace(/^(?:\.{1,2}\/)+/, '');
}

/** Each `..` takes away the folder before it, if there is one. */
function withoutSteppingBack(path: string): string {
  if (!path.includes('../')) return path;
  const kept: string[] = [];
  for (const part of path.split('/')) {
    const folder = kept.at(-1);
    if (part === '..' && folder && folder !== '..') kept.pop();
    else kept.push(part);
  }
  return kept.join('/');
}

/** A message whose paths start at the repository, and not at the runner's disk. */
export function withShortPaths(text: string): string {
  return text.replace(/(?<=^|[\s('"])(?:file:\/\/)?(?:\/|[A-Za-z]:[\\/])[^\s'"]{1,400}/g, (path) => {
    const short = normalisePath(path);
    return isAbsolute(short) || short === '' ? path : short;
  });
}

export function isAbsolute(path: string): boolean {
  return /^(?:\/|[A-Za-z]:\/)/.test(path);
}
