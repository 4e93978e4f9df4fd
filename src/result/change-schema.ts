import * as z from 'zod';
import { place, text } from './parts.js';

/** What a result says about the change itself. */

const riskLevel = z.enum(['low', 'medium', 'high', 'unknown']);

export const riskSchema = z.object({
  level: riskLevel,
  score: z.number().nullable().describe('The rank, 0 to 1, among the changes that the model was fitted on.'),
  floor: riskLevel.nullable(),
  reasons: z.array(
    z.object({
      code: text,
      text,
      floor: riskLevel.nullable(),
      path: text.nullable(),
      line: z.number().nullable(),
      url: text.nullable(),
    }),
  ),
  hotspots: z.array(place.extend({ reason: text, url: text.nullable() })),
  unseen: text.nullable().describe('What part of the diff could not be read.'),
});

export const claritySchema = z.object({
  level: z.enum(['clear', 'partial', 'unclear', 'unknown']),
  score: z.number().nullable(),
  missing: z.array(z.enum(['what', 'why', 'tested'])),
  slight: z.boolean().describe('The change is only to documentation, lock files and the like.'),
});
