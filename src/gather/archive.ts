import { createWriteStream } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { MiB } from '../text/bytes.js';
import { safeLine } from '../text/safe-line.js';
import { type Bytes, MAX_INPUT_BYTES, type Problem, tooLarge } from '../text/text-stream.js';
import { listed, messageOf, number, quoted, size } from '../text/words.js';
import { openFile } from './read-file.js';

const MAX_INFLATED_BYTES = 1024 * MiB;
const MAX_ENTRIES = 20_000;
const ARCHIVE = /\.(?:zip|7z|tar|tgz|tar\.(?:gz|bz2|xz|zst))$/i;
/** Playwright leaves one beside each failed test. It is a recording, and holds no report. */
const BROWSER_TRACE = /(?:^|\/)trace(?:-\d{1,4})?\.zip$/;
const MOST_NAMED = 3;

/** `name` is null when the download is one bare file. It returns how to read an entry, or null to pass it over. */
export type EntryReader = (name: string | null) => ((bytes: Bytes) => Promise<void>) | null;

class Refusal extends Error {}

/**
 * Offers each entry of a zip, or a bare file, to `readerOf`. A zip's index is at its end, so the download is spooled
 * to one temporary file. No entry is ever written out, and no entry's name is ever used as a path.
 * An archive inside the zip is not opened. It may hold the failing report, so it is returned as the problem.
 */
export async function readArchive(
  download: Bytes,
  readerOf: EntryReader,
  signal: AbortSignal,
): Promise<Problem | null> {
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'system1-triage-'));
  const path = join(folder, 'download');
  try {
    await pipeline(capped(download), createWriteStream(path));
    if (await isZip(path)) return unopened(await readZip(path, readerOf, signal));
    const read = readerOf(null);
    const file = read && openFile(path, signal);
    if (file?.ok) await read?.(file.value);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return { code: 'too_large', detail: error.message };
    return { code: 'unreadable', detail: `is cut off or damaged (${messageOf(error)})` };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function unopened(archives: readonly string[]): Problem | null {
  if (archives.length === 0) return null;
  const names = archives.map((name, index) => (index < MOST_NAMED ? quoted(safeLine(name, 200)) : ''));
  const what = archives.length === 1 ? 'an archive of its own, which was' : 'archives of its own, which were';
  return { code: 'unreadable', detail: `holds ${what} not opened: ${listed(names, MOST_NAMED)}` };
}

async function* capped(download: Bytes): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of download) {
    bytes += chunk.length;
    if (bytes > MAX_INPUT_BYTES) throw new Refusal(tooLarge(MAX_INPUT_BYTES).detail);
    yield chunk;
  }
}

async function isZip(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  return buffer.toString() === 'PK';
}

/** Returns the names of the archives that it passed over. */
async function readZip(path: string, readerOf: EntryReader, signal: AbortSignal): Promise<string[]> {
  // With names left undecoded, yauzl does not stop at one such as `../x`.
  const zip = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(path, {
    lazyEntries: true,
    decodeStrings: false,
    autoClose: false,
  });
  try {
    if (zip.entryCount > MAX_ENTRIES) throw new Refusal(`has more than the limit of ${number(MAX_ENTRIES)} entries`);
    let inflated = 0;
    const archives: string[] = [];
    for (let left = zip.entryCount; left > 0; left--) {
      if (signal.aborted) throw new Refusal('was not read to its end within the time limit');
      const entry = await nextEntry(zip);
      const name = entry.fileName.toString();
      const isArchive = ARCHIVE.test(name);
      if (isArchive && !BROWSER_TRACE.test(name)) archives.push(name);
      const read = isArchive ? null : readerOf(name);
      if (!read) continue;
      // yauzl fails an entry that inflates to more than it declares.
      inflated += entry.uncompressedSize;
      if (inflated > MAX_INFLATED_BYTES)
        throw new Refusal(`inflates to more than the limit of ${size(MAX_INFLATED_BYTES)}`);
      const bytes = await promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))(entry);
      await read(withErrorKept(bytes));
    }
    return archives;
  } finally {
    zip.close();
  }
}

/** An entry may break while its reader is still being loaded, and an error that nobody listens for ends the process. */
function withErrorKept(bytes: Readable): Readable {
  const kept = new PassThrough();
  pipeline(bytes, kept).catch(() => {});
  return kept;
}

function nextEntry(zip: yauzl.ZipFile): Promise<yauzl.Entry> {
  return new Promise((resolve, reject) => {
    zip.removeAllListeners('error').once('error', reject).once('entry', resolve).readEntry();
  });
}
