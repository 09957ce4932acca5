import { computed, signal } from '@lit-labs/signals';
import type { Chapter, RungName } from '../../shared/coach/course/index.ts';
import type { Drill } from '../../shared/coach/method/index.ts';
import type { Study } from '../../shared/coach/review/index.ts';
import type { Board, Direction, SizeKey } from '../../shared/puzzle/board.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { Order } from '../../shared/records/score.ts';
import { Dialogs } from '../ui/dialogs.ts';

/** Two ways from one position to the same goal. */
export interface Comparison {
  readonly start: Board;
  readonly played: readonly Direction[];
  readonly shorter: readonly Direction[];
  readonly title: string;
  /** Given when the goal is only to bring these tiles home. Otherwise it is the solved board. */
  readonly goalTiles?: readonly number[];
}

/** A position to practise. A review adds the moves that the player took for it, and a way that takes fewer. */
export interface PracticePosition {
  readonly drill: Drill;
  readonly before?: number;
  readonly way?: readonly Direction[];
}

export interface WatchedGame extends GameRecord {
  /** Marks a solve made elsewhere, of which nothing is stored. `moveMs` is its mean pace, if its log has no times. */
  readonly pasted?: { readonly moveMs?: number };
}

export type Page =
  | { page: 'scores'; size: SizeKey; order: Order }
  | { page: 'progress'; size: SizeKey }
  | { page: 'replay' | 'review'; game: WatchedGame; position?: number }
  | { page: 'details'; game: WatchedGame; study: Study; position?: number }
  | { page: 'course' | 'trainer' }
  | { page: 'removed' }
  | { page: 'drill'; chapter: Chapter; rung?: RungName; pace?: 'faster' | 'keepMoving' }
  | { page: 'drill'; practice: PracticePosition }
  | { page: 'solution'; board: Board }
  | { page: 'comparison'; comparisons: readonly Comparison[]; shown: number }
  | { page: 'players' | 'album' | 'calendar' | 'settings' | 'howToPlay' };

/** What the window shows: one of the two games, and pages on top of it. */
export class Navigation {
  readonly game = signal<'puzzle' | 'ticTacToe'>('puzzle');
  /** At most one of each kind. */
  readonly pages = signal<readonly Page[]>([]);

  readonly top = computed(() => this.pages.get().at(-1));
  readonly coversGame = computed(() => this.dialogs.isOpen.get() || this.top.get() !== undefined);
  /** The puzzle is out of the player's reach, so its clock waits and its tiles hide. */
  readonly coversPuzzle = computed(() => this.coversGame.get() || this.game.get() !== 'puzzle');

  constructor(private readonly dialogs: Dialogs) {}

  /** Shows pages in place of any others: Back from the first leads to the game. */
  open(...pages: readonly Page[]): void {
    this.pages.set(pages);
  }

  /** Shows a page on top of the others. One of a kind that is open takes its place, so pages never pile up. */
  push(page: Page): void {
    const pages = this.pages.get();
    const open = pages.findIndex((other) => other.page === page.page);
    this.pages.set([...(open < 0 ? pages : pages.slice(0, open)), page]);
  }

  back(): void {
    this.pages.set(this.pages.get().slice(0, -1));
  }

  /** Closes the pages, and shows a game. */
  show(game = this.game.get()): void {
    this.pages.set([]);
    this.game.set(game);
  }
}
