import * as z from 'zod';
import { link, text } from './parts.js';

/** The parts of a result that acting reads, and those in which it says what it did. */

export const unpassedRunSchema = link.extend({
  id: z.number(),
  path: text.nullable().describe("Of the workflow's file."),
  event: text,
  state: z.enum(['failed', 'cancelled', 'running', 'held']).describe("A `held` run awaits a maintainer's approval."),
  attempt: z.number(),
  tries: z.number().describe('The attempts in which jobs ran. The wait for an approval is an attempt, and no try.'),
  startedAt: text.nullable().describe('Of the latest attempt, in ISO 8601.'),
  jobs: z.array(link).describe('Those that failed, were cancelled or have not ended.'),
  rerunAdvised: z.boolean().describe('A re-run is advised for every cause in it.'),
  rerun: z
    .enum(['started', 'on-request'])
    .optional()
    .describe('A later attempt has been started or, with the input `rerun`, `/retest` would start one.'),
});

export const rerunSchema = link.extend({
  runId: z.number(),
  attempt: z.number().describe('The one that was started.'),
  by: z
    .enum(['advice', 'author', 'writer'])
    .describe("It was advised, or the pull request's author or someone who can write said `/retest`."),
  commentId: z.number().nullable().describe('The comment that said `/retest`.'),
});

export const keysSchema = z.object({
  alike: z.array(text).describe('Shared with failures that differ only in their values.'),
  same: z.array(text).describe('Shared only with the same failures.'),
});

/** One job in one attempt of a run. */
const workSchema = z.object({
  workflow: z.number().describe("The workflow's id."),
  job: text.describe("The workflow's name, where it failed before it had a job."),
  jobId: z.number().nullable(),
  run: z.number(),
  attempt: z.number(),
  commit: text,
  url: text.nullable(),
  passed: z.boolean(),
});

const commitAndJob = workSchema.pick({ commit: true, url: true });

const beginningSchema = z.object({
  firstRed: commitAndJob.describe('The earliest failure that was found, with no pass after it.'),
  pull: z.number().nullable().describe('The pull request whose merge made that commit.'),
  lastGreen: commitAndJob.nullable().describe('Null where no pass was found, so that the failure may be older.'),
  isNext: z.boolean().describe('The first red commit is known to come straight after the last green one.'),
});

export const defaultBranchSchema = z.object({
  name: text,
  failing: z.array(
    z.object({
      cause: z.number().describe('Its position in `causes`, from 0.'),
      works: z.array(workSchema),
      beginning: beginningSchema.nullable().describe('It is looked for only if the cause has no open issue.'),
    }),
  ),
  mended: z.array(z.object({ issue: z.number(), work: workSchema })).describe("Real passes of an open issue's jobs."),
});

export const issueLinkSchema = z.object({ number: z.number(), url: text });

export const issueActSchema = issueLinkSchema.extend({ did: z.enum(['opened', 'reopened', 'edited', 'closed']) });

/** What an issue's hidden line holds. */
export const issueStateSchema = z.object({
  keys: keysSchema,
  works: z.array(workSchema).describe('The latest that is known of each job in which the cause was seen.'),
  beginning: beginningSchema,
  drift: text.nullable().describe('As Markdown. Later runs no longer look for it.'),
  openedFor: z.number().describe('The run for which it was last opened.'),
  isTwin: z.boolean().describe('It was closed because another run had opened an issue for the same cause.'),
});
