import { onTestFinished } from 'vitest';
import { EvidenceStore } from '../../src/evidence/store.js';
import { System1 } from '../../src/system1/core.js';
import { Ledger } from '../../src/system1/ledger.js';
import { remoteProvider } from '../../src/system1/remote/provider.js';
import { listen, sendJson } from './server.js';

export const KEY = 'key-of-the-test';

/** A sound reply. `wanted` gives an id its probability, label or level; the rest are 0.05, the first label and level 0. */
export function replyTo({ questions }, wanted = {}) {
  const answerOf = ({ type, criteria }, given) => {
    if (type === 'noul') return { type, noul: given ?? 0.05 };
    const labels = Object.keys(criteria);
    const chosen = String(given ?? labels[0]);
    const probabilities = Object.fromEntries(labels.map((label) => [label, Number(label === chosen)]));
    return {
      type,
      probabilities,
      confidence: 0.95,
      ...(type === 'choice' ? { choice: chosen } : { score: Number(chosen) }),
    };
  };
  const answers = Object.entries(questions).map(([id, question]) => [id, answerOf(question, wanted[id])]);
  return { model: 'jev-1.0.0', answers: Object.fromEntries(answers), usage: { input_tokens: 10, output_tokens: 2 } };
}

/** A provider on loopback. `behave` is the answers to give, or a function of the response and the request's body. */
export async function startProvider(behave = {}) {
  const server = await listen(({ body }, response) =>
    typeof behave === 'function'
      ? behave(response, JSON.parse(body))
      : sendJson(response, 200, replyTo(JSON.parse(body), behave)),
  );
  onTestFinished(server.close);
  return { ...server, sent: () => server.requests.map(({ body }) => body).join('\n') };
}

export const FULL_CONSENT = { allowRemote: true, outputs: true, include: ['src'], tracked: async () => null };

export function coreFor(server, { host = 'typesafe', key = KEY, ...options } = {}) {
  const [evidence, ledger] = [new EvidenceStore(), options.ledger ?? new Ledger()];
  const provider = remoteProvider(host, { url: server.url, model: 'jev', key });
  const core = new System1({ provider, evidence, ledger, consent: FULL_CONSENT, ...options });
  const ref = (text, more = {}) =>
    evidence.add({ type: 'output', name: 'o', complete: true, excerpts: [{ startLine: 1, lines: [text] }], ...more })
      .value;
  return {
    ask: (request, how = {}) => core.ask({ state: 'facts', questions: [PREDICATE], ...request }, how),
    ref,
    evidence,
    ledger,
  };
}

export const PREDICATE = { id: 'p', type: 'predicate', instructions: 'Is it?' };
export const CHOICE = { id: 'c', type: 'choice', instructions: 'Which?', options: { a: 'The first', other: null } };
export const ORDINAL = { id: 'o', type: 'ordinal', instructions: 'How much?', levels: ['none', 'some', 'all'] };
