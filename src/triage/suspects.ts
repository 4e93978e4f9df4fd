import type { Suspect } from '../result.js';
import type { Failure } from '../text/failure.js';
import { quoted } from '../text/words.js';
import { type ChangeIndex, isInHunk } from './change-index.js';

/** How a failure and the diff meet. */
export interface Overlap {
  /** The likeliest first. */
  suspects: Suspect[];
  /** Set when the overlap is enough to say that the change caused the failure. */
  proof: { text: string; url: string | null } | null;
}

export function overlapOf({ locations }: Failure, index: ChangeIndex): Overlap {
  const frames = locations.map(({ path, line }) => {
    const file = index.find(path);
    return file && { ...index.place(file, line), inHunk: isInHunk(file, line) };
  });
  const [innermost] = frames;
  return {
    suspects: frames.filter((frame) => frame !== undefined),
    proof: innermost?.inHunk
      ? { text: `${quoted(`${innermost.path}:${innermost.line}`)} was changed here`, url: innermost.url }
      : null,
  };
}
