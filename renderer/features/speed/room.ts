// What the speed room does differently from an ordinary game: its window, its Restart and its size keys.
import { computed } from '@lit-labs/signals';
import type { Bridge } from '../../../shared/ipc.ts';
import { MAX_SIDE, MIN_SIDE, sizeOfKey } from '../../../shared/puzzle/board.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { Dealer } from '../../state/dealer.ts';
import { Navigation } from '../../state/navigation.ts';
import { Session } from '../../state/session.ts';
import { effect } from '../../ui/effect.ts';
import { SolveLog } from './solve-log.ts';

/** The Target and the solves need room beside the board. */
export function widenWindowInRoom(bridge: Bridge, session: Session, navigation: Navigation): void {
  const isInRoom = computed(() => session.place.get() === 'speed' && navigation.game.get() === 'puzzle');
  effect(() => void bridge.widenWindow(isInRoom.get()));
}

/** Once the next board is dealt, the board to retry is that of the solve before it. */
export async function restartInRoom(session: Session, dealer: Dealer, log: SolveLog): Promise<void> {
  const kind = session.kind.get();
  const last = log.current.get().at(-1)?.boards.at(-1);
  const isUntouched =
    kind.name === 'speed' && !kind.isRetry && !session.game.get().log && kind.earlier.length === 0;
  if (isUntouched && last) await dealer.play({ ...kind, isRetry: true }, parseBoard(last.start)!);
  else await dealer.restart();
}

/** Deals one size up or down. A slip of the finger must not end a solve, so it waits for the end of one. */
export async function stepSize(step: number, session: Session, dealer: Dealer): Promise<void> {
  const kind = session.kind.get();
  if (kind.name !== 'speed') return;
  if (!session.isOver.get() && session.game.get().moves + kind.earlier.length > 0) return;
  const { width, height } = sizeOfKey(kind.size);
  const size = { width: width + step, height: height + step };
  if (Math.min(size.width, size.height) < MIN_SIDE || Math.max(size.width, size.height) > MAX_SIDE) return;
  await dealer.deal({ speed: true, speedEvent: kind.event, size });
}
