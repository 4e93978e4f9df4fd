import { isExcuse, type Result } from '../result/result.js';
import { clip } from '../text/bytes.js';
import { withoutCommands } from './escape.js';
import { causeTitle, headlineOf } from './wording.js';

export interface Annotation {
  file: string;
  startLine: number;
  title: string;
  message: string;
}

/** GitHub shows no more of one type for a step. */
const MOST_ANNOTATIONS = 10;

/** A note on each cause's first suspect line. */
export function annotationsOf({ causes }: Result): Annotation[] {
  return causes
    .flatMap((cause) =>
      cause.suspects.slice(0, 1).flatMap(({ path, line }) => {
        if (line === null || isExcuse(cause.origin)) return [];
        const message = withoutCommands(clip(`${headlineOf(cause)}\n${cause.nextStep.text}`, 2_000));
        return [{ file: withoutCommands(path), startLine: line, title: `${causeTitle(cause)} (advisory)`, message }];
      }),
    )
    .slice(0, MOST_ANNOTATIONS);
}
