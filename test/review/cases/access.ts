import { GITHUB_TOKEN } from '../../support/builders.js';
import { created, deleted, edit } from './diffs.js';

const CHECK = ['  if (!(await canEditSite(auth, id))) {', '    return unauthorized();', '  }'];
const check = (sign) => CHECK.map((line) => sign + line).join('\n');

export const ACCESS = {
  access_control: {
    high: [
      [
        'removes `authorize` from `destroy`',
        edit('app/controllers/orders_controller.rb', '   def destroy\n-    authorize @order\n     @order.destroy!'),
      ],
      [
        'removes `authenticate_user!`',
        edit('app/controllers/orders_controller.rb', '-  before_action :authenticate_user!'),
      ],
      [
        'removes an ownership check',
        edit(
          'shop/views.py',
          '-    lines = Line.objects.filter(order__owner=request.user)\n+    lines = Line.objects.filter()',
        ),
      ],
      [
        'skips an access check',
        edit('src/main/java/shop/Web.java', '-    http.csrf(withDefaults());\n+    http.csrf(c -> c.disable());'),
      ],
      ['removes `login_required` from `orders`', edit('shop/views.py', '-@login_required\n def orders(request):')],
      [
        'removes an ownership check from `order`',
        edit(
          'shop/views.py',
          '-    order = get_object_or_404(Order, pk=pk, owner=request.user)\n+    order = get_object_or_404(Order, pk=pk)',
          'def order(request, pk):',
        ),
      ],
      [
        'removes `checkOwnerPermission` from `destroy`',
        edit(
          'app/Http/OrderController.php',
          "     public function destroy($id)\n     {\n-        $this->checkOwnerPermission('order-delete', $order);",
        ),
      ],
      [
        'removes `auth` from `/orders`',
        edit(
          'routes/web.php',
          "-Route::get('/orders', [Orders::class, 'index'])->middleware('auth');\n+Route::get('/orders', [Orders::class, 'index']);",
        ),
      ],
      [
        'removes `requireAdmin` from `/orders/:id`',
        edit(
          'src/routes.js',
          "-router.delete('/orders/:id', requireAdmin, remove);\n+router.delete('/orders/:id', remove);",
        ),
      ],
      ['removes `canEditSite`', edit('src/api/site.ts', check('-'))],
      [
        'removes `PreAuthorize` from `remove`',
        edit(
          'src/main/java/com/example/Orders.java',
          '-    @PreAuthorize("hasRole(\'ADMIN\')")\n     @DeleteMapping("/{id}")\n     public void remove(long id) {',
        ),
      ],
      [
        'loosens `Authorize` on `Remove`',
        edit(
          'Api/OrdersController.cs',
          '-    [Authorize(Roles = "Admin")]\n+    [Authorize]\n     public IActionResult Remove(int id)',
        ),
      ],
      [
        'replaces `IsAdminUser` with the looser `IsAuthenticated`',
        edit('shop/api.py', '-    permission_classes = [IsAdminUser]\n+    permission_classes = [IsAuthenticated]'),
      ],
      [
        'removes `AdminUser` from `remove`',
        edit(
          'src/api/orders.rs',
          '-async fn remove(id: i32, _admin: AdminUser, db: Db) {\n+async fn remove(id: i32, db: Db) {',
        ),
      ],
      [
        'removes an ownership check from `remove`',
        edit(
          'api/orders.go',
          '-\tif order.UserID != user.ID {\n-\t\treturn ErrNotFound\n-\t}',
          'func remove(c *Context) error {',
        ),
      ],
      [
        'removes `NewCrossOriginProtection`',
        edit(
          'ui/ui.go',
          '-\treturn http.NewCrossOriginProtection().Handler(csrfMiddleware.handle(mux))\n+\treturn csrfMiddleware.handle(mux)',
        ),
      ],
      ['removes `CsrfViewMiddleware`', edit('shop/settings.py', '-    "django.middleware.csrf.CsrfViewMiddleware",')],
      ['removes `helmet`', edit('src/app.js', '-app.use(helmet());')],
      [
        'skips an access check with `AllowAnonymous` on `List`',
        edit('Api/OrdersController.cs', '+    [AllowAnonymous]\n     public IActionResult List()'),
      ],
      ['turns a security check off with `rejectUnauthorized`', edit('src/client.js', '+  rejectUnauthorized: false,')],
    ],
    medium: [
      [
        'skips an access check with `csrf_exempt` on `hook`',
        edit('shop/views.py', '+@csrf_exempt\n+def hook(request):\n+    pass'),
      ],
      [
        'turns a security check off',
        edit('client.go', '+\tif options.Insecure {\n+\t\tconfig.InsecureSkipVerify = true\n+\t}'),
      ],
    ],
    never: [
      edit('src/api/site.ts', check('-')) + edit('src/api/sites/update.ts', check('+')),
      edit('shop/views.py', '-@login_required\n-def orders(request):\n-    return render(request)'),
      edit('src/routes.js', "-router.delete('/orders/:id', requireAdmin, remove);"),
      edit(
        'app/controllers/a_controller.rb',
        '-  before_action :authenticate_user!\n+  before_action(:authenticate_user!)',
      ),
      deleted('shop/old_views.py', '@login_required\ndef orders(request):\n    pass'),
      edit('shop/views.py', '-@login_required\n+@login_required(login_url="/in")\n def orders(request):'),
      edit('shop/views.py', '-from django.contrib.auth.decorators import login_required, require_admin'),
      edit('src/api.rs', ' use crate::{\n-  check_admin,\n   context,'),
      edit('src/api.js', '-  log.info("calling checkLogin now");'),
      edit('shop/views.py', '-    table = Table(rows, user=request.user)\n+    table = Table(rows)'),
      edit('test/client.test.js', '+  rejectUnauthorized: false,'),
      edit('examples/server.js', '-app.use(helmet());'),
    ],
  },
  access_changed: {
    medium: [
      [
        'allows requests from any origin',
        edit('src/app.js', "-app.use(cors({ origin: SHOP }));\n+app.use(cors({ origin: '*' }));"),
      ],
      [
        'changes `IsGranted` on `edit`',
        edit(
          'src/Orders.php',
          "-    #[IsGranted('edit_own')]\n+    #[IsGranted('edit_any')]\n     public function edit()",
        ),
      ],
      [
        'removes `check_access`',
        edit('shop/views.py', '-    check_access(order)\n+    order = visible_orders(request).pick(order)'),
      ],
      [
        'grants `Permissions.OrdersWrite`',
        edit('shop/acl.py', '     Permissions.OrdersRead,\n+    Permissions.OrdersWrite,'),
      ],
    ],
    never: [
      edit(
        'src/Orders.php',
        "-  $this->checkPermission('page-edit');\n+  $this->checkPermission(Permission::PageEdit);",
      ),
    ],
  },
  access_added: {
    none: [
      ['adds the check `authorize` to `destroy`', edit('app/orders.rb', '   def destroy\n+    authorize @order')],
      [
        'adds an ownership check',
        edit(
          'store.go',
          '-\tq := "UPDATE keys SET name=$1 WHERE id=$2"\n+\tq := "UPDATE keys SET name=$1 WHERE id=$2 AND user_id=$3"',
        ),
      ],
      [
        'moves `/logout` from GET to POST',
        edit('src/routes.js', "-app.get('/logout', out);\n+app.post('/logout', out);"),
      ],
    ],
    never: [edit('shop/views.py', '+@login_required\n+def rates(request):\n+    pass')],
  },
  auth_code: {
    none: [
      [
        'changes sign-in or permission logic',
        edit('src/accounts.js', '+  await signIn(user, { days: 1 });'),
        'Let a login by code expire',
      ],
    ],
    medium: [
      [
        'changes sign-in or permission logic in `isValid`',
        edit(
          'src/auth/session.ts',
          '-  if (age > LIMIT) return false;\n+  if (age > LIMIT && !remembered) return false;',
          'function isValid(session) {',
        ),
      ],
      [
        'changes who may do what',
        edit('shop/orders.py', '+    rows = rows.within(request.user.teams)'),
        'Enforce team permissions on the order list',
      ],
    ],
    never: [
      edit(
        'src/auth/session.ts',
        "-  if (!token) throw new Error('no token');\n+  if (!given) throw new Error('a token is needed');",
      ),
      edit('src/auth/types.ts', '+  claims: Record<string, string>;'),
      edit('src/authors.ts', '+  if (name) show(name);'),
    ],
  },
  credential: {
    high: [['adds what looks like a credential', edit('src/client.js', `+const token = '${GITHUB_TOKEN}';`)]],
    never: [
      edit('src/client.js', `-const token = '${GITHUB_TOKEN}';\n+const token = process.env.TOKEN;`),
      created('test/client.test.js', `const token = '${GITHUB_TOKEN}';`),
      edit('src/scan.rs', `     #[test]\n     fn finds() {\n+        found("${GITHUB_TOKEN}");`),
    ],
  },
  sensitive_path: {
    medium: [['changes the code owners', edit('.github/CODEOWNERS', '+* @shop/billing')]],
    never: [edit('src/cryptogram.ts', '+solve();')],
  },
};
