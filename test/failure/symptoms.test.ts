import { expect, test } from 'vitest';
import { SYMPTOMS, symptomsIn } from '../../src/failure/symptoms/index.js';
import { holdsFor } from '../../src/failure/symptoms/symptom.js';
import { LogLine } from '../../src/logs/log-line.js';
import { branchesOf } from '../../src/text/patterns/required-literals.js';
import { recordedLines, symptomExamples } from '../support/example-lines.js';

const KINDS = [...new Set(SYMPTOMS.map(({ kind }) => kind))];

test.each(KINDS)('each example of %s has that symptom, and only a weak one gives way to another kind', (kind) => {
  const isMisread = (line: string): boolean => {
    const found = symptomsIn(line);
    const own = found.find((symptom) => symptom.kind === kind);
    return !own || (!own.weak && own !== found[0]);
  };
  expect(symptomExamples(kind).filter(isMisread)).toEqual([]);
});

test.each(KINDS)('every alternative in the symptoms of %s matches an example or a recorded log', (kind) => {
  const lines = [...symptomExamples(kind), ...recordedLines()];
  const unmatched = SYMPTOMS.filter((symptom) => symptom.kind === kind).flatMap((symptom) =>
    branchesOf(symptom.pattern)
      .map(({ source }) => new RegExp(source, symptom.pattern.flags))
      .filter((alternative) => !lines.some((line) => alternative.test(line) && holdsFor(symptom, line))),
  );
  expect(unmatched).toEqual([]);
});

test.each([
  ['FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory', 'infrastructure'],
  ['expected 200 "OK", got 429 "Too Many Requests"', 'infrastructure'],
  ["HTTPConnectionPool(host='localhost', port=8000): Max retries exceeded", 'infrastructure'],
  ['curl: (7) Failed to connect to 127.0.0.1 port 8000', 'infrastructure'],
  ['expected 200 "OK", got 500 "Internal Server Error"', 'infrastructure'],
  ['GET http://localhost:3000/: 502 Bad Gateway', 'infrastructure'],
  ['npm error E404 Not Found - PUT https://registry.example.org/shop', 'dependency'],
  ['error: cannot rebase: Your index contains uncommitted changes.', 'lint'],
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', 'infrastructure'],
  ['curl: (7) Failed to connect to example.org port 443', 'config'],
])('the line %j has the words of a symptom of %s, and not the symptom', (line, kind) => {
  const ruledOut = SYMPTOMS.filter((each) => each.kind === kind && each.pattern.test(line) && !holdsFor(each, line));
  expect(ruledOut).not.toEqual([]);
  for (const symptom of ruledOut) expect([...symptomsIn(line), new LogLine(line, 1).symptom]).not.toContain(symptom);
});
