import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

export function gunzip(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  // A failure surfaces where the stream is read, so the callback has nothing to add.
  return pipeline(chunks, createGunzip(), () => {});
}
