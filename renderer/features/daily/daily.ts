import { computed } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { dailyBoard } from '../../../shared/puzzle/daily.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import { bridge } from '../../state/bridge.ts';
import { Dealer } from '../../state/dealer.ts';
import { Session } from '../../state/session.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';

const LOOK_EVERY_MS = 1000;

function localDay(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export async function playDaily(session: Session, dealer: Dealer): Promise<void> {
  const day = localDay();
  const tried = await bridge.triedDaily(day);
  const game = session.game.get();
  if (game.day === day && !game.won) return dealer.resume();
  await dealer.play({ origin: tried || game.day === day ? 'repeat' : 'daily', start: dailyBoard(day), day });
}

/** Says whether this attempt at a daily puzzle is ranked. */
export function dailyNote({ day, origin, helped, moves, won }: Game): unknown {
  // The coach needs the room, and a ranked game needs no reminder once it has begun.
  if (!day || won || helped || (origin === 'daily' && moves > 0)) return nothing;
  return html`<p class="game-note">${text().dailyPuzzle[origin === 'daily' ? 'ranked' : 'practice']}</p>`;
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
    if (day !== localDay()) return;
    timer = setInterval(() => {
      if (day !== localDay() && session.isPlayable.get()) void playDaily(session, dealer);
    }, LOOK_EVERY_MS);
  });
}
