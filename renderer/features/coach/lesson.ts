import { computed, signal } from '@lit-labs/signals';
import { type LessonStep, lessonStep } from '../../../shared/coach/method/index.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { arrowOf, headlineOf, marksOf, reasonOf, spokenMarks } from '../../between-features/lesson-words.ts';

const BLINK_MS = 450;
const NO_MARKS: BoardMarks = {};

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

/** Hints by the method: one for the next move, or as a lesson that stays on until the board is won. */
export class Lesson {
  readonly standing = signal<Standing | undefined>(undefined);
  readonly staysOn = computed(() => this.settings.get().lessonBoard === this.#board.get());
  readonly #board = computed(() => formatBoard(this.session.game.get().start));
  /** The id of the last game that was taught to its end. */
  readonly completed = signal<string | undefined>(undefined);
  /** The goal and reason that were spoken last: they are not repeated at every move. */
  #explained = '';

  /** A pause or a page takes the marks away, and the lesson goes on after it. */
  readonly marks = computed((): BoardMarks => {
    const standing = this.standing.get();
    if (!standing || !this.session.isPlayable.get()) return NO_MARKS;
    return { ...marksOf(standing.board, standing.step), hint: arrowOf(standing.step) };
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

  begin(): void {
    this.settings.change({ lessonBoard: this.#board.get() });
    this.hint();
  }

  end(): void {
    this.standing.set(undefined);
    if (this.settings.get().lessonBoard) this.settings.change({ lessonBoard: '' });
  }

  #resume(): void {
    if (this.staysOn.get()) this.hint();
    else this.end();
  }

  leave(): void {
    this.end();
    this.announcer.say(text().lesson.left);
  }

  /** Points at the lesson's move again. */
  repeat(): void {
    document.querySelector('[data-hint]')?.animate({ opacity: [1, 0.4, 1] }, BLINK_MS);
    this.#explained = '';
    this.announcer.say(this.#speech(this.standing.get()!));
  }

  #follow(): void {
    const before = this.standing.get();
    if (!before) return;
    if (!this.staysOn.get()) return this.end();
    const { id, board, lastMove } = this.session.game.get();
    const step = lessonStep(board);
    if (!step) {
      this.completed.set(id);
      return this.end();
    }
    this.session.advise(step.move, 'h');
    const stillAstray = before.setback && step.number === before.step.number && lastMove !== before.step.move;
    this.standing.set({ board, step, setback: step.number < before.step.number || stillAstray });
  }

  #speech(standing: Standing): string {
    const { board, step } = standing;
    const [cell, move] = spokenMarks(board, step, this.settings.get());
    const explanation = `${text().lesson.step(step.number, step.count)}. ${headlineOf(step)}. ${cell} ${whyOf(standing)} `;
    const news = explanation === this.#explained ? '' : explanation;
    this.#explained = explanation;
    return `${news}${move}`;
  }
}
