import type { ChangedLine } from '../../../diff/changed-lines.js';
import { at, type Edit, type ImpactSignal } from './signal.js';

const MIGRATION =
  /(?:^|\/)(?:migrations?|migrate|alembic|flyway|liquibase|db\/changelog)\/|(?:^|\/)(?:V\d[\d_.]*__|\d{3,}[_-])[^/]*\.sql$/i;
const DESTROYS =
  /\bDROP\s+(?:TABLE|COLUMN|SCHEMA|DATABASE)\b|\bALTER\s+TABLE\s+\S{1,100}\s+DROP\s+(?!CONSTRAINT|INDEX|KEY|FOREIGN|PRIMARY|CHECK)|\bTRUNCATE\s+\w|\bDELETE\s+FROM\s+\S{1,100}\s*;|\b(?:remove_columns?|drop_?table(?:IfExists)?|drop_?columns?|remove_?column|RemoveField|DeleteModel|Schema::drop\w{0,8})\b/i;
const DIRECTION = /(?:def |function |async |void |exports\.|const |goose |migrate[: ])(up|down|change)(?:grade)?\b/i;

/** A migration's way back drops what its way forward made, which loses nothing. */
function undoesItself({ path, file }: Edit, line: number): boolean {
  if (/[._/]down\.sql$/i.test(path)) return true;
  const hunk = file.hunks.findLast(({ newStart }) => newStart <= line);
  const above = hunk?.lines.filter((text) => !text.startsWith('-')).slice(0, line - hunk.newStart + 1) ?? [];
  return (
    above
      .map((text) => DIRECTION.exec(text)?.[1])
      .findLast(Boolean)
      ?.toLowerCase() === 'down'
  );
}

function destruction(edit: Edit): ChangedLine | undefined {
  return edit.only('+', DESTROYS).find(({ line }) => !undoesItself(edit, line));
}

export const DATA: ImpactSignal[] = [
  {
    code: 'destructive_migration',
    floor: 'high',
    roles: ['source', 'config'],
    find: (edit) =>
      (MIGRATION.test(edit.path) || edit.path.endsWith('.sql')) &&
      at(destruction(edit), 'drops a table, a column or their data'),
  },
  {
    code: 'migration',
    floor: null,
    roles: ['source', 'config'],
    find: (edit) => MIGRATION.test(edit.path) && !destruction(edit) && { text: 'edits a database migration' },
  },
];
