import type { Signal } from '../../failure/failure.js';
import type { Judgment, Kind } from '../../result/result.js';
import type { Question } from '../../system1/questions.js';
import type { FileRole } from '../../text/paths.js';

/** The built-in questions, and the states that they are asked over. A state holds counts and names of ours, never evidence. */

export type FailureState = {
  version: 1;
  type: 'test' | 'diagnostic' | 'error';
  readFrom: 'report' | 'log';
  tool: string | null;
  signal: Signal | null;
  exitCode: number | null;
  failures: number;
  /** For a log: how likely the headline is to be the cause, and then each of the `other likely lines`. */
  shares?: number[];
};

export type RoleCounts = { files: number; added: number; deleted: number };

export type ChangeState = {
  version: 1;
  /** Pure renames and ignored paths are left out. Null with no diff. */
  change: (Record<FileRole, RoleCounts> & { newSourceLines: number }) | null;
};

/** The names under which a batch carries its evidence. */
export type SourceName = 'headline' | 'other likely lines' | 'failing step' | 'output' | 'title' | 'description';

export type BuiltInId =
  'triage_kind' | 'triage_risk' | 'triage_clarity' | 'triage_what' | 'triage_why' | 'triage_tested';

export type AnswerTo = (subject: string, question: BuiltInId) => Judgment['answer'] | undefined;

// Such models lean toward the first option, so that place goes to the answer that does least harm.
const KIND_OPTIONS: Record<Kind, string> = {
  unknown: 'The output does not show why the job failed.',
  test: "A test ran and failed: an assertion, an exception, a crash, a snapshot, or that one test's own time limit.",
  compile: 'Source code, tests or documentation did not compile, type-check, link or bundle.',
  lint: 'A check on the content said no: a linter, a formatter, spelling, links, coverage, an audit, stale generated files, or a commit or pull request policy.',
  dependency: 'A dependency could not be resolved, built or installed as the project declares it.',
  infrastructure:
    'Something around the job broke: the network, a service, a rate limit, the runner, its disk or its memory.',
  timeout: 'The whole job or one of its steps hung, or ran past its time limit.',
  config:
    'The workflow or its scripts are set up wrongly: a missing secret, permission, tool, file or input, or a retired action.',
};

export const KIND_QUESTION = {
  id: 'triage_kind',
  type: 'choice',
  instructions: 'What broke in this CI job? Where one error led to others, answer for the first.',
  options: KIND_OPTIONS,
} satisfies Question;

/** Its probability is the change's rank. Only the local engine is asked, so a threshold means the same everywhere. */
export const RISK_QUESTION = {
  id: 'triage_risk',
  type: 'predicate',
  instructions: 'Is this change more likely to need a later fix than a change picked at random?',
} satisfies Question;

export const CLARITY_QUESTION = {
  id: 'triage_clarity',
  type: 'choice',
  instructions:
    'Are the title and description enough to review a change of this size? They may be in any language. A small change needs few words.',
  options: {
    unknown: 'It cannot be told from the text.',
    clear: 'A reviewer learns what changes, and why wherever that is not obvious.',
    lacking: 'A reviewer would have to ask what changes, or why.',
  },
} satisfies Question;

export const PART_QUESTIONS = {
  what: {
    id: 'triage_what',
    type: 'predicate',
    instructions: 'Does the title or the description say specifically what changes?',
  },
  why: {
    id: 'triage_why',
    type: 'predicate',
    instructions: 'Does the title or the description say why the change is needed, or link to where that is said?',
  },
  tested: {
    id: 'triage_tested',
    type: 'predicate',
    instructions: 'Does the description say how the change was tested?',
  },
} satisfies Record<string, Question>;

/** The text of one of a batch's sources, or nothing if the batch has none of that name. */
export type TextOf = (name: SourceName) => string;
