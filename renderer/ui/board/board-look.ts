import type { Direction } from '../../../shared/puzzle/board.ts';
import type { Settings } from '../../../shared/settings.ts';
import type { GridsStage } from '../../../shared/speed/grids.ts';

/** A tile, and the way that it slides. */
export interface Arrow {
  readonly tile: number;
  readonly direction: Direction;
}

/** What to point out on a board. */
export interface BoardMarks {
  /** The tile to move, which gets a large arrow. */
  readonly hint?: Arrow;
  /** The tiles to move after it, which get faint arrows. */
  readonly following?: readonly Arrow[];
  /** The tiles to bring home. The others step back. */
  readonly wanted?: readonly number[];
  /** Tiles that stand out from the rest by an outline too. */
  readonly tiles?: readonly number[];
  /** Tiles that do not matter, and show no number. */
  readonly blank?: readonly number[];
  /** The one cell that a tile is to go to, which gets a flag. */
  readonly target?: { readonly cell: number; readonly tile: number };
}

export interface BoardPicture {
  readonly url: string;
  /** Width over height. */
  readonly aspect: number;
  /** Which part shows, from 0 to 1. */
  readonly crop: number;
  readonly numbers: boolean;
}

/** The player's choice of how tiles are painted. */
export interface BoardLook {
  readonly tileSet?: Settings['tileSet'];
  /** Colours every tile by its home, wherever it is. */
  readonly colours?: 'fringe' | 'rows';
  /** Narrows fringe colours to the part in hand, or shows its halves instead. */
  readonly stage?: GridsStage;
  readonly picture?: BoardPicture;
  /** The tray stays empty for that moment, rather than show numbers or the last picture. */
  readonly awaitsPicture?: boolean;
  /** A blindfold hides the tiles from a screen reader too. */
  readonly isBlind?: boolean;
}

/** Always the same objects: new ones make a board draw again. */
export const NO_MARKS: BoardMarks = {};
export const PLAIN_LOOK: BoardLook = {};
