import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MiB } from './bytes.js';
import { decoderFor, SNIFF_BYTES } from './decode.js';
import { messageOf, size } from './words.js';

export const MAX_INPUT_BYTES = 512 * MiB;

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
export type Chunks = AsyncIterable<string> | Iterable<string>;

/** Why an input could not be read whole. `detail` continues a sentence that starts with the input's name. */
export interface Problem {
  code: 'truncated' | 'too_large' | 'unreadable' | 'empty' | 'unrecognised';
  detail: string;
}

export const EMPTY: Problem = { code: 'empty', detail: 'is empty' };

export function tooLarge(maxBytes: number): Problem {
  return { code: 'too_large', detail: `is larger than the limit of ${size(maxBytes)}` };
}

/**
 * Bytes to text: unzipped, decoded, counted and hashed in one pass.
 * It never throws. When the source breaks, the text ends there and `problem` says why.
 */
export class TextStream implements AsyncIterable<string> {
  bytes = 0;
  problem: Problem | null = null;
  private readonly hash = createHash('sha256');

  constructor(
    private readonly source: Bytes,
    private readonly maxBytes = MAX_INPUT_BYTES,
  ) {}

  /** Of the bytes read so far, as they were stored. */
  get sha256(): string {
    return this.hash.copy().digest('hex');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    let decoder: ReturnType<typeof decoderFor> | undefined;
    let atStart = true;
    let inflated = 0;
    try {
      for await (const chunk of withWholeStart(gunzipped(withWholeStart(this.measured())))) {
        inflated += chunk.length;
        if (inflated > this.maxBytes) {
          this.problem = tooLarge(this.maxBytes);
          return;
        }
        decoder ??= decoderFor(chunk);
        const text = decoder.write(chunk);
        yield atStart ? text.replace(/^\uFEFF/, '') : text;
        atStart &&= text === '';
      }
      const rest = decoder?.end();
      if (rest) yield rest;
    } catch (error) {
      this.problem ??= { code: 'truncated', detail: `is cut off (${messageOf(error)})` };
    }
  }

  private async *measured(): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of this.source) {
        this.bytes += chunk.length;
        this.hash.update(chunk);
        yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
      }
    } catch (error) {
      this.problem = { code: 'unreadable', detail: `could not be read to its end (${messageOf(error)})` };
    }
  }
}

/** Joins the first chunks until there are enough bytes to tell the encoding. */
async function* withWholeStart(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let start: Buffer | null = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const joined: Buffer = start?.length ? Buffer.concat([start, chunk]) : chunk;
    start = start && joined.length < SNIFF_BYTES ? joined : null;
    if (!start) yield joined;
  }
  if (start?.length) yield start;
}

async function* gunzipped(chunks: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  const first = await chunks.next();
  if (first.done) return;
  const all = (async function* () {
    try {
      yield first.value;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  })();
  const isGzip = first.value[0] === 0x1f && first.value[1] === 0x8b;
  // A failure surfaces where the stream is read, so the callback has nothing to add.
  yield* isGzip ? pipeline(all, createGunzip(), () => {}) : all;
}
