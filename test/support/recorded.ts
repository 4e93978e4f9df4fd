import { readFileSync } from 'node:fs';

/** What a real tool printed. scripts/record.sh makes these. */
export const recorded = (name) => readFileSync(`test/fixtures/recorded/${name}`, 'utf8');
