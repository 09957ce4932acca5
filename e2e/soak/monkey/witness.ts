import type { JSHandle, Page } from '@playwright/test';
import type { KeyPress } from '../../../renderer/ui/keys.ts';
import type { Board } from '../../../shared/puzzle/board.ts';

/** The game as the document has it. */
export interface Drawn {
  readonly board: Board;
  /** It is -1 on Home after a result, where no counter shows. */
  readonly moves: number;
  readonly won: boolean;
  readonly paused: boolean;
  /** Unfinished, in view and with nothing over it. */
  readonly playable: boolean;
  /** The board is a drill's, which main knows nothing of. */
  readonly isDrill: boolean;
}

/** One key, or one click on a cell, with the drawing just before and just after the app took it. */
export interface Input {
  readonly by: KeyPress | number;
  readonly before: Drawn;
  readonly after: Drawn;
}

export interface Sight extends Drawn {
  /** Since the last sight. */
  readonly inputs: readonly Input[];
  readonly hints: readonly { tile: number; direction: string }[];
  /** The titles of the open dialogs. */
  readonly dialogs: readonly string[];
  readonly page: string | undefined;
  /** A drill's headings and counters, and a dialog's buttons. */
  readonly labels: readonly string[];
  readonly ticTacToe: boolean;
  readonly warnings: readonly string[];
  /** Those of the selectors given to `watchWindow` that match. */
  readonly matches: readonly string[];
  readonly typing: boolean;
  readonly language: string;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Witness {
  /** A `Sight` as JSON, which crosses to the test much faster than an object. */
  sight(): string;
  /** Whether each tile shows its number and, if it is in view, stands in its cell. */
  tilesInPlace(): boolean;
  /** Scrolls to one of the matching elements that a player can reach. */
  reach(selector: string, choice: number): (Box & { name: string }) | undefined;
}

/** Runs in the window, so it uses nothing from outside itself. It only reads the document, and listens. */
function witness(selectors: readonly string[]): Witness {
  const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  const one = (selector: string): HTMLElement | null => document.querySelector(selector);
  const cellsBox = (): DOMRect => one('.play-area .cells')!.getBoundingClientRect();
  const placeOf = (tile: HTMLElement): number[] =>
    (tile.style.transform.match(/\d+/g) ?? []).map((percent) => Number(percent) / 100);

  let lastDrawn: Drawn;
  /** No board is in the document while a drill of the trainer gets ready. */
  function drawn(): Drawn {
    if (one('drill-screen:not(:has(.table))')) return { ...lastDrawn, playable: false, isDrill: true };
    return (lastDrawn = readDocument());
  }

  function readDocument(): Drawn {
    const drill = one('drill-screen .play-area .board');
    const { style, classList } = drill ?? one('.play-area .board')!;
    const [width, height] = ['--columns', '--rows'].map((name) => Number(style.getPropertyValue(name)));
    const tiles = Array<number>(width * height).fill(0);
    for (const tile of all('[data-tile]')) {
      const [column, row = 0] = placeOf(tile);
      tiles[row * width + column] = Number(tile.dataset.tile);
    }
    const isSolved = tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);
    // A speed attempt's result is a row with the clock's time, which a blindfold holds back until it is taken off.
    const hasRow =
      one('speed-panel .last b')?.textContent === one('[data-testid="time"]')?.textContent.trim();
    const showsWin = drill ?? (hasRow || one('speed-panel .speed-foot .primary'));
    const won =
      (isSolved && Boolean(showsWin)) || (!drill && one('play-screen :is(.result, .race-results)') !== null);
    const hasFailed = !drill && one('play-toolbar button:nth-of-type(4)[aria-disabled]') !== null;
    const paused = one('home-screen') !== null;
    const covered = classList.contains('concealed') || one('dialog, play-screen[hidden]') !== null;
    const moves = Number(one('[data-testid="moves"]')?.textContent?.replace(/\D/g, '') ?? -1);
    return {
      board: { width, height, tiles },
      moves,
      won,
      paused,
      playable: !won && !hasFailed && !paused && !covered,
      isDrill: drill !== null,
    };
  }

  // The app draws in the microtasks after its own listener, so nothing else can come between these two.
  const inputs: Input[] = [];
  let taken: Omit<Input, 'after'> | undefined;
  const around = <Type extends 'keydown' | 'pointerup'>(
    type: Type,
    meaning: (event: DocumentEventMap[Type]) => Input['by'] | undefined,
  ): void => {
    const begin = (event: DocumentEventMap[Type]): void => {
      const by = event.isTrusted && !event.defaultPrevented ? meaning(event) : undefined;
      taken = by === undefined ? undefined : { by, before: drawn() };
    };
    document.addEventListener(type, begin, true);
    addEventListener(
      type,
      ({ isTrusted }) => isTrusted && taken && inputs.push({ ...taken, after: drawn() }),
    );
  };
  around('keydown', ({ key, code, ctrlKey, metaKey, altKey }) => ({ key, code, ctrlKey, metaKey, altKey }));

  let press: { x: number; y: number; cell: number; seen: string } | undefined;
  for (const type of ['pointerdown', 'pointermove', 'pointercancel'])
    addEventListener(type, () => (press = undefined), true);
  addEventListener('pointerdown', ({ x, y, button, target }) => {
    if (button !== 0 || !(target as Element).closest('.play-area .cells')) return;
    const box = cellsBox();
    const now = drawn();
    const column = Math.floor(((x - box.x) / box.width) * now.board.width);
    const row = Math.floor(((y - box.y) / box.height) * now.board.height);
    if (column >= 0 && column < now.board.width && row >= 0 && row < now.board.height)
      press = { x, y, cell: row * now.board.width + column, seen: JSON.stringify(now) };
  });
  around('pointerup', ({ x, y }) =>
    press?.x === x && press.y === y && press.seen === JSON.stringify(drawn()) ? press.cell : undefined,
  );

  const EXIT = '.home-links button:last-of-type';
  addEventListener(
    'click',
    (event) => (event.target as Element).closest(EXIT) && event.stopPropagation(),
    true,
  );

  return {
    sight: () =>
      JSON.stringify({
        ...drawn(),
        inputs: inputs.splice(0),
        hints: all('[data-hint]').map(({ dataset }) => ({
          tile: Number(dataset.tile),
          direction: dataset.hint!,
        })),
        dialogs: all('dialog[open]').map(({ ariaLabel }) => ariaLabel ?? ''),
        page: one('.page:not([hidden]) h1')?.textContent,
        labels: all('drill-screen :is(h1, h2, .counter span), dialog button').map(({ textContent }) =>
          textContent.trim(),
        ),
        ticTacToe: one('match-view') !== null,
        warnings: all('.notice.warning p').map(({ textContent }) => textContent),
        matches: selectors.filter(one),
        typing: document.activeElement?.matches('textarea, [type="text"], [type="number"]') ?? false,
        language: document.documentElement.lang,
      } satisfies Sight),

    tilesInPlace() {
      const cells = cellsBox();
      const { board } = drawn();
      return all('[data-tile]').every((tile) => {
        const { x, y } = tile.getBoundingClientRect();
        const [column, row = 0] = placeOf(tile);
        const astray = Math.hypot(
          ((x - cells.x) / cells.width) * board.width - column,
          ((y - cells.y) / cells.height) * board.height - row,
        );
        return (
          (tile.matches('.blank') || tile.textContent.trim() === tile.dataset.tile) &&
          (cells.width === 0 || astray < 0.1)
        );
      });
    },

    reach(selector, choice) {
      const found = all(selector, one('dialog[open]') ?? one(':popover-open') ?? document).filter(
        (element) => element.checkVisibility({ visibilityProperty: true }) && !element.matches(EXIT),
      );
      const element = found.at(choice % found.length);
      if (!element) return undefined;
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = element.getBoundingClientRect();
      const label = element.id || element.ariaLabel || element.textContent.trim().slice(0, 30);
      return { x, y, width, height, name: `${element.localName} ${JSON.stringify(label)}` };
    },
  };
}

export function watchWindow(page: Page, selectors: readonly string[]): Promise<JSHandle<Witness>> {
  return page.evaluateHandle(witness, selectors);
}
