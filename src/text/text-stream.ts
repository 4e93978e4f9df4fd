import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DecodeStream } from 'encoding-sniffer';
import { KiB, MiB } from './bytes.js';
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

export const FULL_OF_NUL: Problem = {
  code: 'unreadable',
  detail: 'is full of NUL bytes, as a binary file or UTF-16 with no byte-order mark is. Save it as UTF-8',
};

/** A byte-order mark wins in both. Only a report may declare its encoding: in a log, that is something a test printed. */
const DECODING = { plain: { transportLayerEncodingLabel: 'utf-8' }, report: { defaultEncoding: 'utf-8' } };
const GZIP_MARK = Buffer.from([0x1f, 0x8b]);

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
    private readonly kind: keyof typeof DECODING = 'plain',
    private readonly maxBytes = MAX_INPUT_BYTES,
  ) {}

  /** Of the bytes read so far, as they were stored. */
  get sha256(): string {
    return this.hash.copy().digest('hex');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    let atStart = true;
    // A failure surfaces where the stream is read, so the callback has nothing to add.
    for await (const text of pipeline(this.unzipped(), new DecodeStream(DECODING[this.kind]), () => {})) {
      if (atStart && isFullOfNul(text.slice(0, KiB))) {
        this.problem = FULL_OF_NUL;
        return;
      }
      atStart = false;
      yield text;
    }
  }

  /** Errors are caught ahead of the decoder, which would drop the bytes that it holds. */
  private async *unzipped(): AsyncGenerator<Buffer> {
    let inflated = 0;
    try {
      for await (const chunk of gunzipped(this.measured())) {
        inflated += chunk.length;
        if (inflated > this.maxBytes) {
          this.problem = tooLarge(this.maxBytes);
          return;
        }
        yield chunk;
      }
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

function isFullOfNul(text: string): boolean {
  return text.split('\0').length - 1 > text.length / 3;
}

async function* gunzipped(chunks: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  let start: Buffer = Buffer.alloc(0);
  while (start.length < GZIP_MARK.length) {
    const next = await chunks.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  const all = (async function* () {
    try {
      yield start;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  })();
  yield* GZIP_MARK.equals(start.subarray(0, GZIP_MARK.length)) ? pipeline(all, createGunzip(), () => {}) : all;
}
