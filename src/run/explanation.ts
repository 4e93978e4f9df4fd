import { specificNextStep } from '../causes/next-step.js';
import type { Result } from '../result/result.js';
import type { Settings } from '../settings/settings.js';
import { allowed } from '../shell/allowed.js';
import { commandsNamedIn } from '../shell/in-prose.js';
import { DEFAULT_URL, explain, MOST_MS } from '../system2/explain.js';
import { byteLength } from '../text/bytes.js';
import { withoutKnownSecrets } from '../text/redact.js';
import type { ModelCalls } from './model-calls.js';

/** System 2 writes only after System 1 has decided, and only where that left the reader with nothing to do. */
export async function explanationOf(
  result: Result,
  settings: Settings,
  modelCalls: ModelCalls,
  deadline: number,
): Promise<Result['explanation']> {
  const model = settings['explain-model'];
  const [cause] = result.causes;
  if (!cause || specificNextStep(cause, result)) return null;
  const url = settings['explain-url'] || DEFAULT_URL;
  // One provider's key is never sent to another.
  const sharesKey = url === DEFAULT_URL && settings.provider === 'openrouter' && !settings['provider-url'];
  const parts = { headline: cause.headline.text, output: cause.excerpts[0]?.lines.join('\n') ?? '' };
  const sources = Object.entries(withoutKnownSecrets(parts, modelCalls.secrets)).map(([name, text]) => ({
    type: 'output' as const,
    name,
    text,
    bytes: byteLength(text),
    ranges: [],
    exitCode: null,
  }));
  const { consent, secrets, budget, ledger, preview, limits } = modelCalls;
  const text = await explain(sources, {
    url,
    model,
    key: settings['explain-api-key'] || (sharesKey ? settings['api-key'] : ''),
    timeoutMs: Math.min(MOST_MS, Math.floor(deadline - Date.now())),
    maxRequestBytes: Math.min(limits.maxRequestBytes, limits.maxSourceBytes),
    ...{ consent, secrets, budget, ledger, preview },
  });
  // The log can talk a model into anything, so the commands that it advises go through the gate too.
  return text !== null && commandsNamedIn(text).every(allowed) ? { cause: cause.id, model, text } : null;
}
