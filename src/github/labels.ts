import * as z from 'zod';
import type { GitHub } from './client.js';
import type { ApiFailure } from './failure.js';

const LABELS = '/repos/{owner}/{repo}/issues/{number}/labels';

/** Adds and removes one by one, because PUT would replace everyone's labels. Only `managed` ones are ever removed. */
export async function syncLabels(
  github: GitHub,
  number: number,
  { wanted, managed }: { wanted: string[]; managed: string[] },
): Promise<ApiFailure | null> {
  const { items, failure } = await github.list(`GET ${LABELS}`, { number }, z.array(z.object({ name: z.string() })));
  if (failure) return failure;
  const present = items.map(({ name }) => name);
  const stale = present.filter((name) => managed.includes(name) && !wanted.includes(name));
  const labels = wanted.filter((name) => !present.includes(name));

  const removals = await Promise.all(
    stale.map((name) => github.json(`DELETE ${LABELS}/{name}`, { number, name }, z.unknown())),
  );
  const addition = labels.length > 0 ? await github.json(`POST ${LABELS}`, { number, labels }, z.unknown()) : null;
  if (addition && !addition.ok) return addition.reason;
  // A label that is already gone answers 404.
  return removals.flatMap((reply) => (reply.ok || reply.reason.code === 'not_found' ? [] : [reply.reason]))[0] ?? null;
}
