import { asWritten, type Line, type Sign, sideOf } from '../../../diff/source/code-lines.js';
import type { Edit } from '../edit.js';
import { type Effect, type Operation, TABLE_IN_HAND } from './operations.js';

/** One thing that a migration does on its way forward. */
export interface Step {
  effect: Effect;
  table: string | undefined;
  column: string | undefined;
  /** `orders`, or `orders.coupon`. */
  name: string;
  /** The start of its statement. */
  statement: string;
  line: Line;
}

const BACKWARD_FILE =
  /(?:^|[._/-])(?:down|undo|rollback|revert)\.\w{1,4}$|\/(?:revert|rollbacks?|down)\/|\/U\d[\d_.]{0,20}__/i;
const BACKWARD =
  /(?:\b(?:def|function|func|fn|async|void|const|Task) (?:self\.|\([^)]{1,60}\) )?|exports\.|^|\.)_?(?:down(?:grade)?|rollback|revert|reverse|backwards?|undo)(?:[A-Z_\d]\w{0,60})?(?: ?[(:=]| do\b| \{|$)|^-- ?(?:\+goose |\+migrate |migrate:|# --- !)down|^<rollback|^(?:Down|Rollback)\b|(?:void|Task|\)) (?:Down|Rollback)(?:Async)?\(/i;
const FORWARD =
  /^(?:def|func|class) |\b(?:function|fn|async|void|const|Task|exports\.|dir\.) ?(?:up|change)|^(?:up|migrate)(?: ?[(:]| do)|^-- ?(?:\+goose |\+migrate |migrate:)up|^migrations\.|^<\/rollback|^-? ?<?changeSet/i;
/** A transaction's own rollback, which is no way back for the migration. */
const TRANSACTION = /\.rollback\(|^rollback;?$/i;

/** What a trigger or a function does, it does later and to rows of the moment. */
const ROUTINE = /\bCREATE (?:OR (?:REPLACE|ALTER) )?(?:FUNCTION|TRIGGER|PROCEDURE)\b/i;
const END_OF_ROUTINE =
  /^END;?["'`]|^END;?$|\$\w{0,20}\$ ?(?:;|LANGUAGE)|\bEXECUTE (?:FUNCTION|PROCEDURE)\b|\bEND;?["'`]{0,3}\)?;?$/i;

/** A migration's way back drops what its way forward made, which loses nothing. */
function forwardLines(lines: readonly Line[]): Line[] {
  const [first] = lines;
  // A hunk that opens amid a list of dropped tables is in the way back, though it does not show that method's name.
  let backward =
    BACKWARD.test(first?.hunk.heading ?? '') || (first?.sign === ' ' && /drop(?:Table)?IfExists/.test(first.text));
  let inRoutine = false;
  return lines.filter((line) => {
    // Several tools mark the two directions with comments.
    const text = asWritten(line);
    if (BACKWARD.test(text) && !TRANSACTION.test(text)) backward = true;
    else if (FORWARD.test(text)) backward = false;
    inRoutine = (inRoutine || ROUTINE.test(text)) && !END_OF_ROUTINE.test(text);
    return !backward && !inRoutine && line.text !== '' && !text.startsWith('--');
  });
}

/** The steps in the file as it is after the change (`+`) or was before it (`-`), as far as the hunks show. */
export function stepsOf(edit: Edit, sign: Sign, operations: readonly Operation[]): Step[] {
  if (BACKWARD_FILE.test(edit.path)) return [];
  return sideOf(edit.file, sign).flatMap((lines) => stepsIn(forwardLines(lines), operations));
}

/** Statements span lines, so the lines are searched as one text. */
function stepsIn(lines: readonly Line[], operations: readonly Operation[]): Step[] {
  const texts = lines.map(({ text }) => text.replace(/\s+/g, ' ').replace(/ -- .*/, ''));
  const text = `\n${texts.join('\n')}`;
  const tables = [...text.matchAll(TABLE_IN_HAND)];
  const matches = operations
    .flatMap(({ effect, pattern }) => [...text.matchAll(pattern)].map((match) => ({ effect, match })))
    .sort((a, b) => a.match.index - b.match.index);

  let [row, rowEnd, tablesPassed] = [-1, 0, 0];
  return matches.flatMap(({ effect, match: { index, groups = {} } }) => {
    while (rowEnd <= index) rowEnd += (texts[++row]?.length ?? 0) + 1;
    while ((tables[tablesPassed]?.index ?? Infinity) <= index) tablesPassed++;
    const { table = tables[tablesPassed - 1]?.[1] } = groups;
    // Alembic wraps a new column's name in `sa.Column(`.
    const column = groups.column?.endsWith('.Column')
      ? /Column\(\s?["'](\w{1,80})/.exec(text.slice(index, index + 200))?.[1]
      : groups.column;
    const line = lines[row];
    const statement = text.slice(index, index + 400).split(';', 1)[0] ?? '';
    return line ? [{ effect, table, column, name: [table, column].filter(Boolean).join('.'), statement, line }] : [];
  });
}
