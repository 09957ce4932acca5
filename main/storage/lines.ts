import fs from 'node:fs';
import type { MarkedEncoding } from './text.ts';

/** Small enough to handle in a few milliseconds; each read gives the event loop a turn. */
const CHUNK_BYTES = 512 * 1024;
/** Above the longest game that the schemas allow. The rest of a longer line is dropped unread. */
const MAX_LINE_BYTES = 8 * 1024 * 1024;
const [OPEN_BRACE, CLOSE_BRACE] = Buffer.from('{}');

export interface Line {
  /** Trimmed, and never empty. */
  readonly text: string;
  /** From 1, counted from where reading began. */
  readonly number: number;
  /** The offset of its first byte, in a UTF-8 file. */
  readonly position: number;
}

/** A line in braces with no NUL byte. It is decoded only on demand: a long history is mostly logs that nobody reads. */
export class PlainLine implements Line {
  readonly bytes: Buffer;
  readonly from: number;
  readonly to: number;
  readonly number: number;
  readonly position: number;

  constructor(bytes: Buffer, from: number, to: number, number: number, position: number) {
    this.bytes = bytes;
    this.from = from;
    this.to = to;
    this.number = number;
    this.position = position;
  }

  get text(): string {
    return this.bytes.toString('utf8', this.from, this.to);
  }
}

export interface Span {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly encoding?: MarkedEncoding;
  /** The lines end with a carriage return alone. */
  readonly endsWithCr?: boolean;
  /** Makes the reading throw. */
  readonly signal?: AbortSignal;
}

/** Each chunk overwrites the one before: fresh memory for each costs more than the reading. */
async function* utf8Chunks(
  { path, start, end, encoding = 'utf-8', signal }: Span,
  lineEnd: number,
): AsyncGenerator<Buffer> {
  if (start >= end) return;
  const decoder = new TextDecoder(encoding);
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - start));
  const file = await fs.promises.open(path);
  try {
    for (let position = start; position < end;) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, end - position), position);
      signal?.throwIfAborted();
      if (bytesRead === 0) break;
      position += bytesRead;
      const chunk = buffer.subarray(0, bytesRead);
      yield encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
    }
  } finally {
    await file.close();
  }
  yield Buffer.of(lineEnd);
}

/** The lines of a file of any length, a batch at a time. A line's text must be taken before the next batch. */
export async function* readLines(span: Span): AsyncGenerator<Line[]> {
  const lineEnd = (span.endsWithCr ? '\r' : '\n').charCodeAt(0);
  let unfinished: Buffer[] = [];
  let chunkPosition = span.start;
  let position = span.start;
  let number = 1;
  for await (const chunk of utf8Chunks(span, lineEnd)) {
    const lines: Line[] = [];
    const isPlain = !chunk.includes(0);
    let from = 0;
    for (let to = chunk.indexOf(lineEnd); to >= 0; to = chunk.indexOf(lineEnd, from)) {
      if (from > 0 && isPlain && chunk[from] === OPEN_BRACE && chunk[to - 1] === CLOSE_BRACE) {
        lines.push(new PlainLine(chunk, from, to, number, position));
      } else {
        const parts = [...(from === 0 ? unfinished : []), chunk.subarray(from, to)];
        const text = Buffer.concat(parts).toString().trim();
        if (text) lines.push({ text, number, position });
      }
      from = to + 1;
      position = chunkPosition + from;
      number++;
    }
    if (from > 0) unfinished = [];
    if (chunkPosition - position < MAX_LINE_BYTES) unfinished.push(Buffer.from(chunk.subarray(from)));
    chunkPosition += chunk.length;
    yield lines;
  }
}

export async function firstLine(batches: AsyncIterable<Line[]>): Promise<Line | undefined> {
  for await (const [line] of batches) if (line) return line;
  return undefined;
}
