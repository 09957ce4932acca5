import { lessonStep } from '../../../shared/coach/method/index.ts';
import type { Bridge } from '../../../shared/ipc.ts';
import { GAP, slide } from '../../../shared/puzzle/board.ts';
import { Session } from '../../state/session.ts';
import type { TileBoard } from '../../ui/board/tile-board.ts';
import { effect } from '../../ui/effect.ts';

const STILL_MS = 10_000;

/** Shows a child that tiles slide: when their first picture has lain still for a while, one leans towards the gap. */
export function nudgeInFirstPicture(bridge: Bridge, session: Session, view: TileBoard): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let leaning: HTMLElement | undefined;

  async function nudge(): Promise<void> {
    const { board } = session.game.get();
    const hasSolvedOne = Object.keys(await bridge.albumStars()).length > 0;
    const step = lessonStep(board);
    if (hasSolvedOne || !step || session.game.get().board !== board || view.marks.hint) return;
    leaning = view.tileElement(slide(board, step.move)!.tiles[board.tiles.indexOf(GAP)]);
    leaning?.setAttribute('data-nudge', step.move);
  }

  effect(() => {
    clearTimeout(timer);
    leaning?.removeAttribute('data-nudge');
    if (session.game.get().picture && session.isPlayable.get())
      timer = setTimeout(() => void nudge(), STILL_MS);
  });
}
