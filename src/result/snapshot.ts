import * as z from 'zod';
import { text } from './parts.js';

/** What one triage saw, in brief. The comment carries it, so that a later triage can tell whether it knows better. */
export const snapshotSchema = z.object({
  readAt: z.number().describe('When the evidence was read, in milliseconds since 1970.'),
  pullHead: text.describe("The pull request's head at that time."),
  versions: z
    .record(text, text)
    .describe('For each workflow, its newest run and attempt, then any older runs that spoke for it.'),
  logBytes: z.record(text, z.number()).describe("For each workflow, the size of its failed jobs' logs."),
  unpassed: z.array(text).describe('The workflows that had not passed.'),
  unread: z.array(text).describe('The workflows, or `change` or `checks`, that could not be read whole.'),
  faults: z.array(text).describe('A short hash for each thing that could not be read.'),
  findings: z
    .array(z.tuple([text, text]))
    .describe('For each finding: the workflow, or `change` or `checks`, that it came from, and a short hash of it.'),
});
