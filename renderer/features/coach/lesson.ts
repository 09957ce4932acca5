import { computed, signal } from '@lit-labs/signals';
import { type LessonStep, lessonStep } from '../../../shared/coach/method/index.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import { type BoardMarks, NO_MARKS } from '../../ui/board/board-look.ts';
import { blinkHint } from '../../ui/board/motion.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { spoken } from '../../ui/tiles-in-text.ts';
import {
  arrowInWords,
  flagInWords,
  headlineOf,
  marksOf,
  reasonOf,
} from '../../between-features/lesson-words.ts';

/** Where the lesson stands. */
export interface Standing {
  readonly board: Board;
  readonly step: LessonStep;
  /** The player has just moved a finished tile. */
  readonly setback: boolean;
}

export function whyOf({ board, step, setback }: Standing): string {
  return setback ? text().reasons.setback : reasonOf(board, step);
}

/** Hints by the method: one for the next move, or as a lesson that stays on for one step or until the board is won. */
export class Lesson {
  readonly standing = signal<Standing | undefined>(undefined);
  /** The number of the step after which the lesson hands the board back, if it is on for one step only. */
  readonly #lastStep = signal<number | undefined>(undefined);
  readonly staysOn = computed(
    () => this.#lastStep.get() !== undefined || this.settings.get().lessonBoard === this.#board.get(),
  );
  readonly #board = computed(() => formatBoard(this.session.game.get().start));
  /** The id of the last game that was taught to its end. */
  readonly completed = signal<string | undefined>(undefined);
  /** The goal and reason that were spoken last: they are not repeated at every move. */
  #explained = '';

  /** A pause or a page takes the marks away, and the lesson goes on after it. */
  readonly marks = computed((): BoardMarks => {
    const standing = this.standing.get();
    if (!standing || !this.session.isPlayable.get()) return NO_MARKS;
    return marksOf(standing.board, standing.step);
  });

  constructor(
    private readonly session: Session,
    private readonly settings: Preferences,
    private readonly announcer: Announcer,
  ) {
    session.listen(({ kind }) => {
      if (kind === 'started') this.#resume();
      if (kind === 'moved') this.#follow();
    });
    effect(() => {
      const standing = this.standing.get();
      if (standing && session.isPlayable.get()) announcer.sayWhenQuiet(() => this.#speech(standing));
      else this.#explained = '';
    });
    this.#resume();
  }

  /** Shows the next move. The hint goes with that move, unless the lesson is on. */
  hint(): void {
    const { board } = this.session.game.get();
    const step = lessonStep(board);
    if (!step) return;
    this.session.markHelped();
    this.session.advise(step.move, 'h');
    this.standing.set({ board, step, setback: false });
  }

  /** Keeps hints on until the step at hand is done. */
  guideStep(): void {
    this.#lastStep.set(lessonStep(this.session.game.get().board)?.number);
    this.hint();
  }

  begin(): void {
    this.#lastStep.set(undefined);
    this.settings.change({ lessonBoard: this.#board.get() });
    this.hint();
  }

  end(): void {
    this.standing.set(undefined);
    this.#lastStep.set(undefined);
    if (this.settings.get().lessonBoard) this.settings.change({ lessonBoard: '' });
  }

  #resume(): void {
    this.#lastStep.set(undefined);
    if (this.staysOn.get()) this.hint();
    else this.end();
  }

  leave(): void {
    this.end();
    this.announcer.say(text().lesson.left);
  }

  /** Points at the lesson's move again. */
  repeat(): void {
    blinkHint(document);
    this.#explained = '';
    this.announcer.say(this.#speech(this.standing.get()!));
  }

  #follow(): void {
    const before = this.standing.get();
    if (!before) return;
    if (!this.staysOn.get()) return this.end();
    const { id, board, lastMove } = this.session.game.get();
    const step = lessonStep(board);
    if (step && step.number > (this.#lastStep.get() ?? Infinity)) return this.leave();
    if (!step) {
      if (this.#lastStep.get() === undefined) this.completed.set(id);
      return this.end();
    }
    this.session.advise(step.move, 'h');
    const stillAstray = before.setback && step.number === before.step.number && lastMove !== before.step.move;
    this.standing.set({ board, step, setback: step.number < before.step.number || stillAstray });
  }

  #speech(standing: Standing): string {
    const { board, step } = standing;
    const move = arrowInWords({ tile: step.movingTile, direction: step.move }, this.settings.get());
    const explanation = `${text().lesson.step(step.number, step.count)}. ${headlineOf(step)}. ${flagInWords(board, step)} ${whyOf(standing)} `;
    const news = explanation === this.#explained ? '' : explanation;
    this.#explained = explanation;
    return spoken(`${news}${move}`);
  }
}
