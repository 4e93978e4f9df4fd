import { sumOf, uniqueBy } from '../base/collections.js';
import type { GitHub } from '../github/client.js';
import { type ApiFailure, explain } from '../github/failure.js';
import { newestFirst } from '../github/newest.js';
import { countRuns, listRuns, MOST_RUNS_COUNTED, type Run } from '../github/runs.js';
import { gap, type Notice } from '../result/notice.js';
import { counted, number } from '../text/words.js';

/** In milliseconds. */
export interface Window {
  from: number;
  to: number;
}

export interface WindowRuns {
  /** The newest first. */
  runs: Run[];
  notices: Notice[];
  /** Why not even the first request was answered, if it was not. */
  failure: ApiFailure | null;
}

/** GitHub ends a filtered list here, whatever its total. */
const MOST_IN_ONE_LIST = 1_000;
const SECOND_MS = 1_000;
export const DAY_MS = 86_400_000;

/** Lists the runs that were created in the window, the newest first, until it has `most` of them. */
export async function runsIn(
  github: GitHub,
  window: Window,
  most: number,
  onProgress: (done: number, total: number) => void,
): Promise<WindowRuns> {
  const total = await countRuns(github, { created: rangeOf(window) });
  if (!total.ok)
    return {
      runs: [],
      notices: [gap('runs_unread', `The runs were not read, because ${explain(total.reason, 'actions: read')}.`)],
      failure: total.reason,
    };

  const isTotal = total.value !== MOST_RUNS_COUNTED;
  const lists: Run[][] = [];
  const listed = (): number => sumOf(lists, ({ length }) => length);
  const read = async (part: Window, count: number): Promise<ApiFailure | null> => {
    if (count === 0 || listed() >= most) return null;
    if (count <= MOST_IN_ONE_LIST || part.to - part.from < 2 * SECOND_MS) {
      const { items, failure } = await listRuns(
        github,
        { created: rangeOf(part) },
        Math.min(MOST_IN_ONE_LIST, Math.ceil((most - listed()) / 100) * 100),
      );
      lists.push(items);
      onProgress(listed(), isTotal ? total.value : Math.max(most, listed()));
      return failure;
    }
    const middle = Math.floor((part.from + part.to) / 2 / SECOND_MS) * SECOND_MS;
    const [earlier, later] = [
      { ...part, to: middle },
      { ...part, from: middle + SECOND_MS },
    ];
    const inLater = await countRuns(github, { created: rangeOf(later) });
    if (!inLater.ok) return inLater.reason;
    // Some servers stop counting where they stop listing, so the earlier part is counted too, and not worked out.
    const failure = await read(later, inLater.value);
    if (failure || listed() >= most) return failure;
    const inEarlier = await countRuns(github, { created: rangeOf(earlier) });
    return inEarlier.ok ? read(earlier, inEarlier.value) : inEarlier.reason;
  };
  const failure = await read(window, total.value);

  const runs = newestFirst(uniqueBy(lists.flat(), ({ id }) => id));
  const why = failure ? explain(failure, 'actions: read') : 'the rest of the requests were kept for the re-runs';
  const howMany = isTotal ? `${number(runs.length)} of ${counted(total.value, 'run')}` : counted(runs.length, 'run');
  const message = `Only the newest ${howMany} were listed, because ${why}.`;
  const isPartial = failure !== null || ((!isTotal || runs.length < total.value) && listed() >= most);
  return { runs, notices: isPartial ? [gap('runs_unread', message)] : [], failure: null };
}

function rangeOf({ from, to }: Window): string {
  return [from, to].map((time) => new Date(time).toISOString().replace(/\.\d+Z/, 'Z')).join('..');
}
