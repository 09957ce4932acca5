import {
  type Direction,
  GAP,
  gapCell,
  homeCell,
  movingCell,
  OPPOSITE,
  sizeOfKey,
} from '../../../shared/puzzle/board.ts';
import { rulesOf } from '../../../shared/kinds.ts';
import { isSolvedByCoach } from '../../../shared/puzzle/game.ts';
import { summaryOf } from '../../../shared/saved-game.ts';
import { describeUnfinished } from '../../ui/game-words.ts';
import { sizesOf } from '../../../shared/speed/events.ts';
import { describeStanding } from '../../between-features/kind-words.ts';
import { Preferences } from '../../state/preferences.ts';
import { type PlayEvent, Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import { describeCell, describeRows } from '../../ui/board/describe-board.ts';
import { formats, text } from '../../ui/text.ts';

/** How long the second digit of a tile's number may take. */
const SECOND_DIGIT_MS = 800;

/** Tells a screen reader what happens on the board, and reads the board out on request. */
export class Narrator {
  readonly stop: () => void;
  #nextRow = 0;
  #firstDigit: { digit: string; at: number } | undefined;

  constructor(
    private readonly session: Session,
    private readonly settings: Preferences,
    private readonly announcer: Announcer,
  ) {
    this.stop = session.listen((event) => {
      // A blindfold covers the ears too.
      if (!session.isBlind.get()) this.#announce(event);
    });
  }

  readBoard(): void {
    this.#readOut(describeRows(this.session.game.get().board).join(' '));
  }

  /** Starts from the top after each move. */
  readNextRow(): void {
    const rows = describeRows(this.session.game.get().board);
    this.#readOut(rows[this.#nextRow++ % rows.length]);
  }

  /** Takes digits as they are typed, and says where that tile is. */
  findTile(digit: string): void {
    const { board } = this.session.game.get();
    const now = performance.now();
    const first = this.#firstDigit;
    const before = first && now - first.at < SECOND_DIGIT_MS ? first.digit : '';
    const tile = Number(before + digit);
    const mayGoOn = !before && tile !== GAP && tile * 10 < board.tiles.length;
    this.#firstDigit = mayGoOn ? { digit, at: now } : undefined;

    const cell = board.tiles.indexOf(tile);
    const message = cell < 0 ? text().speech.noSuchTile(tile) : describeCell(board, cell);
    this.#readOut(message, mayGoOn);
  }

  #readOut(tiles: string, waits = false): void {
    if (this.session.isBlind.get()) this.announcer.say(text().speed.events.blindfold);
    else if (waits) this.announcer.sayWhenQuiet(() => tiles);
    else this.announcer.say(tiles);
  }

  /** In the terms of the key that was pressed. */
  #blocked(direction: Direction): string {
    const { blocked, gapBlocked } = text().speech;
    return this.settings.get().invertArrows ? gapBlocked(OPPOSITE[direction]) : blocked(direction);
  }

  #isOfSeveralBoards(): boolean {
    const kind = this.session.kind.get();
    return kind.name === 'speed' && sizesOf(kind.event, sizeOfKey(kind.size)).length > 1;
  }

  #announce(event: PlayEvent): void {
    const { announcer } = this;
    const { speech, win } = text();
    const game = this.session.game.get();
    const { board, lastMove, moves, timeMs } = game;
    if (event.kind === 'started' || event.kind === 'moved') this.#nextRow = 0;
    if (event.kind === 'started') {
      const begins =
        event.resumes && this.session.isUnderWay.get()
          ? text().unfinished.continueGame(describeUnfinished(summaryOf(this.session.saved())))
          : speech.newBoard(board.width, board.height);
      announcer.say(`${begins}. ${describeStanding(this.session)}`);
    } else if (event.kind === 'helped') {
      if (rulesOf(this.session.kind.get()).standing !== 'practice') announcer.sayFirst(speech.nowPractice);
    } else if (event.kind === 'won') {
      // A solve is announced when it ends, with all its boards.
      if (this.session.rules.get().atWin === 'row' && this.#isOfSeveralBoards()) return;
      // Of a race, its outcome follows, which may be no cause for congratulations.
      const cheer = this.session.rules.get().atWin === 'race' ? '' : `${win.title} `;
      announcer.say(
        `${isSolvedByCoach(game) ? `${win.byCoach}. ` : cheer}${win.result(moves, formats().time(timeMs))}`,
      );
    } else if (event.kind === 'refused') {
      announcer.sayWhenQuiet(() =>
        'tile' in event ? speech.stuck(event.tile) : this.#blocked(event.direction),
      );
    } else if (event.kind === 'moved' && lastMove) {
      const cell = movingCell(board, gapCell(board), OPPOSITE[lastMove])!;
      const tile = board.tiles[cell];
      const home = homeCell(board, tile) === cell ? `, ${speech.home}` : '';
      announcer.sayWhenQuiet(() => speech.moved(tile, lastMove) + home);
    }
  }
}
