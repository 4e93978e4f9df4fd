import type * as z from 'zod';
import { type Outcome, ok, refused } from '../base/outcome.js';
import { statedAs } from '../failure/build.js';
import { allowedAsSaved } from '../shell/allowed.js';
import type { Cause, Result } from './result.js';
import { RESULT_SCHEMA, resultSchema } from './schema.js';

/** What any release may have saved. It can lack the fields that the schema marks with `addedLater`. */
type Saved = z.input<typeof resultSchema>;

/**
 * Reads a saved result of any release, and gives it today's shape, so that no other code asks how old it is.
 * A later release may add fields and enum values. They are kept, and are no error.
 */
export function openResult(json: string): Outcome<Result> {
  let saved: unknown;
  try {
    saved = JSON.parse(json);
  } catch {
    return refused('not valid JSON');
  }
  const issue = resultSchema
    .safeParse(saved)
    .error?.issues.find(({ code, path: [field] }) => code !== 'invalid_value' || field === 'schema');
  if (issue) return refused(`not a ${RESULT_SCHEMA} result (${issue.path.join('.')}: ${issue.message})`);
  return ok(upgraded(saved as Saved));
}

function upgraded(saved: Saved): Result {
  const { jobs, causes, policy } = saved;
  return {
    ...saved,
    jobs: { ...jobs, ignored: jobs.ignored ?? [] },
    runs: saved.runs ?? [],
    reruns: saved.reruns ?? [],
    issues: saved.issues ?? [],
    causes: causes.map(upgradedCause),
    // In the first release, size alone could always start a comment.
    policy: { ...policy, commentOnSize: policy.commentOnSize ?? true },
  };
}

function upgradedCause(cause: Saved['causes'][number]): Cause {
  const { origin, proof, facts, headline, excerpts, tests } = cause;
  const type = tests.length > 0 ? 'test' : 'error';
  const offered = allowedAsSaved(facts.offer?.command ?? null);
  return {
    ...cause,
    nextStep: { ...cause.nextStep, command: allowedAsSaved(cause.nextStep.command), does: cause.nextStep.does ?? null },
    patch: cause.patch ?? null,
    facts: {
      ...facts,
      detail: facts.detail ?? statedAs(headline.text, { type, headline, excerpts }).detail,
      // The first release kept only the proof that won.
      proofs: facts.proofs ?? (origin === 'unknown' ? [] : [{ origin, proof, kinds: null }]),
      // Earlier releases let more commands through, and repeated the log's whole sentence about one.
      command: allowedAsSaved(facts.command),
      offer: facts.offer && offered ? { ...facts.offer, command: offered } : undefined,
      remedy: allowedAsSaved(facts.remedy, { isSentence: true }),
      rerunCommand: allowedAsSaved(facts.rerunCommand),
    },
  };
}
