import { clean } from '../text/clean.js';
import { withoutCommands } from './escape.js';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
/** Cleans text and then styles it, so that the only escape codes in the output are ours. */
export type Paint = (style: keyof typeof STYLES | null, text: string) => string;
export type Line = string | null | false | undefined;

export function painter(colour: boolean): Paint {
  return (style, text) => {
    const safe = withoutCommands(clean(text.replace(/[\r\n]+/g, ' ')));
    return colour && style ? `\x1b[${STYLES[style]}m${safe}\x1b[0m` : safe;
  };
}

/** Leaves out the lines, and then the paragraphs, that are empty. */
export function paragraphsOf(paragraphs: ReadonlyArray<readonly Line[]>): string {
  const texts = paragraphs.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}
