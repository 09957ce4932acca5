import { type Direction, homeCell, type Size } from '../../../shared/puzzle/board.ts';
import type { Settings } from '../../../shared/settings.ts';

/** What to point out on a board. */
export interface BoardMarks {
  /** The tile to move, and its way. */
  readonly hint?: { readonly tile: number; readonly direction: Direction };
  /** Tiles that stand out from the rest. */
  readonly tiles?: readonly number[];
  /** Tiles that do not matter, and show no number. */
  readonly blank?: readonly number[];
  /** Cells to outline, each with the tile that belongs there. */
  readonly homes?: readonly { readonly cell: number; readonly tile: number }[];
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
  readonly picture?: BoardPicture;
  /** The tray stays empty for that moment, rather than show numbers or the last picture. */
  readonly awaitsPicture?: boolean;
}

/** Marks the tiles of a goal, and their homes. */
export function goalMarks(size: Size, tiles: readonly number[]): BoardMarks {
  return { tiles, homes: tiles.map((tile) => ({ cell: homeCell(size, tile), tile })) };
}
