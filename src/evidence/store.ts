import { randomUUID } from 'node:crypto';
import { sumOf } from '../base/collections.js';
import { sha256 } from '../base/hash.js';
import { type Outcome, ok, refused } from '../base/outcome.js';
import type { Excerpt } from '../failure/failure.js';
import { byteLength, MiB } from '../text/bytes.js';
import { redact } from '../text/redact.js';

/** Lines chosen from one source. Its `type` decides which consent it needs. */
export interface Selection {
  type: 'output' | 'diff' | 'file' | 'description';
  /** What the lines are, or the repository path of a diff or file. */
  name: string;
  excerpts: readonly Excerpt[];
  /** False for output that is partial or still being written. */
  complete: boolean;
  totalLines?: number;
  exitCode?: number | null;
}

export interface Evidence {
  ref: string;
  type: Selection['type'];
  name: string;
  text: string;
  sha256: string;
  bytes: number;
  /** Inclusive line ranges. */
  ranges: Array<[number, number]>;
  totalLines: number | null;
  exitCode: number | null;
  complete: boolean;
}

export interface StoreLimits {
  maxHandles: number;
  maxRetainedBytes: number;
}

const BETWEEN_EXCERPTS = '\n…\n';

/** Holds redacted, hashed selections for the life of the process, and evicts the oldest first. */
export class EvidenceStore {
  private readonly held = new Map<string, Evidence>();

  constructor(
    private readonly limits: StoreLimits = { maxHandles: 20, maxRetainedBytes: MiB },
    private readonly secrets: readonly string[] = [],
  ) {}

  add(selection: Selection): Outcome<string, 'state_too_large'> {
    const evidence = describe(selection, this.secrets);
    if (evidence.bytes > this.limits.maxRetainedBytes) return refused('state_too_large');
    this.held.set(evidence.ref, evidence);
    for (const oldest of this.held.keys()) {
      if (this.withinLimits()) break;
      this.held.delete(oldest);
    }
    return ok(evidence.ref);
  }

  /** Null once the ref is evicted or released. */
  read(ref: string): Evidence | null {
    return this.held.get(ref) ?? null;
  }

  release(ref: string): void {
    this.held.delete(ref);
  }

  private withinLimits(): boolean {
    const bytes = sumOf(this.held.values(), (evidence) => evidence.bytes);
    return this.held.size <= this.limits.maxHandles && bytes <= this.limits.maxRetainedBytes;
  }
}

function describe(selection: Selection, secrets: readonly string[]): Evidence {
  const { type, name, excerpts, complete, totalLines = null, exitCode = null } = selection;
  const text = redact(excerpts.map(({ lines }) => lines.join('\n')).join(BETWEEN_EXCERPTS), secrets);
  return {
    ref: `ev-${randomUUID()}`,
    type,
    name,
    text,
    sha256: sha256(text),
    bytes: byteLength(text),
    ranges: excerpts.map(({ startLine, lines }) => [startLine, startLine + lines.length - 1]),
    totalLines,
    exitCode,
    complete,
  };
}
