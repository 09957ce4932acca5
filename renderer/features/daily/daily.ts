import { html, nothing } from 'lit';
import type { Bridge } from '../../../shared/ipc.ts';
import { dailyPlace, type KindNamed } from '../../../shared/kinds.ts';
import { sizeKey } from '../../../shared/puzzle/board.ts';
import { dailyBoard, type DailySide } from '../../../shared/puzzle/daily.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import { Dealer } from '../../state/dealer.ts';
import { Session } from '../../state/session.ts';
import { today } from '../../state/today.ts';
import { effect } from '../../ui/effect.ts';
import { formats, text } from '../../ui/text.ts';

/** It continues that puzzle if it waits. Today's first attempt is ranked, and any other day's is practice. */
export async function playDaily(
  bridge: Bridge,
  dealer: Dealer,
  side: DailySide = 4,
  day = today(),
): Promise<void> {
  const start = dailyBoard(day, side);
  const size = sizeKey(start);
  if (dealer.continueIn(dailyPlace(day, size))) return;
  const tried = await bridge.triedDaily({ day, size });
  await dealer.play(
    { name: 'daily', day, attempt: day !== today() ? 'late' : tried ? 'again' : 'first' },
    start,
  );
}

/** Says which day's puzzle this is, and whether the attempt is ranked. */
export function dailyNote(kind: KindNamed<'daily'>, { helped, moves }: Game): unknown {
  const { ofDay, ranked, practice, missed } = text().dailyPuzzle;
  const standing = { first: moves === 0 && !helped && ranked, again: practice, late: missed }[kind.attempt];
  return html`<p class="game-note"><b>${ofDay(formats().day(kind.day))}</b> ${standing || nothing}</p>`;
}

/** Gives a player who has yet to touch the day's puzzle the next day's. */
export function renewDailyAtMidnight(bridge: Bridge, session: Session, dealer: Dealer): void {
  effect(() => {
    const kind = session.kind.get();
    if (kind.name !== 'daily' || kind.attempt === 'late' || kind.day === today()) return;
    const { log, start } = session.game.get();
    // A signal cannot be set while an effect runs.
    if (!log && session.isPlayable.get())
      queueMicrotask(() => void playDaily(bridge, dealer, start.width as DailySide));
  });
}
