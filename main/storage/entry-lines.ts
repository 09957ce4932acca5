import type { Entry } from '../../shared/records/ledger.ts';
import type { Line } from './lines.ts';

/** Pairs entries with their lines, a batch at a time. Both come in the order of the file. */
export async function* entryLines(
  entries: readonly Entry[],
  batches: AsyncIterable<Line[]>,
): AsyncGenerator<(Entry & { line: Line })[]> {
  let next = 0;
  for await (const lines of batches)
    yield lines.flatMap((line) =>
      entries[next]?.position === line.position ? { ...entries[next++], line } : [],
    );
  if (next < entries.length)
    throw Object.assign(new Error('The file changed while it was read'), { code: 'ESTALE' });
}
