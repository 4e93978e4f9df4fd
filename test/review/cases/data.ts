import { created, deleted, edit } from './diffs.js';

const sql = (text) => created('migrations/2026-01-05-tax/up.sql', text);
const rails = (text) => created('db/migrate/20260105_tax.rb', `def change\n  ${text}\nend`);
const django = (text) => created('shop/migrations/0042_tax.py', `operations = [\n${text}\n]`);
const laravel = (up, down = '') =>
  created(
    'database/migrations/2026_01_05_000000_tax.php',
    `public function up(): void\n{\n${up}\n}\npublic function down(): void\n{\n${down}\n}`,
  );
const entityFramework = (up, down = '') =>
  created(
    'Shop.Data/Migrations/20260105_Tax.cs',
    `protected override void Up(MigrationBuilder migrationBuilder)\n{\n${up}\n}\nprotected override void Down(MigrationBuilder migrationBuilder)\n{\n${down}\n}`,
  );
const DROP_IN_CSHARP = 'migrationBuilder.DropColumn(\n  name: "Coupon",\n  table: "Orders");';

export const DATA = {
  destructive_migration: {
    high: [
      ['drops `orders.coupon`', sql('ALTER TABLE "orders"\n  DROP COLUMN IF EXISTS "coupon";')],
      ['drops `orders.coupon`', sql('alter table `orders` drop `coupon`;')],
      ['drops `rates`, and deletes rows from `orders`', sql('DROP TABLE public.rates;\nTRUNCATE orders;')],
      ['drops `rates`', sql('DROP TABLE rates;\nCREATE TABLE rates (id int);')],
      ['drops `orders.coupon`', rails('remove_column :orders, :coupon, :string')],
      [
        'deletes rows from `carts`',
        created('migrations/20260105-carts.js', "await db.collection('carts').deleteMany({});"),
      ],
      ['deletes rows from `Order`', rails('Order.where(draft: true).delete_all')],
      ['drops `order.coupon`', django('migrations.RemoveField(\n  model_name="order",\n  name="coupon",\n),')],
      ['drops `Rate`', django("migrations.DeleteModel(name='Rate'),")],
      [
        'drops `orders.coupon`',
        created('alembic/versions/a1b2c3d4e5f6_tax.py', 'def upgrade():\n    op.drop_column("orders", "coupon")'),
      ],
      [
        'drops `orders.coupon`',
        laravel("Schema::table('orders', function (Blueprint $table) {\n  $table->dropColumn('coupon');\n});"),
      ],
      ['deletes rows from `rates`', laravel("DB::table('rates')\n  ->where('old', true)\n  ->delete();")],
      ['drops `Orders.Coupon`', entityFramework(DROP_IN_CSHARP)],
      ['drops `Rates`', entityFramework('migrationBuilder.DropTable(\n  name: "Rates");')],
      [
        'drops `orders.coupon`',
        created(
          'migrations/20260105-tax.js',
          "async up(queryInterface) {\n  await queryInterface.removeColumn('orders', 'coupon');\n},",
        ),
      ],
      [
        'drops `orders.coupon`',
        created(
          'priv/repo/migrations/20260105_tax.exs',
          'def change do\n  alter table(:orders) do\n    remove :coupon\n  end\nend',
        ),
      ],
      [
        'drops `orders.coupon`',
        created('src/main/resources/db/changelog/042-tax.xml', '<dropColumn tableName="orders" columnName="coupon"/>'),
      ],
      ['drops `rates`', created('src/main/resources/db/migration/V42__tax.sql', 'drop table rates;')],
      [
        'deletes rows from `orders`',
        edit('internal/db/migrations.go', '+\t_, err = tx.Exec(`DELETE FROM orders WHERE draft`)'),
      ],
      ['drops `orders.coupon`', edit('lib/database.js', "+  db.run('ALTER TABLE orders DROP COLUMN coupon');")],
    ],
    never: [
      sql('-- DROP TABLE orders;\nALTER TABLE orders DROP CONSTRAINT positive, ALTER COLUMN tax DROP NOT NULL;'),
      sql(
        'CREATE TABLE orders_2 (id int);\nINSERT INTO orders_2 SELECT id FROM orders;\nDROP TABLE orders;\nALTER TABLE orders_2 RENAME TO orders;',
      ),
      sql('DROP TABLE totals_mv;\nCREATE MATERIALIZED VIEW totals_mv AS SELECT 1;'),
      sql('DROP TABLE IF EXISTS rates;\nCREATE TABLE rates (id int);'),
      sql(
        'CREATE FUNCTION tidy() RETURNS trigger AS $$\nBEGIN\n  DELETE FROM notes WHERE id = OLD.id;\nEND;\n$$ LANGUAGE plpgsql;',
      ),
      sql('-- +goose Up\nCREATE INDEX a ON orders (id);\n-- +goose Down\nDROP TABLE orders;'),
      created('migrations/2026-01-05-tax/down.sql', 'DROP TABLE rates;'),
      created(
        'alembic/versions/a1b2c3d4e5f6_tax.py',
        'def upgrade():\n    pass\ndef downgrade():\n    op.drop_table("a")',
      ),
      laravel('', "Schema::dropIfExists('rates');"),
      entityFramework('', DROP_IN_CSHARP),
      edit(
        'db/migrations.go',
        '-ALTER TABLE a DROP COLUMN b;\n-ALTER TABLE a DROP COLUMN c;\n+ALTER TABLE a\n+  DROP COLUMN b,\n+  DROP COLUMN c;',
      ),
      edit('src/orders.go', '+\tdb.Exec("DELETE FROM orders WHERE id = $1", id)'),
      edit('docs/migration.md', '+DROP TABLE orders;'),
      edit('test/setup.sql', '+DROP TABLE orders;'),
    ],
  },
  data_rewrite: {
    medium: [['overwrites `orders.total` in existing rows', sql('UPDATE orders SET total = total * 100;')]],
    never: [
      sql('UPDATE orders SET tax = 0 WHERE tax IS NULL;'),
      sql('ALTER TABLE orders ADD COLUMN cents int;\nUPDATE orders SET cents = total * 100;'),
    ],
  },
  locking_migration: {
    medium: [
      ['changes the type of `orders.total`', sql('ALTER TABLE orders ALTER COLUMN total TYPE bigint;')],
      [
        'changes the type of `orders.note`',
        laravel("Schema::table('orders', function ($table) {\n  $table->text('note')->change();\n});"),
      ],
      ['forbids nulls in `orders.tax`', rails('change_column_null :orders, :tax, false')],
      ['renames `order.vat`', django('migrations.RenameField(model_name="order", old_name="vat", new_name="tax"),')],
    ],
    never: [rails('change_column_null :orders, :tax, true')],
  },
  edited_migration: {
    medium: [
      [
        'edits a migration that may have run already',
        edit('db/migrate/20200105_tax.rb', '-  t.integer :tax\n+  t.bigint :tax'),
      ],
      ['deletes the migration `0042_tax.py`', deleted('shop/migrations/0042_tax.py', 'operations = []')],
      [
        'edits an existing migration of `orders.tax`',
        edit('db/migrations.go', '-ALTER TABLE orders ADD COLUMN tax int;\n+SELECT 1;'),
      ],
    ],
    never: [
      edit(
        'shop/migrations/0042_tax.py',
        '-    name=\'tax\', null=True\n+    name="tax",\n+    null=True,\n+    # Set by the importer.',
      ),
      edit('db/migrations.go', '+ALTER TABLE orders ADD COLUMN tax int;'),
    ],
  },
  migration: {
    none: [
      ['adds `orders.tax` to the database', rails('add_column :orders, :tax, :integer')],
      [
        'adds `Orders.Tax` to the database',
        entityFramework('migrationBuilder.AddColumn<int>(\n  name: "Tax",\n  table: "Orders");'),
      ],
      [
        'creates `rates` in the database',
        laravel("Schema::create('rates', function ($table) {\n  $table->string('country');\n});"),
      ],
      ['adds an index on `orders`', sql('CREATE INDEX by_day ON orders (day);')],
      ['adds a migration', django('migrations.RunPython(fill),')],
      ['maps the new field `Tax` to a column', edit('models/order.go', '+\tTax int64 `gorm:"not null"`')],
    ],
    never: [edit('docs/migrations/v2.md', '+Run it.'), edit('src/migration-banner.ts', '+show();')],
  },
};
