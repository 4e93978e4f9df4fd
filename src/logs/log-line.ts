import { clean } from '../text/clean.js';

export interface LogLine {
  number: number;
  /** As a reader sees it: no time, colour or folding marks. */
  text: string;
}

const TIME = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z(?: \d\d[OE][ +]| |$)/;
const FOLD_MARK = /(?:travis_(?:fold|time):(?:start|end)|section_(?:start|end)):[^\r\x1b]{0,200}/g;
/** The end of the time that GitHub puts before each line. */
const TIME_LENGTH = 29;

export function visibleText(raw: string): string {
  const usualTime = raw[TIME_LENGTH - 2] === 'Z' && raw[TIME_LENGTH - 1] === ' ' && raw[10] === 'T' && raw[4] === '-';
  const text = usualTime ? raw.slice(TIME_LENGTH) : raw.replace(TIME, '');
  if (!text.includes('\r')) return clean(text);
  // A carriage return starts the line again, so the last thing written is what stays on screen.
  const drafts = text.replace(FOLD_MARK, '').split('\r').map(clean);
  return drafts.findLast((draft) => draft.trim() !== '') ?? '';
}

/** The line without the runner's mark, such as `##[error]`. */
export function unmarked(text: string): string {
  return text.startsWith('##[') ? text.replace(/^##\[[a-z]{1,10}\]/, '') : text;
}
