import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { GAP } from '../../shared/puzzle/board.ts';
import { type Game, isRanked } from '../../shared/puzzle/game.ts';
import '../ui/board/tile-board.ts';
import type { TileBoard } from '../ui/board/tile-board.ts';
import { formats, text } from '../ui/text.ts';
import { AppView } from '../ui/view.ts';
import './game-clock.ts';
import './home-screen.ts';
import './play-toolbar.ts';
import './play.css';
import { PointerPlay } from './pointer-play.ts';

@customElement('play-screen')
export class PlayScreen extends AppView {
  @query('.play-area > tile-board') board!: TileBoard;
  /** Set by a new game and by a pause: else Enter or Space would press the last button once more. */
  #boardWantsFocus = false;

  override render(): TemplateResult {
    const { app } = this;
    const { session, stage } = app;
    const { play, speech, commands } = text();
    const game = session.game.get();
    const paused = session.paused.get();
    const concealed = session.isConcealed.get();
    return html`<h1 class="unseen">${commands.puzzle}</h1>
      <div class="counters">
        <p class="counter"><span>${play.moves}</span> <b data-testid="moves">${game.moves}</b></p>
        <div class="between ${concealed ? 'concealed' : ''}">
          ${stage.between.draw()} ${this.#badges(game)}
        </div>
        <p class="counter">
          <span>${play.time}</span>
          <b><game-clock data-testid="time" role="timer" .app=${app}></game-clock></b>
        </p>
      </div>
      <div class="play-area">
        <tile-board
          role="application"
          tabindex="0"
          data-first-focus
          aria-label=${speech.board(game.board.width, game.board.height)}
          aria-description=${speech.instructions}
          ?hidden=${paused}
          .board=${game.board}
          .marks=${stage.marks.get()}
          .look=${stage.look.get()}
          .concealed=${concealed}
          .won=${game.won}
          .keepsPace=${!stage.coachPlays.get()}
        ></tile-board>
        ${paused ? html`<main-menu .app=${app}></main-menu>` : nothing}
      </div>
      <div class="under-board ${concealed ? 'concealed' : ''}">
        ${game.won ? this.#result(game) : stage.note.draw()}
      </div>
      <play-toolbar class=${paused ? 'concealed' : ''} .app=${app}></play-toolbar>`;
  }

  #badges(game: Game): TemplateResult {
    const { play, commands } = text();
    return html`<p class="badges">
      ${game.day ? html`<span class="badge">${commands.daily}</span>` : nothing}
      ${isRanked(game) ? nothing : html`<span class="badge" title=${play.practiceMeans}>${play.practice}</span>`}
    </p>`;
  }

  #result({ moves, timeMs }: Game): TemplateResult {
    const { win } = text();
    return html`<div class="result">
      <h2>${win.title}</h2>
      <p>${win.result(moves, formats().time(timeMs))}</p>
      <div class="result-extras">${this.app.stage.result.draw()}</div>
    </div>`;
  }

  override firstUpdated(): void {
    new PointerPlay(this.app, this.board);
    this.app.session.listen((event) => {
      if (event.kind === 'refused') this.board.refuse('tile' in event ? event.tile : GAP);
      // In a task of its own: the winning key already waits for the disk.
      if (event.kind === 'won') void this.updateComplete.then(() => setTimeout(() => this.board.celebrate()));
      if (event.kind === 'started') this.#boardWantsFocus = true;
    });
  }

  override updated(): void {
    if (this.app.session.paused.get()) {
      this.#boardWantsFocus = true;
    } else if (this.#boardWantsFocus) {
      this.#boardWantsFocus = false;
      // After the shell has drawn too, which may be uncovering this screen.
      queueMicrotask(() => this.board.focus());
    }
  }
}
