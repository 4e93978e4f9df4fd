import { bestOf, groupBy } from '../../base/collections.js';
import type { Change, ChangedFile } from '../../diff/change.js';
import { changedLines } from '../../diff/changed-lines.js';
import { declaredIn, isManifest } from '../../diff/manifests.js';
import type { Location } from '../../failure/locations.js';
import { fileName, isAbsolute, roleOf } from '../../text/paths.js';
import { safeLine } from '../../text/safe-line.js';

const COMMON_STEM = /^(?:index|main|mod|lib|init|utils?|app|)$/;

/** Finds changed files from the paths that tools print, with no checkout and no search of the disk. */
export class ChangeIndex {
  /** The packages whose line in a manifest was changed. */
  readonly dependencies: Array<{ name: string; file: ChangedFile; line: number }>;
  private readonly byName: Map<string, ChangedFile[]>;
  private readonly byStem: Map<string, ChangedFile[]>;

  constructor(
    readonly change: Change,
    private readonly blobUrl: string | null,
  ) {
    this.byName = groupBy(change.files, ({ path }) => fileName(path));
    this.byStem = groupBy(change.files, ({ path }) => stemOf(path));
    this.dependencies = change.files
      .filter(({ path }) => isManifest(path))
      .flatMap((file) =>
        [...changedLines(file)].flatMap(({ text, line }) => {
          const name = declaredIn(text)?.name;
          return name ? [{ name, file, line }] : [];
        }),
      );
  }

  /** The changed source files that a test file is named after. */
  testedBy(testPath: string): ChangedFile[] {
    const stem = stemOf(testPath);
    const namesakes = COMMON_STEM.test(stem) ? [] : (this.byStem.get(stem) ?? []);
    return namesakes.filter(({ path }) => roleOf(path) === 'source' && languageOf(path) === languageOf(testPath));
  }

  /** The one changed file that a printed path can mean. */
  find({ path: printed, rooted = false }: Pick<Location, 'path' | 'rooted'>): ChangedFile | undefined {
    const namesakes = this.byName.get(fileName(printed)) ?? [];
    const exact = namesakes.find(({ path }) => path === printed);
    if (exact) return exact;
    // An absolute path ends with the repository's own. One from a package or a subfolder is the end of it.
    if (isAbsolute(printed)) {
      return bestOf(
        namesakes.filter(({ path }) => printed.endsWith(`/${path}`)),
        ({ path }) => path.length,
      );
    }
    const fits = namesakes.filter(
      ({ path }) => (!rooted && path.endsWith(`/${printed}`)) || (path.includes('/') && printed.endsWith(`/${path}`)),
    );
    return fits.length === 1 ? fits[0] : undefined;
  }

  /** A place in a changed file, ready to show. */
  place(file: ChangedFile, line: number | null): { path: string; line: number | null; url: string | null } {
    const path = safeLine(file.path, 300);
    const linkable = this.blobUrl && file.status !== 'removed' && path === file.path;
    const url = linkable
      ? `${this.blobUrl}/${path.split('/').map(encodeURIComponent).join('/')}${line ? `#L${line}` : ''}`
      : null;
    return { path, line, url };
  }
}

/** Endings that one project mixes, each with the one that stands for them. */
const KINDRED = [
  [/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js'],
  [/^(?:kt|scala|groovy)$/, 'java'],
  [/^(?:[ch](?:c|pp|xx)?)$/, 'c'],
  [/^exs$/, 'ex'],
] as const;

function languageOf(path: string): string {
  const ending = path.slice(path.lastIndexOf('.') + 1);
  return KINDRED.find(([pattern]) => pattern.test(ending))?.[1] ?? ending;
}

function stemOf(path: string): string {
  const name = fileName(path).split('.', 1)[0] ?? '';
  return name
    .replace(/^test_|[_-](?:test|spec)$|(?:Tests?|Spec)$/, '')
    .replace(/[_-]/g, '')
    .toLowerCase();
}
