import type { Named } from '../../../diff/source/code-lines.js';
import { asWritten, type Line } from '../../../diff/source/code-lines.js';
import { anyOf, type Detector, perFile } from '../detector.js';
import type { Edit } from '../edit.js';
import { captured } from '../edit.js';
import { runOf } from '../surroundings.js';
import type { WholeChange } from '../whole-change.js';

const EXPORT = anyOf(
  /^export (?:declare |abstract |async ){0,2}(?:function\*?|class|const|let|interface|type|enum) (\w{1,80})|^(?:module\.)?exports\.(\w{1,80}) =/,
  /^export (?:type )?\{([^}]{1,500})\}|^export \* from ['"]([^'"]{1,200})/,
  /^pub (?:async |const |unsafe ){0,3}(?:fn|struct|enum|trait|type|const|mod) (\w{1,80})|^pub use [\w:]{1,200}::(\w{1,80});/,
  /^func (?:\(\w{0,20} ?\*?[A-Z][^)]{0,80}\) )?([A-Z]\w{0,80})|^type ([A-Z]\w{0,80}) /,
  /^public [\w<>[\],.? ]{0,120}?(\w{1,80}) ?[({=;]/,
);
/** A property of an options type, or one name in a list of exports that spans lines. */
const MEMBER = /^(?:readonly )?(\w{2,60})\??(?::|\()|^(?:type )?(?:\w{1,60} as )?["']?(\w{2,60})["']?,$/;
const OPTIONS_TYPE = /^export (?:type|interface) \w{0,60}Options\b/;
const EXPORT_LIST = /^export (?:type )?\{$|^__all__\b|^module\.exports = \{$/;
const ANY_TYPE = /^(?:export |declare ){0,2}(?:interface|type|class|namespace) /;

/** Where a package says what its users may import. */
const ENTRY_POINT =
  /^(?:packages\/[^/]+\/)?(?:src\/|lib\/)?(?:(?:index|mod)\.[cm]?[jt]s|(?:[^/]+\/)?__init__\.py)$|^src\/lib\.rs$|^(?:types\/)?[^/]+\.d\.ts$|^(?!main\.go)[^/]+\.go$/;
const INTERNAL = /(?:^|\/)(?:internal|private|_\w{1,40}|cmd|scripts?)\//;
const PUBLIC_PROTO = /(?:^|\/)(?:api|v\d{1,2})\/.*\.proto$/;
const PROTO_FIELD = /^[\w.<>, ]{1,120} (\w{1,80}) = \d/;
const DEPRECATED = /@[dD]eprecated\b|\[Obsolete\b|#\[deprecated|^\/\/ Deprecated:/;

function removedMembers(edit: Edit): Line[] {
  const isEntry = ENTRY_POINT.test(edit.path);
  const mentionsOptions = ({ heading, lines }: Line['hunk']): boolean =>
    heading.includes('Options') ||
    lines.slice(0, 40).some((raw) => raw.startsWith(' export') && raw.includes('Options'));
  if (!isEntry && !(edit.path.endsWith('.ts') && edit.file.hunks.some(mentionsOptions))) return [];
  return edit.matching('-', MEMBER).filter((line) => {
    const holder = line.within?.sign === '-' ? '' : (line.within?.text ?? '');
    return (
      OPTIONS_TYPE.test(holder) ||
      (isEntry && (EXPORT_LIST.test(holder) || (edit.path.endsWith('.d.ts') && ANY_TYPE.test(holder))))
    );
  });
}

/**
 * A diff does not say what a package publishes. A name counts as published when it is in an entry point, when the
 * change takes it out of the documentation too, or when it had been deprecated, which only a published name needs.
 */
function removedNames(edit: Edit, change: WholeChange): Named[] {
  const wasDeprecated = (line: Line): boolean => runOf(line)['-'].some((each) => DEPRECATED.test(asWritten(each)));
  const namesOn = (line: Line, pattern: RegExp) =>
    (captured(pattern, line.text)?.split(',') ?? []).flatMap((item) => {
      const name = item.trim().split(' ').at(-1);
      return name ? [{ line, name }] : [];
    });
  const isDocumented = (name: string): boolean =>
    change.hasWord('-', name, ['docs']) &&
    !change.hasWord('+', name, ['docs']) &&
    (/.[A-Z_]/.test(name) || name.length < 3);
  const isAnnounced = (name: string): boolean => /\bdeprecated\b/i.test(change.title) && change.title.includes(name);
  return [
    ...edit
      .matching('-', EXPORT)
      .flatMap((line) => namesOn(line, EXPORT))
      .filter(
        ({ line, name }) =>
          ENTRY_POINT.test(edit.path) || wasDeprecated(line) || isDocumented(name) || isAnnounced(name),
      ),
    ...removedMembers(edit).flatMap((line) => namesOn(line, MEMBER)),
    ...(PUBLIC_PROTO.test(edit.path) ? edit.matching('-', PROTO_FIELD) : []).flatMap((line) =>
      namesOn(line, PROTO_FIELD),
    ),
  ].filter(({ line, name }) => !name.startsWith('_') && !change.hasWord('+', name) && !change.hasMoved(line));
}

export const REMOVED_EXPORT: Detector = {
  code: 'removed_export',
  topic: 'breaking_api',
  floor: null,
  scans: { code: [EXPORT] },
  find: (change) =>
    perFile(
      change.in('code').flatMap((edit) => (INTERNAL.test(edit.path) ? [] : removedNames(edit, change))),
      (names) => `removes the public ${names}`,
    ),
};
