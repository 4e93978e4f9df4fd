import * as z from 'zod';
import { KINDS } from '../failure/kinds.js';
import { addedLater, noticeSchema, text } from './parts.js';

export const HEALTH_SCHEMA = 'system1-triage.health.v1';

const count = z.number();
const time = text.describe('In ISO 8601.');

/** A repository's recent runs, in one report. docs/health.schema.json is made from this. */
export const healthSchema = z.object({
  schema: z.literal(HEALTH_SCHEMA),
  advisory: z.literal(true),
  repo: text,
  window: z.object({ from: time, to: time }),
  runs: z
    .object({
      total: count,
      failed: count.describe('Those whose last attempt failed.'),
      rerun: count.describe('Those with more than one attempt.'),
      rerunsRead: count.describe('The re-run ones whose failures could be read. `flakes` rests on these.'),
      failedRead: count.describe('The failed ones whose failures were read. `causes` rests on these.'),
    })
    .describe('The runs that ended, of those that could be listed. Skipped ones are left out.'),
  flakes: z
    .array(
      z.object({
        name: text,
        kind: z.enum(KINDS),
        count: count.describe('The times that it failed and then passed on the same commit.'),
        retries: count.describe('The part of `count` in which the test runner retried it, so that no job failed.'),
        minutesLost: count.describe('The durations of the jobs in which it failed.'),
        lastSeen: time,
        stillHappening: z.boolean().describe('Seen in the later half of the window, and in the last seven days.'),
        urls: z.array(text).describe('Its latest failures.'),
      }),
    )
    .describe('The costliest first.'),
  unlistedFlakes: count,
  defaultBranch: z
    .object({
      name: text,
      minutesRed: count,
      minutesObserved: count.describe('From the end of its first run in the window until now.'),
      timesRed: count,
      redNow: z.boolean(),
    })
    .nullable()
    .describe(
      'It is red while the latest finished push run of any of its workflows has failed. Null with no such run.',
    ),
  causes: z
    .array(z.object({ kind: z.enum(KINDS), runs: count, example: text, url: text.nullable() }))
    .describe("The failed runs, by their first cause's kind. The commonest first."),
  hindsight: z
    .object({
      judged: count,
      advised: count,
      advisedAndPassed: count,
      passedUnadvised: count,
    })
    .describe(
      'For the runs that failed and were re-run: whether a re-run would have been advised then, and whether it passed.',
    ),
  automaticReruns: addedLater(z.array(z.object({ by: text, started: count, passed: count }))).describe(
    "The re-runs that a workflow's or an App's token started, as `rerun` does, by account.",
  ),
  suggestedRules: z.array(z.object({ match: text, flaky: z.literal(true) })),
  trend: z
    .array(z.object({ from: time, runs: count, failed: count, rerun: count }))
    .describe('The window in equal parts, of a day or more each.'),
  notices: z.array(noticeSchema),
});

export type Health = z.infer<typeof healthSchema>;
