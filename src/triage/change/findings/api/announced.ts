import { type Detector, type Finding, findingAt } from '../detector.js';
import type { WholeChange } from '../whole-change.js';

const MARKED_TITLE = /^\w{1,20}(?:\([^)]{0,60}\))?!:|^\w{1,20}!\([^)]{0,60}\):|\bBREAKING\b|^\W{0,3}[bB]reaking(?: [cC]hange)?[:\])]/;
const WITHDRAWS =
  /^(?:[\w()/ ,-]{1,40}: ?|\[[^\]]{1,30}\] ?)?(?:remove[ds]?|drop(?:s|ped)?) (?!unused|unnecessary|dead|redundant|duplicate|use of|usage)(?:support for |.{0,60}\b(?:support|endpoints?|(?:config(?:uration)?|cli) (?:option|flag|key)s?|env(?:ironment)? var(?:iable)?s?)\b(?: from\b| for\b| \(|\.?$))/i;
const CHANGELOG = /(?:^|\/)(?:CHANGE(?:LOG|S)|HISTORY|NEWS|UPGRAD\w{1,3})[^/]*$|^\.changeset\//i;
const MARKED_ENTRY = /\bBREAKING\b|^[-*] \W{0,3}[bB]reaking\b|^["'][@\w/-]{1,80}["']: major$/;

function announcement(change: WholeChange): Finding | undefined {
  const title = change.title.slice(0, 300);
  const byTitle = (text: string): Finding => ({ text, file: null, line: null });
  if (MARKED_TITLE.test(title)) return byTitle('is marked as breaking in its title');
  // A release's notes, or a title on a change to the documentation, speak of other changes.
  if (!change.in('code').some(({ file }) => file.deleted > 1)) return undefined;
  if (WITHDRAWS.test(title)) return byTitle('withdraws something that users may rely on, says its title');
  const entry = change.edits
    .filter(({ path }) => CHANGELOG.test(path))
    .flatMap(({ lines }) => lines)
    .find(({ sign, text }) => sign === '+' && MARKED_ENTRY.test(text));
  return entry && findingAt(entry, 'is marked as breaking in the changelog');
}

export const ANNOUNCED_BREAK: Detector = {
  code: 'breaking_change',
  topic: 'breaking_api',
  floor: 'medium',
  find: (change) => [announcement(change) ?? []].flat(),
};
