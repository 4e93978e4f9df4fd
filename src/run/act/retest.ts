import { type Outcome, ok, refused } from '../../base/outcome.js';
import type { Retest, Start } from '../../gather/target.js';
import type { GitHub } from '../../github/client.js';
import { explain } from '../../github/failure.js';
import { getPullRequest } from '../../github/pulls.js';
import { canWrite } from '../../github/repository.js';

/** A comment, as its event tells of it. */
export interface Said {
  id: number;
  body: string;
  login: string;
  createdAt: string;
  /** False for an edit or a deletion. */
  isNew: boolean;
  /** Null on an issue. */
  pull: { number: number; author: string | null } | null;
}

const COMMAND_LINE = /^[ \t]*\/retest[ \t]*$/gim;
/** Stands in for the command while the comment is rendered, so that it is known where that very line ends up. */
const STAND_IN = 'retest\uE000';
const NOT_THE_WRITERS_WORDS = ['blockquote', 'pre', 'code'];

/** Whether a new comment on a pull request has `/retest` on a line of its own, outside code, quotations and HTML comments. */
export async function saysRetest({ isNew, pull, body }: Said): Promise<boolean> {
  const marked = body.replace(COMMAND_LINE, (line) => line.replace(/\S+/, STAND_IN));
  if (!isNew || !pull || marked === body) return false;
  const [{ micromark }, { Parser }] = await Promise.all([
    import(/* webpackChunkName: "markdown" */ 'micromark'),
    import(/* webpackChunkName: "markdown" */ 'htmlparser2'),
  ]);
  let [depth, isSaid] = [0, false];
  new Parser({
    onopentagname: (tag) => {
      depth += Number(NOT_THE_WRITERS_WORDS.includes(tag));
    },
    onclosetag: (tag) => {
      depth -= Number(NOT_THE_WRITERS_WORDS.includes(tag));
    },
    ontext: (text) => {
      isSaid ||= depth === 0 && text.includes(STAND_IN);
    },
  }).end(micromark(marked, { allowDangerousHtml: true }));
  return isSaid;
}

/** The head of the pull request on which `/retest` was said, if it is to be obeyed. A refusal completes "…, because". */
export async function startOfRetest(start: Start, said: Said, github: GitHub): Promise<Outcome<Start>> {
  const { id: commentId, login, createdAt, pull: named } = said;
  const isWriter = await canWrite(github, login);
  const by: Retest['by'] | null = isWriter.ok && isWriter.value ? 'writer' : login === named?.author ? 'author' : null;
  if (!by || !named)
    return refused(
      isWriter.ok
        ? 'it is from neither the author nor someone who can write'
        : explain(isWriter.reason, 'metadata: read'),
    );

  const pull = await getPullRequest(github, named.number);
  if (!pull.ok) return refused(explain(pull.reason, 'pull-requests: read'));
  if (pull.value.state !== 'open') return refused('the pull request is closed');
  // This run is filed under the default branch, so it is none of the commit's.
  const ofHead = { headSha: pull.value.head.sha, pull: pull.value, event: null, branch: null, self: null };
  return ok({ ...start, ...ofHead, retest: { commentId, createdAt, by } });
}
