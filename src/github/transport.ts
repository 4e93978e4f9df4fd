import { EnvHttpProxyAgent, fetch } from 'undici';

/**
 * Honours `HTTPS_PROXY` and `NO_PROXY`, and gives up on a body that is silent for `stallMs`. Like any fetch, it drops
 * the token on a redirect to another origin.
 */
export function proxyAwareFetch(stallMs: number): typeof fetch {
  const dispatcher = new EnvHttpProxyAgent({ bodyTimeout: stallMs });
  return (url, options) => fetch(url, { ...options, dispatcher });
}
