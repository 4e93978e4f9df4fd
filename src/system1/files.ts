import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Outcome, ok, refused } from '../base/outcome.js';
import type { Evidence } from '../evidence/store.js';
import { isForbidden, isPlainPath } from './consent.js';
import { type NoAnswer, unavailable } from './evaluation.js';
import type { PathRange } from './request.js';

const LF = 10;

/**
 * Selects lines of one file under `root`, and hashes the whole file.
 * A selection past `maxBytes` comes back with its true size and without its text.
 */
export async function selectFromFile(
  root: string,
  { path: given, startLine = 1, endLine = Infinity }: PathRange,
  { maxBytes, signal }: { maxBytes: number; signal: AbortSignal },
): Promise<Outcome<Evidence, NoAnswer>> {
  const path = given.replace(/^\.\//, '');
  const deny = (why: string) => refused(unavailable('source_denied', `${given} ${why}.`));
  if (!isPlainPath(path)) return deny('is not one file inside the repository');
  if (isForbidden(path)) return deny('is a git, key, credential or environment file');

  const hash = createHash('sha256');
  const selected: Buffer[] = [];
  let bytes = 0;
  let line = 1;
  let lastByte = LF;
  try {
    if (!(await isRegularFile(root, path))) return deny('is not a regular file, or is behind a symbolic link');
    for await (const chunk of createReadStream(join(root, path), { signal }) as AsyncIterable<Buffer>) {
      if (chunk.includes(0)) return deny('is binary');
      hash.update(chunk);
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(LF, start) + 1 || chunk.length;
        if (line >= startLine && line <= endLine) {
          bytes += end - start;
          if (bytes <= maxBytes) selected.push(chunk.subarray(start, end));
        }
        lastByte = chunk[end - 1] ?? LF;
        if (lastByte === LF) line++;
        start = end;
      }
    }
  } catch {
    if (signal.aborted)
      return refused(unavailable('evidence_unavailable', 'Reading the files took longer than collectionMs.'));
    return refused(unavailable('evidence_unavailable', `${given} does not exist or cannot be read.`));
  }

  const totalLines = lastByte === LF ? line - 1 : line;
  if (startLine > Math.max(totalLines, 1))
    return refused(unavailable('invalid_input', `${given} ends at line ${totalLines}.`));
  const content = Buffer.concat(bytes <= maxBytes ? selected : []);
  if (!isUtf8(content)) return deny('is not UTF-8');
  return ok({
    ref: path,
    type: 'file',
    name: path,
    text: content.toString(),
    sha256: hash.digest('hex'),
    bytes,
    ranges: [[startLine, Math.min(endLine, totalLines)]],
    totalLines,
    exitCode: null,
    complete: true,
  });
}

async function isRegularFile(root: string, path: string): Promise<boolean> {
  let current = root;
  for (const part of path.split('/')) {
    current = join(current, part);
    if ((await lstat(current)).isSymbolicLink()) return false;
  }
  return (await lstat(current)).isFile();
}
