import { byteLength, clip, takeWithin } from '../text/bytes.js';

/** What a message can best do without, the least missed first. */
const SPARE: ReadonlyArray<[RegExp, string]> = [
  [
    / (?:For more (?:information|details),? (?:please )?(?:see|visit)|See also|Learn more at):? \S+| -> \[Help \d\]/gi,
    '',
  ],
  [/(?<=^|[\s'"`([])(?:[A-Z]:)?(?:[/\\][\w.@+~-]{1,100}){3,30}(?=[/\\][\w.@+~-])/g, '…'],
];

/** Fits a message into `maxBytes`. Its start says what was being done and its end says why that failed, so both stay. */
export function shortened(message: string, maxBytes: number): string {
  let text = message;
  for (const [spare, instead] of SPARE) if (byteLength(text) > maxBytes) text = text.replace(spare, instead);
  if (byteLength(text) <= maxBytes) return text;
  // Wrappers join their words with colons, so the last clause is the reason. If it is long, its start matters most.
  const clauses = text.split(/(?<=: |":")/);
  const reason = clauses.pop() ?? '';
  if (clauses.length > 1 && byteLength(reason) > maxBytes / 2)
    return clip(clip(clauses.join(''), Math.floor(maxBytes / 2)) + reason, maxBytes);
  const ending = takeWithin([...text.slice(-maxBytes)].reverse(), maxBytes / 2, byteLength).reverse();
  const end = ending.join('').replace(/^\S{0,40} /, ' ');
  return clip(text, maxBytes - byteLength(end)) + end;
}
