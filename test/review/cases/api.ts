import { deleted, edit } from './diffs.js';

const CODE = edit('src/tax.js', '-old();\n-older();');

export const API = {
  removed_route: {
    medium: [
      [
        'removes the route `GET /v1/orders`',
        edit('src/routes.js', "-app.get('/v1/orders', list);\n+app.get('/v2/orders', list);"),
      ],
      ['`DELETE /orders/{id}`', edit('routes/api.php', "-Route::delete('/orders/{id}', [Orders::class, 'destroy']);")],
      ['`POST /orders/<id>`', edit('src/api.rs', '-#[post("/orders/<id>", data = "<order>")]')],
      ['`GET /orders`', edit('server.go', '-\tmux.HandleFunc("GET /orders", list)')],
      ['`orders/<int:pk>/`', edit('shop/urls.py', '-    path("orders/<int:pk>/", views.order),')],
      ['`GET Orders/{id}`', edit('Api/OrdersController.cs', '-    [HttpGet("Orders/{id}")]')],
      ['`PUT /orders`', edit('src/main/java/Orders.java', '-    @PutMapping(value = "/orders")')],
      ['`/api/orders/[id]`', deleted('src/app/(shop)/api/orders/[id]/route.ts', 'export async function GET() {}')],
      ['`orders`', edit('config/routes.rb', '-  resources :orders')],
    ],
    never: [
      edit('src/routes.js', "-app.get('/api/orders/:id', show);") +
        edit('src/orders.js', "+router.get('/orders/:orderId', show);"),
      edit('src/routes.js', "-app.get('/orders', list);\n+app.route({\n+  url: '/orders',\n+});"),
      edit('src/client.js', "-  const rows = await api.get('/orders', options);"),
      edit('test/app.test.js', "-app.get('/orders', list);"),
    ],
  },
  removed_option: {
    medium: [
      [
        'removes the flag `--dry-run`',
        edit('shop/cli.py', '-parser.add_argument("-n", "--dry-run", action="store_true")'),
      ],
      ['removes the flag `--dry-run`', edit('src/args.rs', '-    #[arg(short, long)]\n-    pub dry_run: bool,')],
      ['removes the flag `--port`', edit('cmd/root.go', '-\tcmd.Flags().IntVarP(&port, "port", "p", 80, "")')],
      ['removes the setting `SHOP_TAX_RATE`', edit('shop/settings.py', '-TAX_RATE = os.getenv("SHOP_TAX_RATE")')],
      [
        'removes the setting `TAX_RATE`',
        edit('.env.example', '-# TAX_RATE=19') + edit('src/tax.rs', '-    tax_rate: u32,'),
      ],
    ],
    never: [
      edit('shop/settings.py', '-RATE = os.getenv("TAX_RATE")\n+RATE = env.int("TAX_RATE")'),
      edit('src/args.rs', '-    #[arg(long)]\n+    #[arg(long, global = true)]\n     pub fast: bool,'),
      edit('src/tax.js', '-const rate = process.env.TAX_RATE;'),
      edit('.env.example', '-TAX_RATE=19'),
    ],
  },
  removed_export: {
    none: [
      [
        'removes the public `vat`',
        edit('src/index.ts', "-export { rate, vat } from './tax.js';\n+export { rate } from './tax.js';"),
      ],
      ['`vat`', edit('shop/__init__.py', '-    "vat",', '__all__ = [')],
      ['`Vat`', edit('tax.go', '-func Vat(total int) int {')],
      ['`rounding`', edit('src/tax.ts', '-  rounding?: Mode', 'export interface TaxOptions {')],
      ['`oldVat`', edit('src/main/java/Tax.java', '-    @Deprecated\n-    public int oldVat() {')],
      ['`vatOf`', edit('src/tax.ts', '-export function vatOf() {}') + edit('README.md', '-Call `vatOf` for the tax.')],
    ],
    never: [
      edit('src/tax/helpers.ts', '-export function vat() {}'),
      edit('internal/tax/tax.go', '-func Vat(total int) int {'),
      edit('src/index.ts', '-export function vat() {}') + edit('src/vat.ts', '+export function vat() {}'),
    ],
  },
  breaking_change: {
    medium: [
      ['declares a breaking change in its title', CODE, 'feat(tax)!: round once'],
      ['drops support', CODE, 'Drop support for Node 18'],
      [
        'declares a breaking change in the changelog',
        edit('CHANGELOG.md', '+- **Breaking:** totals are in cents') + CODE,
      ],
    ],
    never: [
      [CODE, 'Fix a non-breaking space!'],
      [CODE, 'Remove unused code from the orders endpoint'],
      edit('CHANGELOG.md', '+- BREAKING: cents'),
    ],
  },
};
