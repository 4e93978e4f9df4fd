/** State that a comment or an issue carries for later runs, as a line that readers do not see. */

export type HiddenName = 'state' | 'reruns' | 'issue';

/** In base64, nothing that it holds can end the HTML comment, or mention anyone. */
export function hiddenLine(name: HiddenName, state: unknown): string {
  return `<!-- system1-triage-${name}:1 ${Buffer.from(JSON.stringify(state)).toString('base64')} -->`;
}

/** The source of a pattern for such a line, which captures its state. */
export function hiddenPattern(name: HiddenName): string {
  return `<!-- system1-triage-${name}:1 (?<${name}>[A-Za-z\\d+/=]+) -->`;
}

/** Undefined when it is missing or damaged. */
export function unhidden<State>(
  captured: string | undefined,
  schema: { parse(state: unknown): State },
): State | undefined {
  try {
    return schema.parse(JSON.parse(Buffer.from(captured ?? '', 'base64').toString()));
  } catch {
    return undefined;
  }
}
