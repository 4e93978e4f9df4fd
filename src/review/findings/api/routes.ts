import { groupBy, memoised, surplus } from '../../../base/collections.js';
import type { ChangedFile } from '../../../diff/change.js';
import type { Line, Named, Sign } from '../../../diff/source/code-lines.js';
import { anyOf, type Detector, type Finding, named, perFile } from '../detector.js';
import { captured } from '../edit.js';
import type { WholeChange } from '../whole-change.js';

/** Each has a group for the method, which may be empty or no method at all, and then one for the path. */
const ROUTE = anyOf(
  // Express, Fastify, Hono, Gin, Echo, chi, net/http, Flask, FastAPI and ASP.NET's minimal APIs.
  /^@?(?:\w{0,20}(?:[aA]pp|[rR]outer|[rR]outes?|[sS]erver|[gG]roup|[mM]ux|[aA]pi|fastify|blueprint|bp)|[a-z]{1,2})\.(?:Map)?(get|post|put|patch|delete|all|route|Get|Post|Put|Patch|Delete|GET|POST|PUT|PATCH|DELETE|HandleFunc|Handle)\(["'`]((?:[A-Z]{3,6} )?\/[^"'`]{0,200})["'`](?:,|\)$)/,
  // Laravel, Axum and Actix.
  /(?:Route::|\$router->)(get|post|put|patch|delete|any|resource|apiResource)\(['"]([^'"]{1,200})/,
  /\.(route|resource)\("(\/[^"]{0,200})"/,
  // Attributes: Rocket, Actix, Symfony, Spring, JAX-RS, NestJS and ASP.NET.
  /^#\[(get|post|put|patch|delete|Route)\((?:path: )?["'](\/[^"']{0,200})/,
  /^@(Get|Post|Put|Patch|Delete|Request|Path)(?:Mapping)?\((?:(?:value|path) ?= ?)?["']([^"']{1,200})/,
  /^\[(?:Http)?(Get|Post|Put|Patch|Delete|Route)\("([^"]{1,200})/,
  // Django, Pyramid, Rails, Sinatra and Phoenix.
  /^(path|re_path|url|router\.register)\(r?["']([^"']{1,200})["'],/,
  /^config\.(add_route)\("[\w.-]{1,80}", "([^"]{1,200})/,
  /^(get|post|put|patch|delete|match) ["']([^"']{1,200})["'](?:,| =>| do)/,
  /^(resources?) :(\w{1,60})/,
  // gRPC.
  /^(rpc) (\w{1,80}) ?\(/,
);

export interface Route {
  method: string;
  path: string;
}

export function routeIn(text: string): Route | undefined {
  const [verb, written] = ROUTE.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (!verb || !written) return undefined;
  const [, inPath, path = written] = /^([A-Z]{3,6}) (.*)/.exec(written) ?? [];
  return { method: inPath ?? (/^(?:get|post|put|patch|delete)$/i.test(verb) ? verb.toUpperCase() : ''), path };
}

/** The fixed parts of a path, which stay the same when a parameter is renamed or a framework is swapped. */
function segmentsOf(path: string): string[] {
  return path
    .replace(/\(\?P?<[^)]{1,80}\)|\?<.*|<[^>]{1,80}>|\{[^}]{1,80}\}|[:*]\w{0,80}/g, '')
    .replace(/\([^)]{0,80}\)/g, '')
    .toLowerCase()
    .split(/[/^$?]/)
    .filter(Boolean);
}

const routesOf = memoised((change: WholeChange) => {
  const side = (sign: Sign): Array<Route & { line: Line; segments: string[] }> =>
    change.matching(sign, ROUTE, 'code').flatMap((line) => {
      const route = routeIn(line.text);
      return route ? [{ ...route, line, segments: segmentsOf(route.path) }] : [];
    });
  return { '+': side('+'), '-': side('-') };
});

/** A state that changed on a GET could be changed by any link. Moving it to POST puts it behind the CSRF check. */
export function routesMovedToPost(change: WholeChange): Named[] {
  const paths = (sign: Sign, wanted: string): Set<string> =>
    new Set(routesOf(change)[sign].flatMap(({ method, path }) => (method === wanted ? [path] : [])));
  const [wasGet, isGet, wasPost] = [paths('-', 'GET'), paths('+', 'GET'), paths('-', 'POST')];
  return routesOf(change)
    ['+'].filter(({ method, path }) => method === 'POST' && wasGet.has(path) && !isGet.has(path) && !wasPost.has(path))
    .map(({ line, path }) => ({ line, name: path }));
}

/** The words of added lines that stand where a part of a path would: after a slash or a quote. */
const inAddedPaths = memoised((change: WholeChange): Set<string> => {
  const texts = change.matching('+', /["'`/]/, 'code', 'config').map(({ text }) => text.toLowerCase());
  return new Set(texts.flatMap((text) => text.match(/(?<=["'`/])[\w.-]{1,80}/g) ?? []));
});

/** Next.js, SvelteKit and Nuxt take a route from where its file is. */
const ROUTE_FILE =
  /(?:^|\/)(?:(?:app|routes)(\/.+)\/(?:route|\+server)|(?:pages|server)(\/api\/.+?)(?:\/index)?)\.[jt]s$/;

function removedRouteFiles(change: WholeChange): Finding[] {
  const routes = (status: ChangedFile['status']) =>
    change.in('code', 'ui').flatMap(({ file }) => {
      const path = file.status === status && captured(ROUTE_FILE, file.path)?.replace(/\/\([^)]{1,60}\)/g, '');
      return path ? [{ file, path }] : [];
    });
  return surplus(routes('removed'), routes('added'), ({ path }) => path.replace(/\[[^\]]{1,60}\]/g, '')).map(
    ({ file, path }) => ({ text: `removes the route ${named(path)}`, file, line: null }),
  );
}

export const REMOVED_ROUTE: Detector = {
  code: 'removed_route',
  topic: 'breaking_api',
  floor: 'medium',
  scans: { code: [ROUTE] },
  find(change) {
    const added = groupBy(routesOf(change)['+'], ({ segments }) => segments.at(-1));
    const gone = routesOf(change)['-'].filter(({ method, segments }) => {
      const last = segments.at(-1);
      const namesakes = added.get(last)?.slice(0, 50);
      // Declared in a way that `ROUTE` does not know, such as over several lines.
      if (!namesakes) return last !== undefined && !inAddedPaths(change).has(last);
      // A route that joins or leaves a group gains or loses a prefix.
      return !namesakes.some(
        (other) =>
          (other.method === method || !other.method || !method) &&
          segments.slice(-other.segments.length).join() === other.segments.slice(-segments.length).join(),
      );
    });
    const declared = perFile(
      gone.map(({ method, path, line }) => ({ line, name: `${method} ${path}`.trim() })),
      (names, count) => `removes the ${count > 1 ? 'routes' : 'route'} ${names}`,
    );
    return [...declared, ...removedRouteFiles(change)];
  },
};
