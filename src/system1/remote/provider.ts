import type { Provider } from '../provider.js';
import { HOSTS, type Host, type HostName } from './hosts.js';
import { post } from './post.js';
import { replySchema, toWire } from './wire.js';

const RETRIES = 2;

/** An empty `url` or `model` means the host's own. */
export function remoteProvider(name: HostName, given: { url: string; model: string; key: string }): Provider {
  const host: Host = HOSTS[name];
  const endpoint = { url: given.url || host.url, key: given.key };
  const model = given.model || host.model;
  let keyRefused = false;
  return {
    name,
    model,
    remote: true,
    missingKey: host.keyVariable !== null && given.key === '',
    serialise: (request) => toWire(request, model),
    async answer(request, options) {
      if (keyRefused) return { status: 'unavailable', reason: 'auth', attempts: 0 };
      const tooWide = request.questions.some(
        (question) =>
          question.type === 'choice' && Object.keys(question.options).length > (host.mostOptions ?? Infinity),
      );
      if (tooWide) return { status: 'unsupported', attempts: 0 };

      const { attempts, ...posted } = await post(endpoint, toWire(request, model), options, RETRIES);
      if ('failure' in posted) {
        keyRefused ||= posted.status === 401;
        return { status: 'unavailable', reason: posted.failure, attempts };
      }
      const reply = replySchema.safeParse(posted.json);
      if (!reply.success) return { status: 'unavailable', reason: 'invalid_response', attempts };
      for (const answer of Object.values(reply.data.answers)) {
        if (host.ownConfidence && answer.type !== 'predicate') answer.confidence = null;
      }
      return { status: 'ok', ...reply.data, attempts };
    },
  };
}
