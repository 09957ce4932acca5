import fs from 'node:fs';

export type MarkedEncoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** The encoding that a byte-order mark announces, as Notepad writes one. */
export function markedEncoding(bytes: Uint8Array): MarkedEncoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 'utf-8' : undefined;
}

/** Bytes that are not text become U+FFFD. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(markedEncoding(bytes)).decode(bytes);
}

export function readBytesSync(path: string, position: number, length: number): Buffer {
  const descriptor = fs.openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, length, position));
  } finally {
    fs.closeSync(descriptor);
  }
}
