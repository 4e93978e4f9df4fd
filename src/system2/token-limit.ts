/** The two names that chat endpoints know for the limit on a reply. Some refuse the one, and some the other. */
export type TokenLimit = { max_tokens: number } | { max_completion_tokens: number };

/** A reasoning model's hidden tokens count too, and no name tells which models reason. The instructions keep the reply short. */
const ROOM = 4_000;
/** A refusal can also mean that the model's context is small. */
const ROOM_AFTER_REFUSAL = 2_000;

const OPENAI_HOST = /(?:^|\.)(?:api\.openai\.com|openai\.azure\.com)$/;
/** The models that refuse `max_tokens`, wherever they are served from. */
const REASONING_MODEL = /^(?:openai\/)?(?:o\d{1,2}\b|gpt-(?:[5-9]|[12]\d)\b)/;

/** The limits to try, the likelier first. A gateway can hide what is behind it, so only a refusal tells for sure. */
export function tokenLimitsFor(url: string, model: string): readonly [TokenLimit, TokenLimit?] {
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  // OpenRouter translates `max_tokens` for every model.
  if (host === 'openrouter.ai') return [{ max_tokens: ROOM }];
  return OPENAI_HOST.test(host) || REASONING_MODEL.test(model)
    ? [{ max_completion_tokens: ROOM }, { max_tokens: ROOM_AFTER_REFUSAL }]
    : [{ max_tokens: ROOM }, { max_completion_tokens: ROOM_AFTER_REFUSAL }];
}
