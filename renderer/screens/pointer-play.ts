import { type Board, type Direction, GAP, gapCell, gapPath, pushMoves } from '../../shared/puzzle/board.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import type { TileBoard } from '../ui/board/tile-board.ts';
import { effect } from '../ui/effect.ts';

const VECTORS: Readonly<Record<Direction, readonly [number, number]>> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
};

/** In cells. A pointer that strays less than this made a click, however hurried. */
const CLICK_SLACK = 0.3;
/** In cells. A drag this far toward the gap makes the move without waiting for the release. */
const DRAG_COMMITS = 0.5;

/** In pixels. A hovering pointer that slips so far off the cells, as onto the frame, still leads the gap. */
const HOVER_SLACK = 32;

interface Press {
  readonly pointerId: number;
  readonly board: Board;
  readonly cell: number;
  readonly direction: Direction;
  readonly x: number;
  readonly y: number;
  readonly cellSize: number;
  /** The pressed tile, and those between it and the gap. */
  readonly run: readonly HTMLElement[];
  strayed: boolean;
}

/** Turns clicks, touches, drags and hovering over a board into moves, and shows which are refused. */
export class PointerPlay {
  readonly stop: () => void;
  #press: Press | undefined;
  #hoveredCell: number | undefined;

  constructor(
    private readonly view: TileBoard,
    private readonly session: Session,
    private readonly settings: Preferences,
  ) {
    view.addEventListener('pointerdown', (event) => this.#down(event));
    view.addEventListener('pointermove', (event) => this.#move(event));
    view.addEventListener('pointerup', (event) => this.#up(event));
    view.addEventListener('pointercancel', () => this.#release());
    const listening = new AbortController();
    const { signal } = listening;
    // The slack reaches beyond the board's own element.
    document.body.addEventListener('pointermove', (event) => this.#hover(event), { signal });
    document.body.addEventListener('pointerleave', () => (this.#hoveredCell = undefined), { signal });
    const stops = [
      () => listening.abort(),
      effect(() => {
        if (!session.isPlayable.get()) this.#hoveredCell = undefined;
      }),
      session.listen((event) => event.kind === 'refused' && view.refuse('tile' in event ? event.tile : GAP)),
    ];
    this.stop = () => stops.forEach((stop) => stop());
    view.addEventListener('click', (event) => this.#clickWithoutPointer(event));
  }

  #down(event: PointerEvent): void {
    // A second finger may land before the first lifts.
    this.#commit();
    const { session } = this;
    const cell = this.view.cellAt(event.clientX, event.clientY);
    if (event.button !== 0 || cell === undefined || !session.isPlayable.get()) return;

    const { board } = session.game.get();
    const moves = pushMoves(board, cell);
    if (moves.length === 0) return session.push(cell);

    const [dx, dy] = VECTORS[moves[0]];
    const run = moves.flatMap(
      (_, step) => this.view.tileElement(board.tiles[cell + step * (dx + dy * board.width)]) ?? [],
    );
    const { pointerId, clientX: x, clientY: y } = event;
    const cellSize = this.view.cellsBox.width / board.width;
    this.#press = { pointerId, board, cell, direction: moves[0], x, y, cellSize, run, strayed: false };
    run[0].classList.add('pressed');
    if (event.isTrusted) this.view.setPointerCapture(pointerId);
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;

    const toward = this.#towardGap(press, event);
    if (toward >= DRAG_COMMITS) return this.#commit();
    press.strayed ||=
      Math.hypot(event.clientX - press.x, event.clientY - press.y) > CLICK_SLACK * press.cellSize;
    const [dx, dy] = VECTORS[press.direction];
    const offset = Math.max(0, toward) * press.cellSize;
    for (const tile of press.run) {
      tile.classList.add('dragged');
      tile.style.translate = `${dx * offset}px ${dy * offset}px`;
    }
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    if (!press.strayed || this.#towardGap(press, event) > CLICK_SLACK / 2) this.#commit();
    else this.#release();
  }

  #towardGap({ direction, x, y, cellSize }: Press, { clientX, clientY }: PointerEvent): number {
    const [dx, dy] = VECTORS[direction];
    return ((clientX - x) * dx + (clientY - y) * dy) / cellSize;
  }

  #commit(): void {
    const press = this.#press;
    const { session } = this;
    this.#release();
    // A key may have moved the tiles meanwhile.
    if (press?.board === session.game.get().board) session.push(press.cell);
  }

  #release(): void {
    for (const tile of this.#press?.run ?? []) {
      tile.classList.remove('pressed', 'dragged');
      tile.style.translate = '';
    }
    this.#press = undefined;
  }

  #hover(event: PointerEvent): void {
    const { session, settings } = this;
    if (!settings.get().hoverControl || event.pointerType === 'touch' || this.#press) return;
    // The points between two frames tell which way round a corner the pointer went.
    for (const { clientX, clientY } of [...event.getCoalescedEvents(), event]) {
      const { board } = session.game.get();
      // The pointer leads the gap only from the gap, so one that merely arrives moves nothing.
      const holdsGap = this.#hoveredCell === gapCell(board);
      const cell = this.view.cellAt(clientX, clientY, holdsGap ? HOVER_SLACK : 0);
      this.#hoveredCell = cell;
      if (!holdsGap || cell === undefined || event.ctrlKey) continue;
      for (const direction of gapPath(board, cell)) session.slide(direction);
    }
  }

  /** Voice control and screen readers click an element, with no pointer. */
  #clickWithoutPointer({ pointerType, target }: PointerEvent): void {
    const tile = (target as Element).closest<HTMLElement>('[data-tile]')?.dataset.tile;
    const { session } = this;
    if (!pointerType && tile) session.push(session.game.get().board.tiles.indexOf(Number(tile)));
  }
}
