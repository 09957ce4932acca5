import { type Signal, signal } from '@lit-labs/signals';
import { html } from 'lit';
import { type LessonStep, lessonStep } from '../../../shared/coach/lesson.ts';
import type { App } from '../../app.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { newGame } from '../../state/dealer.ts';
import { atNextGame } from '../../screens/next-game.ts';
import { text } from '../../ui/text.ts';
import { effect } from '../../ui/effect.ts';
import { keyToPress } from './advice.ts';
import { Help } from './help.ts';
import { lessonPanel } from './lesson-panel.ts';
import { goalOf, moveOf, reasonOf, type Standing } from './lesson-words.ts';

const BLINK_MS = 450;

function marksOf({ tiles, homes, movingTile, move }: LessonStep): BoardMarks {
  return {
    tiles,
    homes: homes.map((cell, index) => ({ cell, tile: tiles[index] })),
    hint: { tile: movingTile, direction: move },
  };
}

/** Follows the game from move to move, until it is won or the player leaves. */
class Lesson {
  readonly #app: App;
  readonly #help: Help;
  readonly #standing: Signal.State<Standing>;
  /** The goal and reason that were spoken last: they are not repeated at every move. */
  #explained = '';

  constructor(app: App, step: LessonStep) {
    this.#app = app;
    this.#help = new Help(app, 'lesson');
    this.#standing = signal({ size: app.session.game.get().start, step, setback: false });
  }

  begin(): void {
    const { session } = this.#app;
    const help = this.#help;
    session.markHelped();
    help.show(() => lessonPanel(this.#standing.get(), () => this.#leave()));
    help.answerHint = () => this.#repeat();
    help.onEnd(
      session.listen(({ kind }) => {
        if (kind === 'moved') this.#follow();
      }),
    );
    help.onEnd(effect(() => this.#point()));
  }

  #follow(): void {
    const { session, stage } = this.#app;
    const { board, lastMove } = session.game.get();
    const step = lessonStep(board);
    if (!step) return this.#conclude();

    const before = this.#standing.get();
    const stillAstray = before.setback && step.number === before.step.number && lastMove !== before.step.move;
    this.#standing.set({ ...before, step, setback: step.number < before.step.number || stillAstray });
    // Ahead of the effect, so that the new board is never drawn with the old marks.
    stage.marks.set(marksOf(step));
  }

  /** A pause or a page takes the marks away, and the lesson goes on after it. */
  #point(): void {
    const { session, stage, announcer } = this.#app;
    const { step } = this.#standing.get();
    const inView = session.isPlayable.get();
    stage.marks.set(inView ? marksOf(step) : {});
    if (inView) announcer.sayWhenQuiet(() => this.#speech());
    else this.#explained = '';
  }

  #speech(): string {
    const standing = this.#standing.get();
    const { step } = standing;
    const explanation = `${text().lesson.step(step.number, step.count)}. ${goalOf(step)}. ${reasonOf(standing)} `;
    const news = explanation === this.#explained ? '' : explanation;
    this.#explained = explanation;
    return `${news}${moveOf(step)} ${keyToPress(this.#app, step.move)}`;
  }

  /** The solver's hint would lead away from the method, so Hint points at the lesson's own move again. */
  #repeat(): void {
    document.querySelector('[data-hint]')?.animate({ opacity: [1, 0.4, 1] }, BLINK_MS);
    this.#explained = '';
    this.#app.announcer.say(this.#speech());
  }

  #conclude(): void {
    const { session, stage } = this.#app;
    stage.result.show('lesson', () => html`<p class="lesson-recap muted">${text().lesson.recap}</p>`);
    atNextGame(session, () => stage.result.hide('lesson'));
  }

  #leave(): void {
    this.#help.end();
    this.#app.announcer.say(text().lesson.left);
  }
}

/** Teaches the human method on the current board, or on a new one if that is won. */
export async function startLesson(app: App): Promise<void> {
  const { session, shell } = app;
  // The player may have left How to Play while this module loaded, and help would cost a game its ranking.
  if (shell.pages.get().length === 0 || shell.isModal.get()) return;
  if (session.game.get().won) await newGame(app);
  const step = lessonStep(session.game.get().board);
  if (!step) return;
  shell.showPuzzle();
  session.paused.set(false);
  new Lesson(app, step).begin();
}
