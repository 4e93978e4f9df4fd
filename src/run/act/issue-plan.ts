import { uniqueBy } from '../../base/collections.js';
import { nextStepOf } from '../../causes/next-step.js';
import { type Keys, MOST_KEYS, sharesAKey } from '../../failure/keys.js';
import type { IssueEdit } from '../../github/issues.js';
import { jobKeyOf, MOST_WORKS } from '../../history/default-branch/watching.js';
import { type Backdrop, driftInIssue, issueText, issueTitle, withStanding } from '../../render/issue.js';
import { issueBodyOf } from '../../render/issue-body.js';
import type { Cause, DefaultBranch, IssueAct, IssueState, Work } from '../../result/result.js';
import type { Tracked } from './tracked-issues.js';

/** What the issues need, given what they say now. It is pure, and once its writes have landed it asks for no more. */

export type Write =
  | { did: 'opened'; cause: number; title: string; body: string }
  | { did: Exclude<IssueAct['did'], 'opened'>; number: number; edit: IssueEdit };

export interface Plan {
  writes: Write[];
  /** The causes that get no issue, because as many have been opened for these runs as may be. */
  leftOut: number;
}

export const MOST_OPENED = 5;

type Failing = DefaultBranch['failing'][number];

/** An issue, as it is to be. */
interface Draft {
  was: Tracked;
  state: IssueState;
  isOpen: boolean;
  /** What it is to tell of. Without one, only its first paragraph changes. */
  cause?: Cause;
}

export function issuePlan(
  { failing, mended }: DefaultBranch,
  causes: readonly Cause[],
  tracked: readonly Tracked[],
  backdrop: Backdrop,
): Plan {
  const drafts = tracked.map((was): Draft => ({ was, state: was.state, isOpen: was.issue.state === 'open' }));
  closeTwins(drafts);
  const mending: Draft[] = [];
  for (const draft of drafts.filter(({ isOpen }) => isOpen)) {
    const passes = mended.flatMap(({ issue, work }) =>
      issue === draft.was.issue.number && isNews(work, draft.state) ? work : [],
    );
    if (passes.length === 0) continue;
    draft.state = withWorks(draft.state, passes);
    mending.push(draft);
  }
  const runs = failing.flatMap(({ works }) => works.map(({ run }) => run));
  let room = MOST_OPENED - drafts.filter(({ state }) => !state.isTwin && runs.includes(state.openedFor)).length;
  const opened: Array<{ at: number; cause: Cause; state: IssueState }> = [];
  let leftOut = 0;

  for (const seen of failing) {
    const cause = causes[seen.cause];
    const keys = cause?.facts.keys;
    if (!cause || !keys || opened.some(({ state }) => sharesAKey(state.keys.alike, keys.alike))) continue;
    const known = drafts.filter(({ state }) => !state.isTwin && sharesAKey(state.keys.alike, keys.alike));
    const open = known.filter(({ isOpen }) => isOpen);
    // No key is given to a second issue, so only a race can make two that share one.
    const taken = [...drafts, ...opened].flatMap(({ state }) => state.keys.alike);
    const unclaimed = { ...keys, alike: keys.alike.filter((key) => !taken.includes(key)) };
    for (const [at, draft] of open.entries()) {
      if (!seen.works.some((work) => isNews(work, draft.state))) continue;
      draft.state = withWorks(at === 0 ? withKeys(draft.state, unclaimed) : draft.state, seen.works);
      draft.cause ??= cause;
    }
    if (open.length > 0 || known.some(wasDismissed)) continue;

    const [closed] = known;
    if (closed && !seen.works.some((work) => isNews(work, closed.state))) continue;
    if (room-- <= 0) leftOut++;
    else if (!closed) opened.push({ at: seen.cause, cause, state: firstStateOf(seen, cause, keys) });
    else {
      const state = withKeys(firstStateOf(seen, cause, closed.state.keys), unclaimed);
      Object.assign(closed, { state, cause, isOpen: true });
    }
  }

  for (const draft of mending) draft.isOpen = draft.state.works.some(({ passed }) => !passed);

  const creations = opened.map(({ at, cause, state }): Write => {
    const body = issueBodyOf({ before: '', state, text: issueText(blameless(cause), state, backdrop), after: '' });
    return { did: 'opened', cause: at, title: issueTitle(cause, backdrop), body };
  });
  return { writes: [...drafts.flatMap((draft) => writeFor(draft, backdrop) ?? []), ...creations], leftOut };
}

/** Runs that end together can each open an issue for one cause. All keep the oldest, so they agree without talking. */
function closeTwins(drafts: readonly Draft[]): void {
  const open = drafts.filter(({ isOpen, state }) => isOpen && !state.isTwin);
  for (const [at, twin] of open.entries()) {
    const kept = open
      .slice(0, at)
      .find((other) => other.isOpen && sharesAKey(other.state.keys.alike, twin.state.keys.alike));
    if (!kept) continue;
    kept.state = withWorks(withKeys(kept.state, twin.state.keys), twin.state.works);
    Object.assign(twin, { isOpen: false, state: { ...twin.state, isTwin: true } });
  }
}

/** A person closed it as not planned, or as a duplicate of another. */
function wasDismissed({ was: { issue } }: Draft): boolean {
  return issue.state_reason === 'not_planned' || issue.state_reason === 'duplicate';
}

/** It is from a later run or attempt than what the issue knows of that job. */
function isNews(work: Work, { works }: IssueState): boolean {
  const known = works.find((each) => jobKeyOf(each) === jobKeyOf(work));
  if (known) return work.run > known.run || (work.run === known.run && work.attempt > known.attempt);
  return works.filter(({ passed }) => !passed).length < MOST_WORKS;
}

function withWorks(state: IssueState, works: readonly Work[]): IssueState {
  const all = [...works.filter((work) => isNews(work, state)), ...state.works];
  const latest = uniqueBy(all, jobKeyOf);
  return { ...state, works: latest.sort((a, b) => Number(a.passed) - Number(b.passed)).slice(0, 2 * MOST_WORKS) };
}

function withKeys(state: IssueState, { alike, same }: Keys): IssueState {
  const joined = (...lists: string[][]): string[] => [...new Set(lists.flat())].slice(0, 2 * MOST_KEYS);
  return { ...state, keys: { alike: joined(state.keys.alike, alike), same: joined(same, state.keys.same) } };
}

function firstStateOf({ works, beginning }: Failing, cause: Cause, keys: Keys): IssueState {
  const { commit = '', url = null, run = 0 } = works[0] ?? {};
  return {
    keys,
    works,
    beginning: beginning ?? { firstRed: { commit, url }, pull: null, lastGreen: null, isNext: false },
    drift: driftInIssue(cause),
    openedFor: run,
    isTwin: false,
  };
}

/** Whose fault it is means nothing here: from the second red run on, every cause is "not from this change". */
function blameless(cause: Cause): Cause {
  const origin = cause.origin === 'flaky' ? 'flaky' : 'unknown';
  const plain: Cause = {
    ...cause,
    origin,
    proof: origin === 'flaky' ? cause.proof : [],
    notes: [],
    suspects: [],
    drift: undefined,
    knownIssue: undefined,
  };
  return { ...plain, nextStep: nextStepOf(plain, { fromFork: false, occasion: 'commit', runs: [] }) };
}

function writeFor({ was, state, isOpen, cause }: Draft, backdrop: Backdrop): Write | null {
  if (state === was.state) return null;
  const { number } = was.issue;
  const text =
    was.text && (cause ? issueText(blameless(cause), state, backdrop) : withStanding(was.text, state, backdrop));
  const body = issueBodyOf({ ...was, state, text });
  if (isOpen === (was.issue.state === 'open')) return { did: 'edited', number, edit: { body } };
  return isOpen
    ? { did: 'reopened', number, edit: { body, state: 'open' } }
    : {
        did: 'closed',
        number,
        edit: { body, state: 'closed', state_reason: state.isTwin ? 'duplicate' : 'completed' },
      };
}
