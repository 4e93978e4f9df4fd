import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A real HTTP server on loopback, which keeps every request that it gets. */
export async function listen(handle) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const body = await text(incoming).catch(() => '');
    const request = { method: incoming.method, path: url.pathname, url, headers: incoming.headers, body };
    requests.push(request);
    await handle(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close, server };
}

/** For `intercept`: answers with this status and nothing else. */
export const failsWith = (status) => (response) => sendJson(response, status, {});

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(body === undefined ? undefined : JSON.stringify(body));
}
