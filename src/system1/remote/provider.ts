import type { Provider } from '../provider.js';
import { HOSTS, type Host, type HostName } from './hosts.js';
import { post } from './post.js';
import { openaiWire } from './wires/openai.js';
import { typesafeWire } from './wires/typesafe.js';

const WIRES = { typesafe: typesafeWire, openai: openaiWire };
const RETRIES = 2;

/** An empty `url` or `model` means the host's own. */
export function remoteProvider(name: HostName, given: { url: string; model: string; key: string }): Provider {
  const host: Host = HOSTS[name];
  const endpoint = { url: given.url || host.url, key: given.key };
  const model = given.model || host.model;
  const wire = WIRES[host.wire];
  const serialise: Provider['serialise'] = (request) => JSON.stringify(wire.request(request, model));
  let keyRefused = false;
  return {
    name,
    model,
    remote: true,
    missingKey: host.keyVariable !== null && given.key === '',
    serialise,
    async answer(request, options) {
      if (keyRefused) return { status: 'unavailable', reason: 'auth', attempts: 0 };
      const tooWide = request.questions.some(
        (question) =>
          question.type === 'choice' && Object.keys(question.options).length > (host.mostOptions ?? Infinity),
      );
      if (tooWide) return { status: 'unsupported', attempts: 0 };

      const { attempts, ...posted } = await post(endpoint, serialise(request), options, RETRIES);
      if ('failure' in posted) {
        keyRefused ||= posted.status === 401;
        return { status: 'unavailable', reason: posted.failure, attempts };
      }
      const reply = wire.reply(posted.json, request.questions);
      if (!reply) return { status: 'unavailable', reason: 'invalid_response', attempts };
      for (const answer of Object.values(reply.answers)) {
        if (host.ownConfidence && 'confidence' in answer) answer.confidence = null;
      }
      return { status: 'ok', ...reply, attempts };
    },
  };
}
