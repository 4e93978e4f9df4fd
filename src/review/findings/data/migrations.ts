import { groupBy, memoised, surplus } from '../../../base/collections.js';
import { fileName } from '../../../text/paths.js';
import { type Detector, type Finding, findingAt, named } from '../detector.js';
import type { Edit } from '../edit.js';
import { isImport } from '../surroundings.js';
import { bare, type WholeChange } from '../whole-change.js';
import { type Effect, OPERATIONS, SCHEMA_STATEMENTS } from './operations.js';
import { type Step, stepsOf } from './steps.js';

const MIGRATION_PATH =
  /(?:^|[/._-])(?:(?:post_)?migrate|migrations?|alembic|flyway|liquibase|db\/changelog|evolutions)[/._-]|Migrations?(?:\/|\.\w{1,4}$)|(?:^|\/)(?:V\d[\d_.]{0,20}__|\d{3,20}[_-])[^/]*\.sql$/;
/** A file that holds one migration, which runs once and is then history. */
const NUMBERED =
  /(?:^|\/)(?:(?:[Vvm]|Version)?\d{2,20}|[\da-f]{10,12}_)[^/]*(?:\/(?:up|migration)\.sql)?$|\/V\d[\d_.]{0,20}__[^/]*$/;
const WRITTEN_BY_A_TOOL = /Snapshot\.cs$|\.json$|__init__\.py$|\.toml$/;
const ALTERS_A_TABLE =
  /\b(?:ALTER TABLE|DROP TABLE|CREATE TABLE|CREATE (?:UNIQUE )?INDEX|alter table \S{1,80} (?:add|drop))\b/;
/** GORM and XORM make the database follow these tags when the program starts. */
const MAPPED_FIELD = /^(\w{1,60}) {1,40}\S{1,60} {1,40}`[^`]{0,200}\b[gx]orm:"(?!-)/;
const SCRATCH_NAME = /^_|(?:^|_)(?:te?mp|old|new|backup|bak)(?:_|$)/i;

/** Some databases drop a view as a table. It holds no data of its own. */
const VIEW = /_(?:mv|view)$/i;

interface Migration {
  edit: Edit;
  /** What the change makes it do, that nothing in the change did before. */
  steps: Step[];
  /** What it did, and nothing does any longer. */
  undone: Step[];
}

const inMigrationPath = ({ path }: Edit): boolean => MIGRATION_PATH.test(path) && !WRITTEN_BY_A_TOOL.test(path);
const isNumbered = (edit: Edit): boolean => inMigrationPath(edit) && NUMBERED.test(edit.path);
const plain = (name = ''): string => name.toLowerCase().replaceAll('_', '');
const having = (steps: readonly Step[], ...effects: Effect[]): Step[] =>
  effects.flatMap((effect) => steps.filter((step) => step.effect === effect));

const migrationsOf = memoised((change: WholeChange): Migration[] => {
  const read = change.in('code', 'config').flatMap((edit) => {
    const isScript = edit.path.endsWith('.sql');
    const touchesSchema = (['+', '-'] as const).some((sign) => edit.matching(sign, ALTERS_A_TABLE).length > 0);
    if (!inMigrationPath(edit) && !isScript && !touchesSchema) return [];
    const operations = inMigrationPath(edit) ? OPERATIONS : SCHEMA_STATEMENTS;
    // Django's squashed migration repeats steps that have run already, and its state operations leave the database alone.
    const isInert = edit.lines.some(({ text }) => /^(?:replaces|state_operations) ?= ?\[/.test(text));
    return [{ edit, before: stepsOf(edit, '-', operations), after: isInert ? [] : stepsOf(edit, '+', operations) }];
  });
  const [before, after] = [read.flatMap((each) => each.before), read.flatMap((each) => each.after)];
  const onlyIn = (these: Step[], those: Step[]) =>
    groupBy(
      // Unchanged lines are on both sides, and must be the ones that cancel out.
      surplus(
        these.toSorted((a, b) => Number(b.line.sign === ' ') - Number(a.line.sign === ' ')),
        those,
        ({ effect, name }) => `${effect} ${name}`,
      ),
      ({ line }) => line.file,
    );
  const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
  return read.map(({ edit }) => ({ edit, steps: gained.get(edit.file) ?? [], undone: lost.get(edit.file) ?? [] }));
});

/** The steps that touch what was there before the change. A table or column that it makes holds nothing to lose. */
const onExistingData = memoised((change: WholeChange): Step[][] => {
  const all = migrationsOf(change).flatMap(({ steps }) => steps);
  const makers = groupBy(having(all, 'create table', 'add column'), ({ name }) => plain(name));
  return migrationsOf(change).map(({ steps }) => {
    const namesOf = (effect: Effect): Set<string> => new Set(having(steps, effect).map(({ name }) => plain(name)));
    const [copied, replaced] = [namesOf('copy rows'), namesOf('take name')];
    return steps.filter(({ effect, table = '', name, line, statement }) => {
      const maker = (makers.get(plain(table)) ?? makers.get(plain(name)))?.[0]?.line;
      const isRemade = maker?.file === line.file && maker.number > line.number;
      // Dropping a thing and making it anew empties it, unless the drop is only there to let the script run twice.
      if (maker && (!isRemade || /IF.?EXISTS/i.test(statement.slice(0, 40)))) return false;
      // A table or column is often changed by copying it, dropping it, and giving the copy its name.
      const isRebuilt =
        effect.startsWith('drop') && (replaced.has(plain(name)) || (copied.has(plain(name)) && isRemade));
      return !isRebuilt && !SCRATCH_NAME.test(table) && !VIEW.test(table);
    });
  });
});

type Wording = ReadonlyArray<readonly [effects: Effect[], say: (names: string) => string]>;

/** One finding for a file: what its first two kinds of step do. */
function described(steps: readonly Step[], wording: Wording): Finding[] {
  const parts = wording.flatMap(([effects, say]) => {
    const alike = having(steps, ...effects);
    return alike.slice(0, 1).map(({ line }) => ({ line, text: say(named(alike.map(({ name }) => name))) }));
  });
  const text = parts.slice(0, 2).map((part) => part.text);
  return parts.slice(0, 1).map(({ line }) => findingAt(line, text.join(', and ')));
}

const LOSES: Wording = [
  [['drop table', 'drop column'], (names) => `drops ${names}`],
  [['delete rows'], (names) => `deletes rows from ${names}`],
];
const LOCKS: Wording = [
  [['change type'], (names) => `changes the type of ${names}, which can lock and rewrite the table`],
  [['forbid null'], (names) => `forbids nulls in ${names}, which can lock the table`],
  [['rename'], (names) => `renames ${names} in the database`],
];
const RESHAPES: Wording = [
  [['create table'], (names) => `creates ${names} in the database`],
  [['add column'], (names) => `adds ${names} to the database`],
  [['add index'], (names) => `adds an index on ${names}`],
];

function schemaChange({ edit, steps }: Migration): Finding[] {
  // A name that is a variable tells a reader nothing.
  const lasting = steps.filter(({ table = '', name }) => !SCRATCH_NAME.test(table) && !/[$%{]/.test(name));
  const created = new Set(having(lasting, 'create table').map(({ table }) => table));
  const concrete = described(
    lasting.filter(({ effect, table }) => effect === 'create table' || !created.has(table)),
    RESHAPES,
  );
  if (concrete.length > 0) return concrete;
  // At the line of a graver finding, if there is one, so that the comment shows only that.
  const [step] = [
    ...having(lasting, 'drop table', 'drop column', 'delete rows', 'change type', 'forbid null', 'rename'),
    ...lasting,
  ];
  if (step) return [findingAt(step.line, `migrates ${named(step.name)}`)];
  return edit.isNew && (isNumbered(edit) || (inMigrationPath(edit) && /[mM]igrations\//.test(edit.path)))
    ? [{ text: 'adds a migration', file: edit.file, line: null }]
    : [];
}

function newMappedFields(change: WholeChange): Finding[] {
  return change.matching('+', MAPPED_FIELD, 'code').flatMap((line) => {
    const field = MAPPED_FIELD.exec(line.text)?.[1] ?? '';
    return change.hasWord('-', field) ? [] : [findingAt(line, `maps the new field ${named(field)} to a column`)];
  });
}

function rewrittenHistory({ edit, undone }: Migration, change: WholeChange): Finding[] {
  const { file } = edit;
  if (edit.isNew || !inMigrationPath(edit)) return [];
  // An unnumbered script is a picture of the latest schema, and is meant to be edited.
  if (!isNumbered(edit) && edit.path.endsWith('.sql')) return [];
  if (!isNumbered(edit))
    return undone
      .toSorted((a, b) => Number(!a.column) - Number(!b.column))
      .slice(0, 1)
      .map(({ line, name }) => findingAt(line, `edits an existing migration of ${named(name)}`));
  const code = edit.changed.filter(({ text }) => !isImport(text));
  if (file.status === 'removed') {
    const hasMoved = code.length > 0 && code.every((line) => change.hasMoved(line) || bare(line.text) === '');
    return hasMoved ? [] : [{ text: `deletes the migration ${named(fileName(file.path))}`, file, line: null }];
  }
  // A formatter moves the commas and quotes of a program. In SQL, they mean something.
  const unformatted = edit.path.endsWith('.sql') ? (text: string) => text.replace(/\s/g, '').toLowerCase() : bare;
  const side = (sign: string): string =>
    unformatted(code.flatMap((line) => (line.sign === sign ? [line.text] : [])).join(''));
  if (side('+') === side('-')) return [];
  return code.slice(0, 1).map((line) => findingAt(line, 'edits a migration that may have run already'));
}

export const DATA: Detector[] = [
  {
    code: 'destructive_migration',
    topic: 'data_loss',
    floor: 'high',
    scans: { code: [ALTERS_A_TABLE, MAPPED_FIELD], config: [ALTERS_A_TABLE] },
    find: (change) => onExistingData(change).flatMap((steps) => described(steps, LOSES)),
  },
  {
    code: 'data_rewrite',
    topic: 'data_loss',
    floor: 'medium',
    find: (change) =>
      onExistingData(change).flatMap((steps) =>
        described(
          steps.filter(({ statement, column = '' }) => !SCRATCH_NAME.test(column) && !/\bIS\sNULL\b/i.test(statement)),
          [[['update rows'], (names) => `overwrites ${names} in existing rows`]],
        ),
      ),
  },
  {
    code: 'locking_migration',
    topic: 'schema',
    floor: 'medium',
    find: (change) => onExistingData(change).flatMap((steps) => described(steps, LOCKS)),
  },
  {
    code: 'edited_migration',
    topic: 'schema',
    floor: 'medium',
    find: (change) => migrationsOf(change).flatMap((migration) => rewrittenHistory(migration, change)),
  },
  {
    code: 'migration',
    topic: 'schema',
    floor: null,
    find(change) {
      const found = migrationsOf(change).flatMap(schemaChange);
      return found.length > 0
        ? found.sort((a, b) => Number(!a.line) - Number(!b.line))
        : newMappedFields(change).slice(0, 1);
    },
  },
];
