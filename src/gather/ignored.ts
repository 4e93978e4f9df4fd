import { notice } from '../result/notice.js';
import type { Link } from '../result/result.js';
import { listed, quoted } from '../text/words.js';
import type { Part } from './gathered.js';

/** Names the jobs and checks that did not pass, and that `ignore-jobs` keeps out of the verdict. */
export function leftOut(unpassed: ReadonlyArray<Link & { failed: boolean }>): Part {
  const unfinished = unpassed.filter(({ failed }) => !failed).map(({ name }) => quoted(name));
  const message = `Left out by \`ignore-jobs\`, with no result: ${listed(unfinished, 10)}.`;
  return {
    jobs: { ignored: unpassed.filter(({ failed }) => failed).map(({ name, url }) => ({ name, url })) },
    notices: unfinished.length > 0 ? [notice('ignored_unfinished', message)] : [],
  };
}
