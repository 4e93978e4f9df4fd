import { readdirSync, readFileSync } from 'node:fs';
import { visibleText } from '../../src/logs/log-line.js';

const linesOf = (path: string): string[] => readFileSync(path, 'utf8').split('\n').filter(Boolean);

/** Lines that show one kind of failure, in the words of the tools that print them. */
export const symptomExamples = (kind: string): string[] => linesOf(`test/failure/symptoms/${kind}.txt`);

/** The distinct lines of every log that was recorded from a real tool. */
export function recordedLines(): string[] {
  const folder = 'test/fixtures/recorded';
  const logs = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.log'));
  return [...new Set(logs.flatMap((name) => linesOf(`${folder}/${name}`).map((line) => visibleText(line))))];
}
