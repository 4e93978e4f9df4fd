import { bestOf } from '../base/collections.js';
import type { Target } from '../gather/target.js';
import type { GitHub } from '../github/client.js';
import { type Comment, StickyComment } from '../github/comments.js';
import { type ApiFailure, explain, mayHaveLanded } from '../github/failure.js';
import { syncLabels } from '../github/labels.js';
import { getPullRequest } from '../github/pulls.js';
import { renderComment } from '../render/comment.js';
import { labelPlan } from '../render/labels.js';
import { rerunRecordsIn, sectionsIn } from '../render/posted.js';
import { rerunRecordsOf } from '../render/rerun-record.js';
import { commentOf, markerOf, type Section } from '../render/sections.js';
import { isWorthAComment } from '../render/worth.js';
import type { Result } from '../result/result.js';
import type { Settings } from '../settings/settings.js';
import { revise } from './revise.js';

export interface Published {
  commentUrl: string;
  warnings: string[];
  /** Why this result was left out of the comment on purpose, if it was. */
  withheld: string | null;
}

export const NOT_PUBLISHED: Published = { commentUrl: '', warnings: [], withheld: null };

const SUPERSEDED: Published = {
  ...NOT_PUBLISHED,
  withheld: 'The pull request has a newer commit, so nothing was written to it.',
};
const OUTRANKED = 'The comment was kept as it is, because the run that wrote it saw more, or looked later.';
const MOST_ROUNDS = 4;

type Head = 'confirmed' | 'moved' | 'unknown';

/** Brings the pull request's comment and labels in line with the result. */
export async function publish(result: Result, target: Target, github: GitHub, settings: Settings): Promise<Published> {
  const { pull, occasion, isEdit } = target;
  if (!pull) return NOT_PUBLISHED;
  const isOwnHead = occasion === 'pull-request';
  const checkHead = async (): Promise<Head> => {
    const now = await getPullRequest(github, pull.number);
    return now.ok ? (now.value.head.sha === pull.head.sha ? 'confirmed' : 'moved') : 'unknown';
  };
  const isWanted = isWorthAComment(result) || (isOwnHead && settings.comment === 'always');
  const mayStart = isWanted && !(isEdit && pull.state === 'closed');
  const sticky = new StickyComment(github, pull.number, markerOf(result.commentKey));
  const published =
    settings.comment === 'never' ? NOT_PUBLISHED : await publishComment(result, { sticky, mayStart, checkHead });
  if (!settings.labels || !isOwnHead || published.withheld) return published;

  if (!published.commentUrl && (await checkHead()) === 'moved') return SUPERSEDED;
  const failure = await syncLabels(github, pull.number, labelPlan(result));
  if (!failure) return published;
  const warning = `The labels were not set, because ${explain(failure, 'pull-requests: write')}. To create a new one takes \`issues: write\`.`;
  return { ...published, warnings: [...published.warnings, warning] };
}

interface Publishing {
  sticky: StickyComment;
  mayStart: boolean;
  checkHead(): Promise<Head>;
}

/** GitHub has no conditional write, so each round looks again after anything that a rival run may have raced with. */
async function publishComment(result: Result, { sticky, mayStart, checkHead }: Publishing): Promise<Published> {
  const ownBody = renderComment(result);
  let found = await sticky.find();
  let failure: ApiFailure = { code: 'contended' };
  for (let round = 0; round < MOST_ROUNDS && found.ok; round++) {
    const existing = found.value;
    if (existing.length === 0 && !mayStart) return NOT_PUBLISHED;
    const head = await checkHead();
    if (head === 'moved') return SUPERSEDED;

    if (existing.length === 0) {
      const created = await sticky.create(ownBody);
      if (!created.ok && !mayHaveLanded(created.reason)) return notPosted(created.reason, result);
      // Looking again finds both a create whose answer was lost and a rival run's twin.
      found = await sticky.find();
      const [only, twin] = found.ok ? found.value : [];
      const landed = created.ok ? created.value : only?.body?.trim() === ownBody.trim() ? only : undefined;
      if (landed && !twin && (!only || only.body === landed.body))
        return { ...NOT_PUBLISHED, commentUrl: landed.html_url };
      if (!created.ok) failure = created.reason;
      continue;
    }

    found = await sticky.find();
    if (!found.ok || JSON.stringify(found.value) !== JSON.stringify(existing)) continue;
    const { body, accepted } = revisedBody(existing, ownBody, result, head === 'confirmed');
    const written = await sticky.replace(existing, body);
    const isNews = result.occasion === 'pull-request' || isWorthAComment(result);
    if (written.ok)
      return { commentUrl: written.value.html_url, warnings: [], withheld: accepted || !isNews ? null : OUTRANKED };
    if (written.reason.code !== 'not_found') return notPosted(written.reason, result);
    // Someone deleted it a moment ago.
    found = await sticky.find();
  }
  return notPosted(found.ok ? failure : found.reason, result);
}

function revisedBody(
  existing: readonly Comment[],
  ownBody: string,
  result: Result,
  isHead: boolean,
): { body: string; accepted: boolean } {
  const bodies = existing.map(({ body }) => body ?? '');
  const rivals = bodies.filter((body) => body.trim() !== ownBody.trim());
  const lastRead = (body: string): number => Math.max(...sectionsIn(body).map(({ snapshot }) => snapshot?.readAt ?? 0));
  const current = bestOf(rivals, lastRead) ?? bodies[0] ?? '';
  const posted = sectionsIn(current);
  const { sections, accepted } = revise(posted, result, { isHead });
  const records = rerunRecordsOf(result, bodies.flatMap(rerunRecordsIn));
  // A comment that would say the same, about the same runs, is not written again.
  const timeless = (some: readonly Section[]): Section[] =>
    some.map((section) => ({ ...section, snapshot: section.snapshot && { ...section.snapshot, readAt: 0 } }));
  const isSame =
    commentOf('', timeless(sections), records) === commentOf('', timeless(posted), rerunRecordsIn(current));
  return { accepted, body: isSame ? current : commentOf(result.commentKey, sections, records) };
}

function notPosted(failure: ApiFailure, { fromFork, occasion }: Result): Published {
  const forks =
    fromFork && occasion === 'pull-request' && failure.code === 'forbidden'
      ? " On `pull_request` a fork's token is always read-only: use `workflow_run`."
      : '';
  const warning = `The comment was not written, because ${explain(failure, 'pull-requests: write')}.${forks}`;
  return { ...NOT_PUBLISHED, warnings: [warning] };
}
