import { memoised, sumOf } from '../../../base/collections.js';
import { counted, quoted } from '../../../text/words.js';
import { at, type Edit, type ImpactSignal } from './signal.js';

const EXPORTING = /\b(?:export|pub|func|public) /;
/** JavaScript, Rust, Go, and Java or C#. */
const EXPORT =
  /^export (?:declare |abstract |async )*(?:function\*?|class|const|let|interface|type|enum) (\w+)|^\s*pub (?:async |const |unsafe )*(?:fn|struct|enum|trait|type|const) (\w+)|^func (?:\([^)]*\) )?([A-Z]\w*)|^\s*public [\w<>[\],.? ]{0,120}?(\w+) ?[({]/;
const EXPORT_LIST = /^export (?:type )?\{([^}]{1,1000})\}/;
const ASSERTION = /\b(?:assert\w{0,20}|expect|should|require\.\w{1,20}|t\.(?:Error|Fatal)f?|Assert\.\w{1,20})\b[ !(.]/;
const SKIP =
  /\b(?:it|test|describe|context)\.(?:skip|only)\(['"`]|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|@(?:pytest\.mark|unittest)\.skip\b|\bt\.Skip(?:Now)?\(|#\[ignore|\[Ignore|markTestSkipped|\(Skip ?= ?"/;

function exportsOf(edit: Edit, sign: '+' | '-'): Array<{ name: string; line: number }> {
  return edit.lines(sign, EXPORTING).flatMap(({ text, line }) => {
    const listed = EXPORT_LIST.exec(text)?.[1]
      ?.split(',')
      .map((item) => /\w+(?=\s*$)/.exec(item)?.[0]);
    return (listed ?? EXPORT.exec(text)?.slice(1) ?? []).flatMap((name) => (name ? [{ name, line }] : []));
  });
}

// What leaves one file and turns up in another has only moved.
const addedExports = memoised(
  (all: readonly Edit[]) => new Set(all.flatMap((edit) => exportsOf(edit, '+').map(({ name }) => name))),
);
const lostAssertions = memoised((all: readonly Edit[]) =>
  sumOf(all, (edit) => edit.lines('-', ASSERTION).length - edit.lines('+', ASSERTION).length),
);

export const CODE: ImpactSignal[] = [
  {
    code: 'removed_export',
    floor: null,
    roles: ['source'],
    find(edit, all) {
      const gone =
        !/(?:^|\/)internal\//.test(edit.path) && exportsOf(edit, '-').find(({ name }) => !addedExports(all).has(name));
      return gone && { text: `removes the public ${quoted(gone.name.slice(0, 80))}`, line: gone.line };
    },
  },
  {
    code: 'deleted_test',
    floor: 'medium',
    roles: ['test'],
    find: (edit, all) =>
      edit.file.status === 'removed' &&
      edit.lines('-', ASSERTION).length > 0 &&
      lostAssertions(all) > 0 && { text: 'deletes a test file' },
  },
  {
    code: 'skipped_test',
    floor: 'medium',
    roles: ['test', 'source'],
    find: (edit) => (edit.role === 'test' || edit.path.endsWith('.rs')) && at(edit.only('+', SKIP)[0], 'skips a test'),
  },
  {
    code: 'removed_assertions',
    floor: 'medium',
    roles: ['test'],
    find: (edit, all) =>
      edit.lines('-', ASSERTION).length > edit.lines('+', ASSERTION).length &&
      lostAssertions(all) > 0 &&
      at(edit.only('-', ASSERTION)[0], `removes ${counted(lostAssertions(all), 'assertion')}`),
  },
];
