import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pin, X } from 'lucide-static';
import { Session } from '../../state/session.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { withTiles } from '../../ui/tiles-in-text.ts';
import { uses, View } from '../../ui/view.ts';
import './coach.css';
import { type Advice, Coach } from './coach.ts';
import { lessonPanel, lessonProgress } from './lesson-panel.ts';
import { Lesson, type Standing } from './lesson.ts';
import { remainingMoves } from '../../between-features/lesson-words.ts';

/** What the coach says about the live game. Fires `done` when it goes with the focus inside it. */
@customElement('coach-note')
export class CoachNote extends View {
  @uses(Coach) coach!: Coach;
  @uses(Lesson) lesson!: Lesson;
  @uses(Session) session!: Session;

  override render(): unknown {
    const standing = this.lesson.standing.get();
    const advice = this.coach.advice.get();
    const note = standing ? this.#lesson(standing) : this.#ofSolver(advice);
    if (note) return html`<div class="coach-note">${note}</div>`;
    if (this.matches(':focus-within')) this.dispatchEvent(new Event('done'));
    return this.#aboutTheGame();
  }

  #lesson(standing: Standing): TemplateResult {
    const { lesson } = this;
    const footer = lesson.staysOn.get()
      ? lessonProgress(standing, () => lesson.leave())
      : this.#footerButton(Pin, text().lesson.keepOn, () => lesson.begin());
    return this.coach.isOnPicture.get()
      ? html`<p>${text().coach.slideMarked}</p>
          ${footer}`
      : lessonPanel(standing, footer);
  }

  #footerButton(image: string, label: string, use: () => void): TemplateResult {
    const press = (): void => {
      use();
      // The board gets the focus back, so that the next arrow slides a tile.
      this.dispatchEvent(new Event('done'));
    };
    return html`<button class="keep-hints" @click=${press}>${icon(image)}${label}</button>`;
  }

  /** Hints that stay on keep their button between two moves, so that it holds still. */
  #ofSolver(advice: Advice | undefined): TemplateResult | undefined {
    const { coach } = this;
    const { keepOn, leave } = text().lesson;
    const staysOn = coach.staysOn.get();
    if (!staysOn && advice?.kind !== 'hint') return advice && this.#advice(advice);
    const words = advice?.kind === 'hint' ? this.#advice(advice) : html`<p>${text().coach.searching}</p>`;
    const footer = staysOn
      ? this.#footerButton(X, leave, () => coach.leaveHints())
      : this.#footerButton(Pin, keepOn, () => coach.keepHintsOn());
    return html`<div class="lesson">${words}${footer}</div>`;
  }

  #aboutTheGame(): unknown {
    const isTaught = this.lesson.completed.get() === this.session.game.get().id;
    return isTaught ? html`<p class="game-note lesson-recap">${text().lesson.recap}</p>` : nothing;
  }

  #advice(advice: Advice): TemplateResult {
    const { coach: words, shell } = text();
    const work = (status: TemplateResult, stop: string): TemplateResult =>
      html`<div class="coach-work row centred">
        <div>${status}</div>
        <button @click=${() => this.coach.stop()}>${stop}</button>
      </div>`;
    switch (advice.kind) {
      case 'hint': {
        const { tile, move, moves, shortest } = advice.hint;
        if (this.coach.isOnPicture.get()) return html`<p>${words.slideMarked}</p>`;
        return html`<p class="coach-lead">${withTiles(words.slide(tile, move))}</p>
          <p class="muted">${remainingMoves(moves.length, shortest)}</p>`;
      }
      case 'searching': {
        const { activity, fraction } = advice.progress;
        const label = activity === 'tables' ? words.preparing : words.searching;
        return work(
          html`<p>${label}</p>
            <progress aria-label=${label} value=${fraction ?? nothing}></progress>`,
          shell.cancel,
        );
      }
      case 'solving':
        return work(
          html`<p>${words.solving}</p>
            <p class="muted">${remainingMoves(advice.remaining, advice.shortest)}</p>`,
          words.stop,
        );
    }
  }
}
