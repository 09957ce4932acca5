import { setImmediate } from 'node:timers/promises';
import { formatEvent, readEvent, salvageGame } from '../../shared/records/history-event.ts';
import type { Ledger } from '../../shared/records/ledger.ts';
import { HISTORY_HEADER } from './history-file.ts';
import { type Line, readLines, type Span } from './lines.ts';
import { quickEvent } from './quick-event.ts';

/** Adds the lines to the ledger, and shows `onBadLine` each that is not a sound event. */
export async function scan(
  span: Span,
  ledger: Ledger,
  onBadLine: (line: Line, salvaged: boolean) => void,
): Promise<void> {
  for await (const lines of readLines(span)) {
    for (const line of lines) {
      const sound = quickEvent(line) ?? readEvent(line.text);
      const event = sound ?? salvageGame(line.text)?.event;
      if (event) ledger.apply(event, line.position);
      if (sound) continue;
      onBadLine(line, event !== undefined);
      // A file may have any number of bad lines, and each is slow to judge.
      await setImmediate();
    }
  }
}

/** The text of a history with all that can be kept of a damaged one. */
export async function* mended(span: Span): AsyncGenerator<string> {
  yield `${HISTORY_HEADER}\n`;
  for await (const lines of readLines(span)) {
    let kept = '';
    for (const line of lines) {
      // A power cut leaves NUL bytes where a write was lost, and whole lines may follow them.
      for (const text of line.text.split(/[\0\r]+/)) {
        if (readEvent(text)) {
          kept += `${text}\n`;
          continue;
        }
        const game = salvageGame(text);
        if (game) kept += `${formatEvent(game.event, game.record)}\n`;
        await setImmediate();
      }
    }
    yield kept;
  }
}
