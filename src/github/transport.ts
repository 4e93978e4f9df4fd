import { EnvHttpProxyAgent, fetch } from 'undici';

/** Honours `HTTPS_PROXY` and `NO_PROXY`. Like any fetch, it drops the token on a redirect to another origin. */
export function proxyAwareFetch(): typeof fetch {
  const dispatcher = new EnvHttpProxyAgent();
  return (url, options) => fetch(url, { ...options, dispatcher });
}
