import type { Selection } from '../evidence/store.js';

/** What a maintainer has allowed to leave the machine. */
export interface Consent {
  allowRemote: boolean;
  /** Test output and log excerpts. */
  outputs: boolean;
  /** Path prefixes, or `git:tracked`. */
  include: readonly string[];
  /** The files that `git:tracked` stands for. Null when they cannot be listed, which denies them all. */
  tracked: () => Promise<ReadonlySet<string> | null>;
}

export const NO_CONSENT: Consent = { allowRemote: false, outputs: false, include: [], tracked: async () => null };

const TRACKED = 'git:tracked';

/** Files that are never read or sent, whatever the scope says. */
const FORBIDDEN =
  /(?:^|\/)(?:\.git|\.ssh|\.aws|\.gnupg|\.kube|\.env[^/]*)(?:\/|$)|(?:^|\/)(?:\.(?:npmrc|yarnrc(?:\.yml)?|pypirc|netrc|git-credentials|pgpass|htpasswd|dockercfg)|_netrc|\.docker\/config\.json|auth\.json|nuget\.config|id_(?:rsa|dsa|ecdsa|ed25519)[^/]*|\.?(?:credentials?|secrets?)(?:\.(?:json|ya?ml|toml|xml|ini|txt|properties|enc))*|service[-_]account[^/]*\.json)$|\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate)$/i;

export function isForbidden(path: string): boolean {
  return FORBIDDEN.test(path);
}

/** Relative, with no `..` and no wildcard. */
export function isPlainPath(path: string): boolean {
  return !/^(?:\/|~|[A-Za-z]:)|[\\*?\0]/.test(path) && path.split('/').every((part) => !/^\.{0,2}$/.test(part));
}

export function isValidScope(scope: string): boolean {
  return scope === TRACKED || (!scope.startsWith('git:') && isPlainPath(asPrefix(scope)));
}

function asPrefix(scope: string): string {
  return scope.replace(/^\.\/|\/$/g, '');
}

/** Whether text of this type, from this path, may go to a remote provider. */
export async function maySend(consent: Consent, { type, name }: Pick<Selection, 'type' | 'name'>): Promise<boolean> {
  if (!consent.allowRemote) return false;
  if (type === 'description') return true;
  if (type === 'output') return consent.outputs;
  if (isForbidden(name) || !isPlainPath(name)) return false;
  const prefixes = consent.include.filter((scope) => scope !== TRACKED && isValidScope(scope)).map(asPrefix);
  if (prefixes.some((prefix) => name === prefix || name.startsWith(`${prefix}/`))) return true;
  return consent.include.includes(TRACKED) && ((await consent.tracked())?.has(name) ?? false);
}
