import type { Beginning, Cause, IssueState, Result } from '../result/result.js';
import { clip } from '../text/bytes.js';
import { oneLine } from '../text/clean.js';
import { listed } from '../text/words.js';
import { driftLine, loneCauseMarkdown } from './cause-markdown.js';
import { code, link, stacked } from './escape.js';
import { headlineOf } from './wording.js';

/** The words of an issue about one cause on the default branch. */

/** What an issue's words draw on, besides its cause. */
export interface Backdrop {
  /** The default branch's name. */
  branch: string;
  /** The repository's page. */
  webUrl: string;
  evidence: Result['evidence'];
}

const TITLE_BYTES = 160;
const MOST_JOBS_NAMED = 5;
const FOOTER =
  '<sub>Kept by CI triage, as advice. What you write above or below stays. Close it as not planned to silence it.</sub>';

/** A title has no code to hide a mention or a reference in, so a space without width breaks them up. */
export function issueTitle(cause: Cause, { branch }: Backdrop): string {
  const what = clip(oneLine(cause.tests[0]?.name ?? headlineOf(cause)), TITLE_BYTES);
  return `Failing on ${branch}: ${what}`.replace(/(?<!\w)@(?=\w)|#(?=\d)/g, '$&\u200b');
}

export function driftInIssue(cause: Cause): string | null {
  return cause.origin === 'this-change' || !cause.drift ? null : driftLine(cause.drift);
}

export function issueText(cause: Cause, state: IssueState, backdrop: Backdrop): string {
  const story = stacked([...beginningLines(state.beginning, backdrop), state.drift]);
  return [standing(state, backdrop), loneCauseMarkdown(cause, backdrop.evidence), story, FOOTER].join('\n\n');
}

/** After a pass there is no cause to tell of anew, so only the first paragraph changes. */
export function withStanding(text: string, state: IssueState, backdrop: Backdrop): string {
  return standing(state, backdrop) + text.slice(text.indexOf('\n\n'));
}

function standing({ works, isTwin }: IssueState, backdrop: Backdrop): string {
  if (isTwin) return '**Closed,** because another issue was opened for the same cause at the same time.';
  const red = works.filter(({ passed }) => !passed);
  const jobs = (red.length > 0 ? red : works).map(
    ({ job, url, commit }) => `${link(code(job), url)} at ${commitLink(commit, backdrop)}`,
  );
  const verdict =
    red.length > 0 ? `**Failing on ${code(backdrop.branch)}:**` : `**Passing again on ${code(backdrop.branch)}:**`;
  return `${verdict} ${listed(jobs, MOST_JOBS_NAMED)}.`;
}

function beginningLines({ firstRed, pull, lastGreen, isNext }: Beginning, backdrop: Backdrop): string[] {
  const { webUrl } = backdrop;
  const from = pull === null ? '' : `, from ${link(`#${pull}`, `${webUrl}/pull/${pull}`)}`;
  const red = `${commitLink(firstRed.commit, backdrop)}${from} (${link('run', firstRed.url)}).`;
  if (!lastGreen) return [`**Red since at least:** ${red} No earlier pass was found.`];
  const changes = link('what changed since', `${webUrl}/compare/${lastGreen.commit}...${firstRed.commit}`);
  const since =
    lastGreen.commit === firstRed.commit
      ? 'It is the same commit, so the code is not what changed.'
      : `${isNext ? '' : 'An untested commit in between may be the cause. '}See ${changes}.`;
  return [
    `**First red:** ${red}`,
    `**Last green:** ${commitLink(lastGreen.commit, backdrop)} (${link('run', lastGreen.url)}). ${since}`,
  ];
}

function commitLink(commit: string, { webUrl }: Backdrop): string {
  return link(code(commit.slice(0, 7)), `${webUrl}/commit/${commit}`);
}
