export function renderJson(value: unknown): string {
  return `${withEscapes(JSON.stringify(value, null, 2))}\n`;
}

/** Characters that would act in a terminal or a step's log are written as escapes, which parse back to the same text. */
export function withEscapes(json: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escaped);
}
