import { expect, test } from 'vitest';
import { DEFAULT_URL } from '../../src/system2/explain.js';
import { tokenLimitsFor } from '../../src/system2/token-limit.js';
import { RED, triaged } from '../support/builders.js';
import { startProvider } from '../support/provider.js';
import { sendJson } from '../support/server.js';

const [OLD, NEW] = ['max_tokens', 'max_completion_tokens'];

function askedOf(server, model) {
  const settings = {
    'explain-model': model,
    'explain-url': server.url,
    'allow-remote': 'true',
    'remote-outputs': 'true',
  };
  return triaged({ reports: [RED], settings });
}

/** Asks a server that answers `status` to any request with one of the `refused` parameters. */
async function explained(model, refused, status = 400, content = 'Words.') {
  const server = await startProvider((response, body) =>
    refused.some((name) => name in body)
      ? sendJson(response, status, { error: { message: 'Unsupported parameter' } })
      : sendJson(response, 200, { choices: [{ message: { content } }] }),
  );
  const { explanation, calls } = await askedOf(server, model);
  const sent = server.requests.flatMap(({ body }) => [OLD, NEW].filter((name) => name in JSON.parse(body)));
  expect(calls.at(-1).attempts).toBe(sent.length);
  return [explanation?.text, sent];
}

test.each([
  ['a compatible server gets the old name', 'llama3', [NEW], 422, ['Words.', [OLD]]],
  ["OpenAI's reasoning model gets the new one", 'gpt-5-mini', [OLD], 400, ['Words.', [NEW]]],
  ['a gateway to such a model gets it after refusing the old', 'writer', [OLD], 400, ['Words.', [OLD, NEW]]],
  ['a server that refuses the new one gets the old', 'o3', [NEW], 422, ['Words.', [NEW, OLD]]],
  ['a server that refuses both is asked no third time', 'writer', [OLD, NEW], 400, [undefined, [OLD, NEW]]],
  ['a bad key is not taken for a refused name', 'writer', [OLD], 401, [undefined, [OLD]]],
])('of the two names for the token limit, %s', async (_, model, refused, status, expected) => {
  expect(await explained(model, refused, status)).toEqual(expected);
});

test.each([
  ['https://api.openai.com/v1/chat/completions', 'gpt-4.1', [NEW, OLD]],
  ['https://shop.openai.azure.com/openai/v1/chat/completions', 'writer', [NEW, OLD]],
  [DEFAULT_URL, 'openai/gpt-5', [OLD]],
])('the address %s decides which name comes first', (url, model, names) => {
  expect(tokenLimitsFor(url, model).flatMap(Object.keys)).toEqual(names);
});

test.each([
  ['Run the tests again, or run `npm run lint` first.', true],
  ['The cache is stale. Run `rm -rf ~/.npm` to mend it.', false],
  ['You should run npx prisma migrate reset and try again.', false],
])('whether the paragraph %j is shown is %s', async (text, isShown) => {
  expect((await explained('writer', [], 400, text))[0]).toBe(isShown ? text : undefined);
});

test.each(['gpt-5', 'a-new-thinker'])('%s has room to reason before it answers', async (model) => {
  const server = await startProvider((response, body) =>
    sendJson(response, 200, { choices: [{ message: { content: (body[OLD] ?? body[NEW]) > 3_000 ? 'Words.' : '' } }] }),
  );
  expect((await askedOf(server, model)).explanation.text).toBe('Words.');
});

test.each([
  ['<think>It may be\nthe rate.</think>\n\nWords.', 'Words.'],
  ['It may be the rate.</think>Words.', 'Words.'],
  ['<think>It may be the', undefined],
])('of the reply %j, the reasoning is not shown', async (content, shown) => {
  expect((await explained('writer', [], 400, content))[0]).toBe(shown);
});
