import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { GAP } from '../../shared/puzzle/board.ts';
import { type Game, isRanked } from '../../shared/puzzle/game.ts';
import '../features/challenge/ghost-board.ts';
import { raceNote } from '../features/challenge/race-note.ts';
import { Race } from '../features/challenge/race.ts';
import '../features/coach/coach-note.ts';
import { Coach } from '../features/coach/coach.ts';
import { dailyNote } from '../features/daily/daily.ts';
import '../features/result/result-card.ts';
import { Pictures } from '../state/pictures/pictures.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import '../ui/board/tile-board.ts';
import type { TileBoard } from '../ui/board/tile-board.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './game-clock.ts';
import { goalPicture } from './goal-picture.ts';
import './main-menu.ts';
import './play-toolbar.ts';
import './play.css';
import { PointerPlay } from './pointer-play.ts';

@customElement('play-screen')
export class PlayScreen extends View {
  @uses(Session) session!: Session;
  @uses(Preferences) settings!: Preferences;
  @uses(Pictures) pictures!: Pictures;
  @uses(Coach) coach!: Coach;
  @uses(Race) race!: Race;
  @query('.play-area > tile-board') board!: TileBoard;
  /** Set by a new game and by a pause: else Enter or Space would press the last button once more. */
  #boardWantsFocus = false;

  override render(): TemplateResult {
    const { session } = this;
    const { play, speech, commands } = text();
    const game = session.game.get();
    const paused = session.paused.get();
    const concealed = session.isConcealed.get();
    const look = this.pictures.look.get();
    const rival = this.race.rival.get();
    return html`<h1 class="unseen">${commands.puzzle}</h1>
      <div class="counters">
        <p class="counter"><span>${play.moves}</span> <b data-testid="moves">${game.moves}</b></p>
        <div class="between ${concealed ? 'concealed' : ''}">
          ${look.picture && goalPicture(look.picture, this.settings.get().picture, game.board)}
          ${rival?.ghost && keyed(game.id, html`<ghost-board .ghost=${rival.ghost}></ghost-board>`)}
          ${badges(game)}
        </div>
        <p class="counter">
          <span>${play.time}</span> <b><game-clock data-testid="time" role="timer"></game-clock></b>
        </p>
      </div>
      <div class="play-area">
        <tile-board
          role="application"
          tabindex="0"
          data-first-focus
          aria-label=${speech.board(game.board.width, game.board.height)}
          aria-description=${`${this.settings.get().invertArrows ? speech.invertedArrows : speech.arrows} ${speech.instructions} ${isRanked(game) ? speech.ranked : speech.practice}`}
          ?hidden=${paused}
          .board=${game.board}
          .marks=${this.coach.marks.get()}
          .look=${look}
          .concealed=${concealed}
          .won=${game.won}
        ></tile-board>
        ${paused ? html`<main-menu></main-menu>` : nothing}
      </div>
      <div class="under-board ${concealed ? 'concealed' : ''}">
        <result-card></result-card>
        ${dailyNote(game)} ${rival && raceNote(game, rival)}
        <coach-note @done=${() => this.board.focus()}></coach-note>
      </div>
      <play-toolbar class=${paused ? 'concealed' : ''}></play-toolbar>`;
  }

  override firstUpdated(): void {
    new PointerPlay(this.board, this.session, this.settings);
    this.session.listen((event) => {
      if (event.kind === 'refused') this.board.refuse('tile' in event ? event.tile : GAP);
      if (event.kind === 'won') void this.updateComplete.then(() => this.board.celebrate());
      if (event.kind === 'started') this.#boardWantsFocus = true;
    });
  }

  override updated(): void {
    if (this.session.paused.get()) {
      this.#boardWantsFocus = true;
    } else if (this.#boardWantsFocus) {
      this.#boardWantsFocus = false;
      // After the shell has drawn too, which may be uncovering this screen.
      queueMicrotask(() => this.board.focus());
    }
  }
}

function badges(game: Game): TemplateResult {
  const { play, commands } = text();
  return html`<p class="badges">
    ${game.day ? html`<span class="badge">${commands.daily}</span>` : nothing}
    ${isRanked(game) ? nothing : html`<span class="badge" title=${play.practiceMeans}>${play.practice}</span>`}
  </p>`;
}
