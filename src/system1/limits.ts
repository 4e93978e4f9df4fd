/** Hard maxima. Sizes are serialised UTF-8 bytes with their framing. Overflow is refused, never cut or split. */
export const MAX_LIMITS = {
  maxFiles: 20,
  maxStateBytes: 8_192,
  maxSourceBytes: 65_536,
  maxQuestions: 16,
  maxQuestionsBytes: 16_384,
  maxRequestBytes: 131_072,
  timeoutMs: 2_000,
  collectionMs: 1_000,
  maxHandles: 20,
  maxRetainedBytes: 1_048_576,
  maxRemoteCalls: 100,
} as const;

export type Limits = Record<keyof typeof MAX_LIMITS, number>;

/** The maxima, lowered where `wanted` is lower. */
export function lowered(wanted: Partial<Limits> = {}): Limits {
  const limits: Limits = { ...MAX_LIMITS };
  for (const key of Object.keys(limits) as Array<keyof Limits>) {
    limits[key] = Math.min(limits[key], wanted[key] ?? Infinity);
  }
  return limits;
}
