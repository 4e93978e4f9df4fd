import { asWritten } from '../../../diff/source/code-lines.js';
import { type Detector, type Finding, findingAt } from '../detector.js';
import type { WholeChange } from '../whole-change.js';

const MARKED_TITLE =
  /^\w{1,20}(?:\([^)]{0,60}\))?!:|^\w{1,20}!\([^)]{0,60}\):|\bBREAKING\b|^\W{0,3}[bB]reaking(?: [cC]hange)?[:\])]/;
const DROPS_SUPPORT =
  /\b(?:remove[ds]?|drop(?:s|ped)?) (?:support for|(?:\S{1,30} ){1,3}support\b|(?:node(?:\.js)?|python|php|ruby|java|go) v?\d)/i;
const WITHDRAWS =
  /^(?:[\w()/ ,-]{1,40}: ?|\[[^\]]{1,30}\] ?)?(?:remove[ds]?|drop(?:s|ped)?) (?!unused|unnecessary|dead|redundant|duplicate|use of|usage)(?:(?! from ).){0,60}\b(?:endpoints?|(?:config(?:uration)?|cli) (?:option|flag|key)s?|env(?:ironment)? var(?:iable)?s?)\b(?: from\b| for\b| \(|\.?$)/i;
const CHANGELOG = /(?:^|\/)(?:CHANGE(?:LOG|S)|HISTORY|NEWS|UPGRAD\w{1,3})[^/]*$|^\.changeset\//i;
const MARKED_ENTRY = /\bBREAKING\b|^[-*] \W{0,3}[bB]reaking\b|^["'][@\w/-]{1,80}["']: major$/;

function announcement(change: WholeChange): Finding | undefined {
  const { title } = change;
  const byTitle = (text: string): Finding => ({ text, file: null, line: null });
  if (MARKED_TITLE.test(title)) return byTitle('declares a breaking change in its title');
  if (DROPS_SUPPORT.test(title) && change.in('code', 'config').length > 0)
    return byTitle('drops support for something, says its title');
  // A release's notes, or a title on a change to the documentation, speak of other changes.
  if (!change.in('code').some(({ file }) => file.deleted > 1)) return undefined;
  if (WITHDRAWS.test(title)) return byTitle('removes an endpoint or a setting, says its title');
  const entry = change.edits
    .filter(({ path }) => CHANGELOG.test(path))
    .flatMap(({ lines }) => lines)
    .find((line) => line.sign === '+' && MARKED_ENTRY.test(asWritten(line)));
  return entry && findingAt(entry, 'declares a breaking change in the changelog');
}

export const ANNOUNCED_BREAK: Detector = {
  code: 'breaking_change',
  topic: 'breaking_api',
  floor: 'medium',
  find: (change) => [announcement(change) ?? []].flat(),
};
