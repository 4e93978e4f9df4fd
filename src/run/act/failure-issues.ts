import { uniqueBy } from '../../base/collections.js';
import { ok } from '../../base/outcome.js';
import { sharesAKey } from '../../failure/keys.js';
import type { Target } from '../../gather/target.js';
import type { GitHub, Reply } from '../../github/client.js';
import { type ApiFailure, mayHaveLanded } from '../../github/failure.js';
import { editIssue, openIssue } from '../../github/issues.js';
import { notice } from '../../result/notice.js';
import type { DefaultBranch, IssueAct, Notice, Result } from '../../result/result.js';
import { counted } from '../../text/words.js';
import { issuePlan, MOST_OPENED, type Write } from './issue-plan.js';
import { explainForIssues, notUpToDate, type Tracked, trackedIssues } from './tracked-issues.js';

const MOST_ROUNDS = 4;

/** Keeps the default branch's issues, and links each cause that has one. It gives the result that says so. */
export async function keepFailureIssues(result: Result, target: Target, github: GitHub): Promise<Result> {
  const { causes, defaultBranch: seen } = result;
  const kept = seen && (await bringInLine(seen, result, target, github));
  const listed = kept ? ok(kept.tracked) : causes.length > 0 ? await trackedIssues(github, 'open') : ok([]);
  const unread =
    !listed.ok &&
    notice('issues_unread', `Known issues were not looked up, because ${explainForIssues(listed.reason)}.`);
  const open = listed.ok ? listed.value.filter(({ issue }) => issue.state === 'open') : [];
  return {
    ...result,
    causes: causes.map((cause) => {
      const known = open.find(({ state }) => sharesAKey(state.keys.same, cause.facts.keys?.same ?? []))?.issue;
      return known ? { ...cause, knownIssue: { number: known.number, url: known.html_url } } : cause;
    }),
    issues: kept?.done ?? [],
    notices: [...result.notices, ...(kept?.notices ?? []), ...(unread ? [unread] : [])],
  };
}

interface Kept {
  /** As they were last read. */
  tracked: Tracked[];
  done: IssueAct[];
  notices: Notice[];
}

/** GitHub has no conditional write, so after every write the issues are read again, until they need no more. */
async function bringInLine(
  seen: DefaultBranch,
  { causes, evidence }: Result,
  target: Target,
  github: GitHub,
): Promise<Kept> {
  const backdrop = { branch: seen.name, webUrl: `${target.serverUrl}/${target.repo}`, evidence };
  const done: IssueAct[] = [];
  const sentToOpen = new Map<number, string>();
  let tracked: Tracked[] = [];
  let failure: ApiFailure | null = null;
  let leftOut = 0;

  for (let round = 0; round < MOST_ROUNDS && (!failure || mayHaveLanded(failure)); round++) {
    const listed = await issuesInQuestion(seen, causes, github);
    if (!listed.ok) {
      failure = listed.reason;
      break;
    }
    tracked = listed.value;
    for (const { issue } of tracked)
      if ([...sentToOpen.values()].includes(issue.body ?? ''))
        done.push({ number: issue.number, url: issue.html_url, did: 'opened' });

    const plan = issuePlan(seen, causes, tracked, backdrop);
    leftOut = plan.leftOut;
    if (plan.writes.length === 0) failure = null;
    // An issue that was sent for and is not listed may still have been opened. The next red run looks again.
    const writes = plan.writes.filter((write) => write.did !== 'opened' || !sentToOpen.has(write.cause));
    if (writes.length === 0) break;
    // GitHub asks for writes to be sent one at a time.
    for (const write of writes) {
      if (write.did === 'opened') sentToOpen.set(write.cause, write.body);
      const sent = await send(write, github);
      if (sent.ok) done.push(sent.value);
      else failure = sent.reason;
      if (!sent.ok && !mayHaveLanded(sent.reason)) break;
    }
  }

  const tooMany = `No issue was opened for ${counted(leftOut, 'more cause')}, because one run opens at most ${MOST_OPENED}.`;
  const notices = [
    ...(failure ? [notUpToDate(failure)] : []),
    ...(leftOut > 0 ? [notice('issues_capped', tooMany)] : []),
  ];
  const worthTelling = done.filter(
    ({ number, did }) => did !== 'edited' || !done.some((other) => other.number === number && other.did !== did),
  );
  return { tracked, done: uniqueBy(worthTelling, ({ number, did }) => `${number} ${did}`), notices };
}

/** The closed ones matter only for a cause that has no open one. */
async function issuesInQuestion(
  { failing }: DefaultBranch,
  causes: Result['causes'],
  github: GitHub,
): Promise<Reply<Tracked[]>> {
  const open = await trackedIssues(github, 'open');
  if (!open.ok) return open;
  const keys = open.value.flatMap(({ state }) => state.keys.alike);
  if (failing.every(({ cause }) => sharesAKey(causes[cause]?.facts.keys?.alike ?? [], keys))) return open;
  const closed = await trackedIssues(github, 'closed');
  return closed.ok
    ? ok(
        uniqueBy([...closed.value, ...open.value], ({ issue }) => issue.number).sort(
          (a, b) => a.issue.number - b.issue.number,
        ),
      )
    : closed;
}

async function send(write: Write, github: GitHub): Promise<Reply<IssueAct>> {
  const sent = await (write.did === 'opened'
    ? openIssue(github, { title: write.title, body: write.body })
    : editIssue(github, write.number, write.edit));
  return sent.ok ? ok({ number: sent.value.number, url: sent.value.html_url, did: write.did }) : sent;
}
