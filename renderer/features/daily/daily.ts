import { computed } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { sameBoard, sizeKey } from '../../../shared/puzzle/board.ts';
import { dailyBoard, type DailySide } from '../../../shared/puzzle/daily.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import { localDay } from '../../../shared/records/days.ts';
import { bridge } from '../../state/bridge.ts';
import { Dealer } from '../../state/dealer.ts';
import { Session } from '../../state/session.ts';
import { effect } from '../../ui/effect.ts';
import { formats, text } from '../../ui/text.ts';

const LOOK_EVERY_MS = 1000;

const today = (): string => localDay(new Date());

/** Today's first attempt is ranked. Any other day's puzzle is practice, and mends no streak. */
export async function playDaily(
  session: Session,
  dealer: Dealer,
  side: DailySide = 4,
  day = today(),
): Promise<void> {
  const start = dailyBoard(day, side);
  const tried = await bridge.triedDaily({ day, size: sizeKey(start) });
  await dealer.takeUpUnfinished();
  const game = session.game.get();
  const isOnScreen = game.day === day && sameBoard(game.start, start);
  if (isOnScreen && !game.won) return dealer.resume();
  const origin = day !== today() ? 'custom' : tried ? 'repeat' : 'daily';
  await dealer.play({ origin, start, day });
}

/** Says which day's puzzle this is, and whether the attempt is ranked. */
export function dailyNote({ day, origin, helped, moves, won }: Game): unknown {
  // The coach and the result need the room.
  if (!day || won || helped) return nothing;
  const { ofDay, ranked, practice, missed } = text().dailyPuzzle;
  const standing = origin === 'daily' ? moves === 0 && ranked : origin === 'custom' ? missed : practice;
  return html`<p class="game-note"><b>${ofDay(formats().day(day))}</b> ${standing || nothing}</p>`;
}

/** Gives a player who has yet to touch the day's puzzle the next day's. It looks at the date, as sleep stops timers. */
export function renewDailyAtMidnight(session: Session, dealer: Dealer): void {
  let timer: number | undefined;
  const waitingDay = computed(() => {
    const { day, log } = session.game.get();
    return log ? undefined : day;
  });
  effect(() => {
    clearInterval(timer);
    const day = waitingDay.get();
    if (day !== today()) return;
    timer = setInterval(() => {
      const side = session.game.get().start.width as DailySide;
      if (day !== today() && session.isPlayable.get()) void playDaily(session, dealer, side);
    }, LOOK_EVERY_MS);
  });
}
