import fs from 'node:fs';
import type { MarkedEncoding } from './text.ts';

/** Small enough to handle in a few milliseconds; each read gives the event loop a turn. */
const CHUNK_BYTES = 512 * 1024;
/** Above the longest game that the schemas allow. The rest of a longer line is dropped unread. */
const MAX_LINE_BYTES = 8 * 1024 * 1024;

export interface Line {
  /** Trimmed, and never empty. */
  readonly text: string;
  /** From 1, counted from where reading began. */
  readonly number: number;
  /** The offset of its first byte, in a UTF-8 file. */
  readonly position: number;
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

async function* utf8Chunks({ path, start, end, encoding = 'utf-8', signal }: Span, lineEnd: number): AsyncGenerator<Buffer> {
  if (start >= end) return;
  signal?.throwIfAborted();
  const chunks: AsyncIterable<Buffer> = fs.createReadStream(path, {
    start,
    end: end - 1,
    highWaterMark: CHUNK_BYTES,
    signal,
  });
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks)
    yield encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.of(lineEnd);
}

/** The lines of a file of any length, a batch at a time. */
export async function* readLines(span: Span): AsyncGenerator<Line[]> {
  const lineEnd = (span.endsWithCr ? '\r' : '\n').charCodeAt(0);
  let unfinished: Buffer[] = [];
  let chunkPosition = span.start;
  let position = span.start;
  let number = 1;
  for await (const chunk of utf8Chunks(span, lineEnd)) {
    const lines: Line[] = [];
    let from = 0;
    for (let to = chunk.indexOf(lineEnd); to >= 0; to = chunk.indexOf(lineEnd, from)) {
      const whole =
        from === 0
          ? Buffer.concat([...unfinished, chunk.subarray(0, to)]).toString()
          : chunk.toString('utf8', from, to);
      const text = whole.trim();
      if (text) lines.push({ text, number, position });
      from = to + 1;
      position = chunkPosition + from;
      number++;
    }
    if (from > 0) unfinished = [];
    if (chunkPosition - position < MAX_LINE_BYTES) unfinished.push(chunk.subarray(from));
    chunkPosition += chunk.length;
    yield lines;
  }
}

export async function firstLine(batches: AsyncIterable<Line[]>): Promise<Line | undefined> {
  for await (const [line] of batches) if (line) return line;
  return undefined;
}
