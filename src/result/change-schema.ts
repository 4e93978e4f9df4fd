import * as z from 'zod';
import { place, text } from './parts.js';

/** What a result says about the change itself. */

const riskLevel = z.enum(['low', 'medium', 'high', 'unknown']);

const topic = z.enum([
  'data_loss',
  'schema',
  'access',
  'breaking_api',
  'workflow_security',
  'weaker_checks',
  'dependency',
  'deployment',
  'secret',
  'sensitive',
  'leftover',
]);
export type Topic = z.infer<typeof topic>;

export const riskSchema = z.object({
  level: riskLevel,
  score: z.number().nullable().describe('The rank, 0 to 1, among the changes that the model was fitted on.'),
  floor: riskLevel.nullable(),
  reasons: z.array(
    z.object({
      code: text,
      topic: topic
        .optional()
        .describe("What the finding is about. A remote provider's opinion, and an older result, may have none."),
      text,
      floor: riskLevel.nullable(),
      path: text.nullable(),
      line: z.number().nullable(),
      url: text.nullable(),
      moreFiles: z
        .number()
        .optional()
        .describe('How many more files have a finding with this code, and are not listed.'),
    }),
  ),
  hotspots: z.array(place.extend({ reason: text, url: text.nullable() })),
  unseen: text.nullable().describe('What part of the diff could not be read.'),
});

export const claritySchema = z.object({
  level: z.enum(['clear', 'partial', 'unclear', 'unknown']),
  score: z.number().nullable(),
  missing: z.array(z.enum(['what', 'why', 'tested'])),
  slight: z.boolean().describe('The change is a few lines, or only to documentation, lock files and the like.'),
});
