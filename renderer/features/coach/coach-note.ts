import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pin, ToggleLeft, ToggleRight } from 'lucide-static';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './coach.css';
import { type Advice, Coach } from './coach.ts';
import { lessonPanel, lessonProgress } from './lesson-panel.ts';
import { Lesson } from './lesson.ts';
import { remainingMoves } from '../../between-features/lesson-words.ts';

/** What the coach says about the live game. Fires `done` when it goes with the focus inside it. */
@customElement('coach-note')
export class CoachNote extends View {
  @uses(Coach) coach!: Coach;
  @uses(Lesson) lesson!: Lesson;
  @uses(Session) session!: Session;
  @uses(Preferences) settings!: Preferences;

  override render(): unknown {
    const [standing, advice] = [this.lesson.standing.get(), this.coach.advice.get()];
    const isArrowOnly = this.coach.isOnPicture.get() && (standing ?? advice?.kind === 'hint');
    const note = isArrowOnly
      ? html`<p>${text().coach.slideMarked}</p>
          ${standing && lessonProgress(standing, () => this.lesson.leave())}`
      : standing
        ? lessonPanel(
            standing,
            this.lesson.staysOn.get()
              ? lessonProgress(standing, () => this.lesson.leave())
              : this.#switches(),
          )
        : advice && this.#advice(advice);
    if (note) return html`<div class="coach-note">${note}</div>`;
    if (this.matches(':focus-within')) this.dispatchEvent(new Event('done'));
    return this.#aboutTheGame();
  }

  /** The board gets the focus back, so that the next arrow slides a tile. */
  #switches(): TemplateResult {
    const { settings: words, lesson } = text();
    const { hints } = this.settings.get();
    const then = (change: () => unknown): void => {
      change();
      this.dispatchEvent(new Event('done'));
    };
    const other = hints === 'steps' ? 'shortest' : 'steps';
    return html`<div class="hint-switches">
      <button
        role="switch"
        aria-checked=${hints === 'shortest'}
        @click=${() => then(() => this.coach.useHints(other))}
      >
        ${icon(hints === 'shortest' ? ToggleRight : ToggleLeft)}${words.hintKinds.shortest}
      </button>
      ${hints === 'steps' ? html`<button @click=${() => then(() => this.lesson.begin())}>${icon(Pin)}${lesson.keepOn}</button>` : nothing}
    </div>`;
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
        return html`<p class="coach-lead">${words.slide(tile, move)}</p>
          <p class="muted">${remainingMoves(moves.length, shortest)}</p>
          ${this.#switches()}`;
      }
      case 'searching': {
        const { stage, fraction } = advice.progress;
        const label = stage === 'tables' ? words.preparing : words.searching;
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
