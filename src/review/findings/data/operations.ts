/** What a migration can do, as SQL and the common frameworks write it. */

export type Effect =
  | 'drop table'
  | 'drop column'
  | 'delete rows'
  | 'update rows'
  | 'copy rows'
  | 'change type'
  | 'forbid null'
  | 'rename'
  | 'take name'
  | 'create table'
  | 'add column'
  | 'add index'
  | 'alter';

export interface Operation {
  effect: Effect;
  /** Its groups are `table` and `column`. A column with no table takes that of the nearest `TABLE_IN_HAND` before it. */
  pattern: RegExp;
}

/** Runs of white space are one character by the time that these patterns are tried. */
const sql = (effect: Effect, source: string): Operation => ({
  effect,
  pattern: new RegExp(
    `\\b${source}`
      .replaceAll(' ', '\\s')
      .replace(
        /<(table|column)>/g,
        String.raw`(?:["\x60[]?\w{1,40}["\x60\]]?\.)?\\?["'\x60[]{0,2}(?<$1>[\w$%{}]{1,80})\\?["'\x60\]]{0,2}`,
      ),
    'gi',
  ),
});

/** A call whose first arguments are names, with or without labels: `(:orders, :rate`, `(model_name="order", name="rate"`. */
const call = (effect: Effect, names: string, ...groups: Array<'table' | 'column'>): Operation => ({
  effect,
  pattern: new RegExp(
    String.raw`(?<![\w$])(?:${names})(?:<[\w?[\]]{1,30}>)?(?:\s?\(\s?|\s(?=[:'"]))${groups
      .map(
        (group) =>
          String.raw`(?:\w{1,12}\s?[=:]\s?)?(?:[[&(]\s?|new\()?[:'"\x60]?(?<${group}>[\w.$]{1,80}(?:::\w{1,80})?)['"\x60]?`,
      )
      .join(String.raw`,\s?`)}`,
    'g',
  ),
});

const NO_COLUMN = String.raw`(?!(?:CONSTRAINT|INDEX|KEY|FOREIGN|PRIMARY|UNIQUE|CHECK|DEFAULT|NOT|IDENTITY|EXPRESSION|PARTITION|PROJECTION|COLUMN|IF|TABLE|VALUE|FULLTEXT)\b)`;
const IN_ALTER = String.raw`(?<=(?:ALTER TABLE (?:IF EXISTS |ONLY ){0,2}\S{1,100} |, ?))`;

/** Statements that change a schema. They are a migration in whatever source file they stand. */
export const SCHEMA_STATEMENTS: readonly Operation[] = [
  sql('drop table', 'DROP (?:TABLE|SCHEMA|DATABASE) (?:IF EXISTS )?<table>'),
  sql('drop column', 'DROP COLUMN (?:IF EXISTS )?<column>'),
  sql('drop column', `(?=DROP )${IN_ALTER}DROP (?:IF EXISTS )?${NO_COLUMN}<column>`),
  sql('change type', '(?:ALTER (?:COLUMN )?(?=\\S{1,80} (?:SET DATA )?TYPE )|MODIFY COLUMN )<column>'),
  sql('change type', `(?=MODIFY |CHANGE )${IN_ALTER}(?:MODIFY|CHANGE(?: COLUMN)?) ${NO_COLUMN}<column>`),
  sql('forbid null', 'ALTER (?:COLUMN )?<column> SET NOT NULL'),
  sql('rename', 'RENAME (?:COLUMN )?<column> TO '),
  sql('rename', 'ALTER TABLE (?:IF EXISTS )?<table> RENAME TO '),
  sql('create table', 'CREATE (?:TEMP |TEMPORARY |UNLOGGED |VIRTUAL )?TABLE (?:IF NOT EXISTS )?<table>'),
  sql('add column', 'ADD COLUMN (?:IF NOT EXISTS )?<column>'),
  sql('add column', `(?=ADD )${IN_ALTER}ADD (?:IF NOT EXISTS )?${NO_COLUMN}<column>`),
  sql(
    'add index',
    'CREATE (?:UNIQUE )?INDEX (?:CONCURRENTLY )?(?:IF NOT EXISTS )?(?:\\S{1,100} )?ON (?:ONLY )?<table>',
  ),
  sql('take name', 'RENAME (?:TABLE \\S{1,80} )?TO <table>'),
  sql('take name', 'RENAME (?:COLUMN )?\\S{1,80} TO <column>'),
  sql('copy rows', 'INSERT (?:OR \\w{1,9} )?INTO [^;]{1,3000}?\\bFROM <table>'),
  sql('alter', 'ALTER TABLE (?:IF EXISTS |ONLY ){0,2}<table>'),
];

/** In other code, these are a program's daily work. */
const ONLY_IN_MIGRATIONS: readonly Operation[] = [
  sql(
    'delete rows',
    '(?:DELETE FROM (?:ONLY )?|TRUNCATE (?:TABLE )?(?=\\S{1,80}(?: CASCADE| RESTART|[;,"\'`]|$)))<table>',
  ),
  sql('update rows', 'UPDATE <table> (?:(?:AS )?\\w{1,20} )?SET <column>'),

  // Rails, Alembic, Django, Sequelize, TypeORM, Laravel, Knex, Ecto, Doctrine, GORM and Entity Framework.
  call(
    'drop table',
    'drop_table|drop_join_table|[dD]ropTables?|dropTableIfExists|DeleteModel|Schema::drop(?:IfExists)?|drop(?:_if_exists)?[ (]table',
    'table',
  ),
  call(
    'drop column',
    'remove_columns?|remove_reference|remove_belongs_to|drop_column|RemoveField|removeColumn|(?<=(?:Runner|Migrator\\(\\))\\.)[dD]ropColumn',
    'table',
    'column',
  ),
  call(
    'drop column',
    '(?<!Runner\\.)dropColumns?|dropConstrainedForeignId|t\\.remove|(?<=\\n)remove|(?<=batch_op\\.)drop_column|(?<=\\n\\.)drop_column',
    'column',
  ),
  call('drop column', '(?<=Builder\\.)DropColumn', 'column', 'table'),
  call('delete rows', 'DeleteData|bulkDelete|Delete\\.FromTable', 'table'),
  call('change type', 'change_column|changeColumn', 'table', 'column'),
  call('change type', 'AlterColumn', 'column', 'table'),
  call(
    'forbid null',
    'change_column_null(?=[^\\n]{1,120}false)|alter_column(?=[^)]{1,200}(?:\\)[^)]{1,60})?nullable=False)',
    'table',
    'column',
  ),
  call('rename', 'rename_column|RenameField', 'table', 'column'),
  call('rename', 'renameColumn|RenameColumn', 'column'),
  call('rename', 'rename_table|RenameModel|[rR]enameTable|Schema::rename', 'table'),
  call(
    'create table',
    'create_table|CreateModel|[cC]reateTable|Schema::create|create(?:_if_not_exists)?[ (]table|Create\\.Table',
    'table',
  ),
  call('add column', 'add_column|add_reference|AddField|(?<=Interface\\.)addColumn', 'table', 'column'),
  call('add column', '(?<=Builder\\.)AddColumn', 'column', 'table'),
  call(
    'add column',
    String.raw`(?<=\$\w{1,20}->)addColumn|(?<=(?:table|\bt)(?:->|\.))(?:string|text|\w{0,12}[iI]nteger|boolean|timestamp|date[tT]ime|date|jsonb?|uuid|decimal|float|foreignId)(?![^;\n]{0,200}(?:change|alter)\(\))`,
    'column',
  ),
  call('change type', String.raw`(?<=table(?:->|\.))\w{1,30}(?=[^;\n]{0,200}(?:change|alter)\(\))`, 'column'),
  call('add index', 'add_index|AddIndex', 'table'),
  {
    effect: 'add index',
    pattern: /\b(?:create_index|CreateIndex)\([^,]{1,200},\s?(?:table: )?["'](?<table>\w{1,80})/g,
  },
  call('alter', 'AlterField|alter_column', 'table', 'column'),
  call(
    'alter',
    'Schema::table|alterTable|schema\\.table|change_table|alter table|AddConstraint|AlterUniqueTogether',
    'table',
  ),
  { effect: 'drop table', pattern: /Delete\.Table\("(?<table>\w{1,80})/g },
  { effect: 'drop column', pattern: /Delete\.Column\("(?<column>\w{1,80})"\)\s?\.FromTable\("(?<table>\w{1,80})/g },

  // Rows deleted through a model or a query builder.
  { effect: 'delete rows', pattern: /\b(?<table>\w{1,80})\.objects\b[^\n]{0,200}\.delete\(\)/g },
  {
    effect: 'delete rows',
    pattern: /\b(?<table>[A-Z]\w{1,80})\b[^\n]{0,200}\.(?:delete_all|destroy_all|ExecuteDelete(?:Async)?)\b/g,
  },
  {
    effect: 'delete rows',
    pattern: /(?:::table|\bknex|\btrx)\(['"](?<table>\w{1,80})['"]\)[^;]{0,400}(?:->|\.)(?:delete|del|truncate)\(\)/g,
  },
  {
    effect: 'delete rows',
    pattern:
      /\b(?!DB|Schema|Storage|File|Cache)(?<table>[A-Z]\w{1,80})::(?:truncate\(\)|(?:where|query)[^;]{0,400}->(?:delete|forceDelete)\(\))/g,
  },
  { effect: 'delete rows', pattern: /\b(?:prisma\.|collection\(['"])(?<table>\w{1,80})(?:['"]\))?\.deleteMany\(/g },
  { effect: 'drop table', pattern: /\bcollection\(['"](?<table>\w{1,80})['"]\)\.drop\(/g },
  { effect: 'delete rows', pattern: /[cC]ontext\.(?<table>\w{1,80})\.RemoveRange\(/g },
  {
    effect: 'update rows',
    pattern:
      /\b(?<table>[A-Z]\w{1,80})\.(?:objects\b[^\n]{0,200}\.update|(?:[^\n]{0,200}\.)?update_all)\(\s?(?<column>\w{1,80})/g,
  },
  {
    effect: 'update rows',
    pattern:
      /(?:::table|\bknex)\(['"](?<table>\w{1,80})['"]\)[^;]{0,400}(?:->|\.)update\([[{]\s?['"]?(?<column>\w{1,80})/g,
  },

  // Liquibase, in XML or YAML.
  { effect: 'drop table', pattern: /\bdropTable[:\s][^>]{0,80}?tableName[=:]\s?"?(?<table>\w{1,80})/g },
  {
    effect: 'drop column',
    pattern: /\bdropColumn[:\s](?:tableName="(?<table>\w{1,80})")?[^>]{0,120}?columnName[=:]\s?"?(?<column>\w{1,80})/g,
  },
];

export const OPERATIONS: readonly Operation[] = [...SCHEMA_STATEMENTS, ...ONLY_IN_MIGRATIONS];

/** Names the table that the column operations after it are about. */
export const TABLE_IN_HAND =
  /(?:ALTER\sTABLE\s(?:IF\sEXISTS\s|ONLY\s){0,2}|(?:Schema::table|alterTable|schema\.table|change_table|batch_alter_table|getTable|createTable|Schema::create|create_table|alter(?= table\())\s?\(?\s?|tableName[=:]\s?)(?:table\()?(?:["`[]?\w{1,40}["`\]]?\.)?\\?[:"'`[]{0,2}(\w{1,80})/gi;
