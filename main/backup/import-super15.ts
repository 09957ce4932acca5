import { createHash } from 'node:crypto';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Encoding, ENCODINGS } from '../../shared/records/import-report.ts';
import type { Score } from '../../shared/records/score.ts';
import { readSuper15, type Super15Row } from '../../shared/records/super15.ts';
import { success } from '../../shared/result.ts';
import { Database } from '../storage/database.ts';
import type { Row } from '../storage/importing/history-lines.ts';
import { commitRows, type ImportResult } from './pending-import.ts';

/** The id comes from the row, so a second import adds nothing; twin rows in one file are both kept. */
function toScores(rows: readonly Super15Row[]): Score[] {
  return rows.map(({ name, moves }, index) => {
    const twins = rows.slice(0, index).filter((row) => row.name === name && row.moves === moves).length;
    const hash = createHash('sha256').update(`${name}\n${moves}\n${twins}`).digest('hex');
    return { id: `super15-${hash.slice(0, 16)}`, size: '4x4', name, moves, timeMs: null, finishedAt: null };
  });
}

export function previewSuper15(
  database: Database,
  bytes: Uint8Array,
  chosen: Encoding = ENCODINGS[0],
): ImportResult {
  const text = legacyHookDecode(bytes, chosen);
  // A file with a byte-order mark, or in plain ASCII, reads the same in all.
  const encoding = ENCODINGS.some((other) => legacyHookDecode(bytes, other) !== text) ? chosen : undefined;
  const table = readSuper15(text);
  // A name that is too long in this encoding may be right in another.
  if (!table.ok && !(encoding && table.fault.kind === 'bad-name')) return table;

  const scores = table.ok ? toScores(table.value) : [];
  const rows = scores.map((score): Row => ({ type: 'score', ...score }));
  const fresh = database.read(({ games }) => rows.filter((row) => games.lacks(row)).length);
  return success({
    preview: {
      kind: 'super15',
      rows: scores,
      fresh,
      known: rows.length - fresh,
      encoding,
      fault: table.ok ? undefined : table.fault,
    },
    commit: () => commitRows(database, ({ games }) => rows.filter((row) => games.add({ row })).length),
  });
}
