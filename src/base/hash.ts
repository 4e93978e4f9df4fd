import { createHash } from 'node:crypto';

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A short name that is the same for the same content, so that results can be compared across runs. */
export function stableId(prefix: string, content: string): string {
  return `${prefix}-${sha256(content).slice(0, 12)}`;
}

/** How a snapshot refers to a finding, a fault or a workflow, without holding its text. */
export function shortHash(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 6);
}
