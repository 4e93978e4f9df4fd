/** A console may shorten a message, so only its start is looked for. */
export function tellingStartOf(headline: string): string {
  return headline.slice(0, 30);
}

/** The index of the first line that holds the headline, or -1. */
export function indexOfHeadline(lines: readonly string[], headline: string): number {
  const start = tellingStartOf(headline);
  return lines.findIndex((line) => line.includes(start));
}
