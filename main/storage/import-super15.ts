import { createHash } from 'node:crypto';
import { formatEvent, type RowEvent } from '../../shared/records/history-event.ts';
import type { GuessedEncoding } from '../../shared/records/import-report.ts';
import type { Score } from '../../shared/records/score.ts';
import { guessEncoding, readSuper15, type Super15Row } from '../../shared/records/super15.ts';
import { failure, success } from '../../shared/result.ts';
import type { ImportResult, ImportTarget } from './import-target.ts';
import { markedEncoding } from './text.ts';

/** The id comes from the row, so a second import adds nothing; twin rows in one file are both kept. */
function toScores(rows: readonly Super15Row[]): Score[] {
  return rows.map(({ name, moves }, index) => {
    const twins = rows.slice(0, index).filter((row) => row.name === name && row.moves === moves).length;
    const hash = createHash('sha256').update(`${name}\n${moves}\n${twins}`).digest('hex');
    return { id: `super15-${hash.slice(0, 16)}`, size: '4x4', name, moves, timeMs: null, finishedAt: null };
  });
}

export async function previewSuper15(
  { history, keeper }: ImportTarget,
  bytes: Uint8Array,
  chosen: GuessedEncoding | undefined,
): Promise<ImportResult> {
  const decodeAs = (encoding: string | undefined): string => new TextDecoder(encoding).decode(bytes);
  const marked = markedEncoding(bytes);
  const guess = marked ? undefined : guessEncoding(decodeAs);
  const encoding = guess && (chosen ?? guess);
  const table = readSuper15(decodeAs(marked ?? encoding));
  if (!table.ok) return table;

  const rows = toScores(table.value);
  const events = rows.map((score): RowEvent => ({ type: 'score', ...score }));
  const findFresh = (): Promise<RowEvent[]> =>
    history.read(({ ledger }) => events.filter((row) => ledger.lacks(row)));
  const fresh = (await findFresh()).length;
  return success({
    preview: { kind: 'super15', rows, fresh, known: rows.length - fresh, ...(encoding && { encoding }) },
    async commit() {
      const added = await findFresh();
      const saved = await keeper.addLines(added.map((event) => formatEvent(event)));
      await keeper.rebuild();
      return saved ? success({ added: added.length }) : failure({ kind: 'not-saved' });
    },
  });
}
