import * as z from 'zod';
import { KINDS } from '../failure/kinds.js';
import {
  defaultBranchSchema,
  issueActSchema,
  issueLinkSchema,
  keysSchema,
  rerunSchema,
  unpassedRunSchema,
} from './acts-schema.js';
import { claritySchema, riskSchema } from './change-schema.js';
import { addedLater, command, link, noticeSchema, place, proof, text } from './parts.js';
import { snapshotSchema } from './snapshot.js';

/** The shape of a result. `openResult` checks saved results against it, and docs/result.schema.json is made from it. */

export const RESULT_SCHEMA = 'system1-triage.v1';

const origin = z.enum(['flaky', 'pre-existing', 'this-change', 'elsewhere', 'likely-this-change', 'unknown']);

const drift = z.object({
  since: proof.describe("The job's last green run, which this one is compared with."),
  moved: z
    .array(
      z.object({
        ingredient: z.enum(['image', 'action', 'toolchain', 'package']),
        name: text,
        from: text,
        to: text,
        named: z.boolean().describe('The error, or the tool that failed, names it.'),
      }),
    )
    .describe('The likeliest first. It holds only the first few of `count`.'),
  count: z.number(),
});

const quotedLine = z.object({ text, line: z.number().nullable().describe('In the log. Null for a report.') });

const cause = z.object({
  id: text,
  kind: z.enum(KINDS),
  probability: z.number().nullable().describe('Of `kind`. Null when a rule or a fact decided it, or nothing did.'),
  origin,
  proof: z.array(proof),
  headline: quotedLine,
  runnersUp: z
    .array(
      quotedLine.extend({
        alsoTrue: z.boolean().optional().describe('It goes with the headline, and is no alternative to it.'),
      }),
    )
    .optional()
    .describe('When the headline is in doubt: the lines that are next most likely to be the cause.'),
  logUrl: text.optional().describe("The headline's line on the job's page."),
  excerpts: z.array(z.object({ ref: text, startLine: z.number(), lines: z.array(text) })),
  count: z.number().describe('Distinct tests or diagnostics. The two lists hold only the first of them.'),
  tests: z.array(z.object({ name: text, path: text.nullable() })),
  diagnostics: z.array(place.extend({ message: text })),
  jobs: z.array(link),
  location: place.nullable().describe('The innermost project frame, as the tool printed it.'),
  suspects: z.array(
    place.extend({
      url: text.nullable(),
      inHunk: z.boolean().describe('The line itself is in a changed hunk.'),
      since: z.boolean().optional().describe('It changed since an earlier push passed.'),
      close: z.boolean().optional().describe('It is nearly as likely as the first.'),
    }),
  ),
  drift: drift
    .optional()
    .describe('What differs outside the repository since the job last passed. It excuses nothing.'),
  knownIssue: issueLinkSchema
    .optional()
    .describe('With `failure-issues`: the open issue about this failure. It excuses nothing.'),
  notes: z.array(text).describe('What else is known, such as "Windows only".'),
  nextStep: z.object({
    text,
    command: command.nullable(),
    does: addedLater(z.enum(['fix', 'fix-part', 'reproduce']).nullable()).describe(
      'What the command achieves. Null where there is none, and for a re-run.',
    ),
  }),
  patch: addedLater(
    z
      .object({
        text: text.describe("A unified diff that `git apply` takes at the repository's root."),
        files: z.array(text),
        complete: z.boolean().describe('The step passes once it is applied, as far as the log can show.'),
      })
      .nullable(),
  ).describe('The fix that the failed step printed.'),
  facts: z
    .object({
      settledKind: z.enum(KINDS).nullable(),
      settledNextStep: text.nullable(),
      keys: keysSchema.optional().describe('With `failure-issues`: how it is known again in another run.'),
      policyCheck: z.boolean(),
      aboutCoverage: z.boolean().optional(),
      timing: z
        .object({ ranSeconds: z.number(), silentSeconds: z.number() })
        .optional()
        .describe('How long the failed step ran, and for how long at the end it printed nothing.'),
      offer: z
        .object({ does: z.enum(['fix', 'fix-part', 'accept', 'alone']), command })
        .optional()
        .describe("The tool's own fix, its update of a snapshot, or what failed run alone."),
      command: command.nullable().describe("The step's own command, if it is safe to repeat."),
      detail: addedLater(z.object({ lines: z.array(text), replacesHeadline: z.boolean() })).describe(
        "What is shown with the headline: a test's expected and received values, or the rest of a message.",
      ),
      findingGroups: z
        .array(z.object({ count: z.number(), message: text, files: z.array(text), fileCount: z.number() }))
        .optional()
        .describe(
          'The largest groups of findings by rule, each with its first message and the files that have the most.',
        ),
      stepName: text.optional().describe('The name that the workflow gave the failed step.'),
      tasks: z.array(text).optional().describe('The tasks that failed this way, in a step that runs several.'),
      action: text.nullable(),
      remedy: command.nullable().describe('The command that the log says to run, if it is safe to offer.'),
      advice: text.nullable(),
      rerunCommand: command.nullable(),
      overlapsDiff: z.boolean(),
      failedTwice: z.boolean(),
      failsEverywhere: z.boolean().optional().describe('The latest runs on other branches all had this failure.'),
      cannotBeRerun: z.boolean().optional().describe("GitHub offers no re-run, as for CodeQL's default setup."),
      missing: text
        .optional()
        .describe('What history lacks to say whose fault it is. It is a note when the origin is unknown.'),
      fixedOnBase: z.boolean(),
      proofs: addedLater(
        z.array(z.object({ origin, proof: z.array(proof), kinds: z.array(z.enum(KINDS)).nullable() })),
      ).describe(
        "The proofs of origin that hold, in order. The first whose `kinds` has the cause's kind, or is null, wins.",
      ),
      lastGreen: proof.optional().describe('A run in which its job passed: an earlier push, or else the base branch.'),
      passedOnEarlierPush: z.boolean().optional(),
      base: z
        .enum(['passed', 'failed', 'unknown', 'running'])
        .optional()
        .describe('How its job went on the very commit that this one is built on.'),
    })
    .describe('What `kind`, `origin`, `nextStep` and `rerunAdvised` are decided from, beside the judgments.'),
});

const judgment = z.object({
  subject: text.describe("A cause's id, `change` or `questions`."),
  question: text,
  provider: text,
  answer: z.looseObject({
    type: text,
    choice: text.optional(),
    probabilities: z.record(text, z.number()).nullish(),
    probabilityTrue: z.number().optional(),
    normalizedScore: z.number().optional(),
  }),
});

export const resultSchema = z.object({
  schema: z.literal(RESULT_SCHEMA),
  advisory: z.literal(true),
  subject: z.object({ repo: text, pr: z.number().nullable(), headSha: text }).nullable(),
  occasion: z
    .enum(['pull-request', 'merge-queue', 'merged', 'commit'])
    .optional()
    .describe("What the commit is: a pull request's head, its entry in the merge queue, its merge, or none of these."),
  commentKey: text,
  fromFork: z.boolean(),
  status: z.enum(['failed', 'incomplete', 'passed', 'no-evidence']),
  rerunAdvised: z.boolean(),
  tests: z
    .object({ total: z.number(), passed: z.number(), failed: z.number(), skipped: z.number(), flaky: z.number() })
    .nullable(),
  jobs: z.object({
    failed: z.array(link),
    gates: z.array(link).describe("Jobs that only relay another job's failure."),
    cancelled: z.array(link),
    running: z.array(link),
    unread: z.array(link).describe('Failed jobs whose log could not be read.'),
    ignored: addedLater(z.array(link)).describe('Failed jobs and checks that `ignore-jobs` leaves out.'),
  }),
  runs: addedLater(z.array(unpassedRunSchema)).describe('The workflow runs that have not passed.'),
  reruns: addedLater(z.array(rerunSchema)).describe('The re-runs that this triage started.'),
  issues: addedLater(z.array(issueActSchema)).describe('The issues that this triage wrote to.'),
  defaultBranch: defaultBranchSchema
    .optional()
    .describe('With `failure-issues`: what a push or a schedule showed of the default branch.'),
  checks: z
    .object({
      failed: z.array(link.extend({ summary: text.nullable() })),
      pending: z.array(link),
      unseen: z.array(z.enum(['check runs', 'commit statuses'])).describe('What the token may not read.'),
    })
    .optional()
    .describe('Checks that are no jobs of GitHub Actions.'),
  causes: z.array(cause).describe('The most useful first.'),
  unlistedCauses: z.number(),
  sinceLastPush: z
    .object({
      commit: text,
      fixed: z.number(),
      new: z.number(),
      stillFailing: z.number(),
      fixedNames: z.array(text).describe('Only the first of them.'),
    })
    .optional()
    .describe('Distinct failures, against those of the previous push.'),
  flakes: z.array(z.object({ name: text, proof })).describe('What failed and then passed.'),
  risk: riskSchema.nullable(),
  clarity: claritySchema.nullable(),
  questions: z
    .array(
      z.object({
        id: text,
        text,
        threshold: z.number(),
        label: text.nullable(),
        answer: text.nullable(),
        fired: z.boolean(),
      }),
    )
    .describe("The maintainer's own. `answer` is null for one that went unanswered."),
  explanation: z
    .object({ cause: text, model: text, text })
    .nullable()
    .describe('Generated prose, which decides nothing.'),
  dryRun: z.array(z.object({ purpose: text, body: text })).describe('The exact requests that a dry run did not send.'),
  evidence: z.array(
    z.object({
      ref: text,
      type: z.enum(['report', 'log', 'diff', 'description']),
      name: text,
      sha256: text,
      bytes: z.number(),
      complete: z.boolean(),
      coverage: text,
      jobId: z.number().optional().describe("Of a job's log that came from GitHub."),
    }),
  ),
  policy: z.object({
    kindThreshold: z.number(),
    clarityThreshold: z.number(),
    riskMediumThreshold: z.number(),
    riskHighThreshold: z.number(),
    commentOnSize: addedLater(z.boolean()).describe(
      'The maintainer set `risk-high-threshold`, so size alone may start a comment.',
    ),
  }),
  snapshot: snapshotSchema.optional(),
  judgments: z.array(judgment),
  calls: z.array(
    z.object({
      system: z.number(),
      purpose: text,
      provider: text,
      model: text.nullable(),
      remote: z.boolean(),
      status: text,
      reason: text.nullable(),
      questions: z.number(),
      sources: z.number(),
      requestBytes: z.number(),
      latencyMs: z.number(),
      attempts: z.number(),
      usage: z
        .object({
          inputTokens: z.number().nullable(),
          outputTokens: z.number().nullable(),
          cost: z.number().nullable(),
        })
        .nullable(),
    }),
  ),
  notices: z.array(noticeSchema),
});
