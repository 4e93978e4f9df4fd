import * as z from 'zod';
import { shortHash } from '../base/hash.js';
import { issueStateSchema } from '../result/acts-schema.js';
import type { IssueState } from '../result/result.js';
import { hiddenLine, hiddenPattern, unhidden } from './hidden.js';

/** An issue's body is a hidden line and then our text. People may write before them, after them, or in the text itself. */
export interface IssueBody {
  before: string;
  state: IssueState;
  /** Null once a person has changed it. It is then theirs, and part of `after`. */
  text: string | null;
  after: string;
}

const hiddenSchema = issueStateSchema.extend({ length: z.int().min(0), hash: z.string() });
/** The first such line is ours, because all that is quoted from a log comes after it. */
const HIDDEN = new RegExp(`${hiddenPattern('issue')}\\n?`);

export function issueBodyIn(posted: string): IssueBody | null {
  // GitHub's editor saves line ends as CRLF.
  const body = posted.replaceAll('\r\n', '\n');
  const match = HIDDEN.exec(body);
  const hidden = unhidden(match?.groups?.issue, hiddenSchema);
  if (!match || !hidden) return null;
  const { length, hash, ...state } = hidden;
  const [before, rest] = [body.slice(0, match.index), body.slice(match.index + match[0].length)];
  return length > 0 && shortHash(rest.slice(0, length)) === hash
    ? { before, state, text: rest.slice(0, length), after: rest.slice(length) }
    : { before, state, text: null, after: rest };
}

export function issueBodyOf({ before, state, text, after }: IssueBody): string {
  const hidden = { ...issueStateSchema.parse(state), length: text?.length ?? 0, hash: shortHash(text) };
  return `${before}${hiddenLine('issue', hidden)}\n${text ?? ''}${after}`;
}
