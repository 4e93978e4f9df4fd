import { memoised } from '../base/collections.js';
import { uncoveredIn } from './coverage.js';
import { restOfMessage, valuesOf } from './detail.js';
import type { Failure, Reading } from './failure.js';
import { testFileAmong } from './frames.js';
import { signatureOf } from './identity.js';
import { withoutMargin } from './message.js';
import { symptomsIn } from './symptoms/index.js';
import type { Symptom } from './symptoms/symptom.js';

const MOST_UNCOVERED_SHOWN = 4;

/** A failure is copied when it leaves its reader, so it holds what a symptom means and not the symptom's patterns. */
const meaningOf = memoised(({ kind, topic, weak, policy, advice }: Symptom) => ({ kind, topic, weak, policy, advice }));

/** The one place where a failure is made. All that later stages need from its text is worked out here. */
export function failureFrom(reading: Reading): Failure {
  const { type, test, headline, locations, excerpts } = reading;
  const message = withoutMargin(reading.message);
  // An error's headline holds its message, and also the next line when the message only announces that.
  const symptoms = symptomsIn(type === 'error' && !test ? headline.text : message).map(meaningOf);
  const isAboutCoverage = type !== 'test' && symptoms.some(({ topic }) => topic === 'coverage');
  const report = isAboutCoverage
    ? excerpts.toSorted((a, b) => a.startLine - b.startLine).flatMap(({ lines }) => lines)
    : [];
  const uncovered = uncoveredIn(report);
  const rows = uncovered.slice(0, MOST_UNCOVERED_SHOWN).flatMap((file) => file.rows);
  const more = isAboutCoverage
    ? [...new Set(rows)].map((at) => (report[at] ?? '').replace(/ {2,}/g, ' ').trim())
    : restOfMessage(reading);
  return {
    ...reading,
    test: test && { ...test, path: test.path ?? testFileAmong(locations) ?? null },
    message,
    signature: signatureOf(message),
    symptoms,
    detail: type === 'test' ? valuesOf(reading) : { lines: more, replacesHeadline: false },
    uncovered,
  };
}

/** A failure that one sentence tells, with no log or report behind it. */
export function statedAs(message: string, more: Partial<Reading> = {}): Failure {
  const headline = { text: message, line: null };
  return failureFrom({ type: 'error', test: null, headline, message, locations: [], excerpts: [], count: 1, ...more });
}
