import { isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';

export interface Decoder {
  write(bytes: Buffer): string;
  end(): string;
}

/** How many leading bytes `decoderFor` needs. */
export const SNIFF_BYTES = 4;

/** Picks a decoder from the bytes themselves, because what a file declares is often wrong. */
export function decoderFor(start: Buffer): Decoder {
  const [a, b, c, d] = start;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return new StringDecoder('utf16le');
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return utf16BigEndian();
  return utf8OrLatin1();
}

function utf16BigEndian(): Decoder {
  const decoder = new StringDecoder('utf16le');
  let held = Buffer.alloc(0);
  return {
    write(bytes) {
      const all = Buffer.concat([held, bytes]);
      const even = all.length - (all.length % 2);
      held = all.subarray(even);
      return decoder.write(all.subarray(0, even).swap16());
    },
    end: () => decoder.end(),
  };
}

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/** Reads UTF-8, and any byte that is not part of a UTF-8 sequence as Latin-1. */
function utf8OrLatin1(): Decoder {
  let held: Buffer = Buffer.alloc(0);
  const decode = (bytes: Buffer): string =>
    isUtf8(bytes)
      ? bytes.toString()
      : bytes.toString('latin1').replace(UTF8_SEQUENCE, (sequence) => Buffer.from(sequence, 'latin1').toString());
  return {
    write(bytes) {
      const all = held.length > 0 ? Buffer.concat([held, bytes]) : bytes;
      const whole = lengthOfWholeCharacters(all);
      held = Buffer.from(all.subarray(whole));
      return decode(all.subarray(0, whole));
    },
    end: () => decode(held),
  };
}

function lengthOfWholeCharacters(bytes: Buffer): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return back < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}
