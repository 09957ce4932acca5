import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pin } from 'lucide-static';
import { Session } from '../../state/session.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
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
    const note = standing ? this.#lesson(standing) : advice && this.#advice(advice);
    if (note) return html`<div class="coach-note">${note}</div>`;
    if (this.matches(':focus-within')) this.dispatchEvent(new Event('done'));
    return this.#aboutTheGame();
  }

  #lesson(standing: Standing): TemplateResult {
    const { lesson } = this;
    const keepOn = (): void => {
      lesson.begin();
      // The board gets the focus back, so that the next arrow slides a tile.
      this.dispatchEvent(new Event('done'));
    };
    const footer = lesson.staysOn.get()
      ? lessonProgress(standing, () => lesson.leave())
      : html`<button class="keep-hints" @click=${keepOn}>${icon(Pin)}${text().lesson.keepOn}</button>`;
    return this.coach.isOnPicture.get()
      ? html`<p>${text().coach.slideMarked}</p>
          ${footer}`
      : lessonPanel(standing, footer);
  }

  #aboutTheGame(): unknown {
    const isTaught = this.lesson.completed.get() === this.session.game.get().id;
    return isTaught ? html`<p class="game-note lesson-recap">${text().lesson.recap}</p>` : nothing;
  }

  #advice(advice: Advice): TemplateResult {
    const { coach: words, shell } = text();
    const work = (status: TemplateResult, stop: string): TemplateResult =>
      html`<div class="coach-work">
        <div>${status}</div>
        <button @click=${() => this.coach.stop()}>${stop}</button>
      </div>`;
    switch (advice.kind) {
      case 'hint': {
        const { tile, move, moves, shortest } = advice.hint;
        if (this.coach.isOnPicture.get()) return html`<p>${words.slideMarked}</p>`;
        return html`<p class="coach-lead">${words.slide(tile, move)}</p>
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
