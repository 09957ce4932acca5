import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ChartLine, Share2 } from 'lucide-static';
import type { Study } from '../../../shared/coach/review/index.ts';
import { decodeChallenge } from '../../../shared/challenge/code.ts';
import { type GameRecord, replay } from '../../../shared/puzzle/game-record.ts';
import { type GridsStage, gridsStages } from '../../../shared/speed/grids.ts';
import { Navigation, type Page, type WatchedGame } from '../../state/navigation.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { Preferences } from '../../state/preferences.ts';
import type { BoardLook } from '../../ui/board/board-look.ts';
import { shareWin } from '../../between-features/share.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { Notices } from '../../ui/notices.ts';
import { raceResults } from '../../between-features/race-results.ts';
import { formats, text } from '../../ui/text.ts';
import { withTiles } from '../../ui/tiles-in-text.ts';
import { uses, View } from '../../ui/view.ts';
import './game-details.ts';
import type { TileMove } from './line-of-play.ts';
import { copyButtons, practiseButton, watchedBoard } from './page-parts.ts';
import { type PastGame, playbackOf, readPastGame } from './past-game.ts';
import './playback-controls.ts';
import type { Playback } from '../../state/playback.ts';
import './replay-page.css';

/** A view of its own, so that the ticking clock never redraws the board. */
@customElement('replay-counters')
export class ReplayCounters extends View {
  @property({ attribute: false }) playback!: Playback;
  @property({ type: Boolean }) withClock = false;

  override render(): TemplateResult {
    const { position, clockMs, length } = this.playback;
    const { playback, play } = text();
    return html`<p>
        <span>${playback.move}</span>
        <b data-testid="replay-moves">${formats().number(position.get())}</b>
        <small>${playback.outOf(formats().number(length))}</small>
      </p>
      <p ?hidden=${!this.withClock}>
        <span>${play.time}</span>
        <b data-testid="replay-time">${formats().time(clockMs.get())}</b>
      </p>`;
  }
}

function raceOf(record: GameRecord): TemplateResult | undefined {
  if (!record.challenge) return undefined;
  const game = replay(record);
  const sent = decodeChallenge(record.challenge);
  return game?.won && sent.ok ? raceResults(game, sent.value) : undefined;
}

/** Plays a game as it was played. */
@customElement('replay-page')
export class ReplayPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Pictures) pictures!: Pictures;
  @uses(Preferences) settings!: Preferences;
  @uses(Dialogs) dialogs!: Dialogs;
  @uses(Notices) notices!: Notices;
  @property({ attribute: false }) record!: WatchedGame;
  /** For following on a real puzzle: it waits, and marks the next move. */
  @property({ type: Boolean }) stepwise = false;
  /** With a study, the review's details stand beside the replay. */
  @property({ attribute: false }) study?: Study;
  /** The replay opens paused after this many moves. */
  @property({ attribute: false }) position?: number;
  #game!: PastGame;
  #playback!: Playback;
  #gridsStages: (GridsStage | undefined)[] | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#game = readPastGame(this.record);

    this.#playback = playbackOf(this.#game);
    if (this.stepwise || this.study || this.position !== undefined) this.#playback.seek(this.position ?? 0);
    else this.#playback.play();
  }

  override render(): TemplateResult {
    const { record, study } = this;
    return html`<div class=${study ? 'with-details' : 'without-details'}>
      <div class="replay">${this.#replay()}</div>
      ${study && html`<game-details .record=${record} .game=${this.#game} .study=${study} .playback=${this.#playback}></game-details>`}
    </div>`;
  }

  /** The page's data keeps the place, so that Back returns to it. */
  #leaveFor(next: Page): void {
    const page = this.navigation.top.get();
    if (page?.page === 'replay' || page?.page === 'details')
      this.navigation.push({ ...page, position: this.#playback.position.get() });
    this.navigation.push(next);
  }

  #replay(): TemplateResult {
    const game = this.#game;
    const playback = this.#playback;
    const board = game.line.boardAt(playback.position.get());
    const next = this.stepwise ? game.line.moveFrom(playback.position.get()) : undefined;
    const review = html`<button @click=${() => this.navigation.push({ page: 'review', game: this.record })}>
      ${icon(ChartLine)}${text().play.review}
    </button>`;
    const share = html`<button @click=${() => shareWin(this.record, this.dialogs, this.notices)}>
      ${icon(Share2)}${text().play.share}
    </button>`;
    return html`${this.stepwise ? this.#instruction(next) : html`<replay-counters ?withClock=${game.hasClock} .playback=${playback}></replay-counters>`}
      ${watchedBoard(board, this.#look(), next && { hint: next })}
      <playback-controls
        ?stepwise=${this.stepwise}
        .playback=${playback}
        .lines=${[game.line]}
      ></playback-controls>
      <div class="replay-actions">
        ${guard([formats()], () => raceOf(this.record))}
        <div class="watch-actions row centred">
          ${game.won && !this.stepwise ? [this.study ? nothing : review, this.record.pasted ? nothing : share] : nothing}
          ${practiseButton(board, (page) => this.#leaveFor(page))}
        </div>
        ${this.study ? nothing : copyButtons(this.notices, this.stepwise ? { ...game, won: false } : game, this.stepwise ? game.line.moves : undefined)}
      </div>`;
  }

  #look(): BoardLook {
    const look = this.pictures.look.get();
    if (this.settings.get().colours !== 'grids') return look;
    const { start, moves } = this.#game.line;
    this.#gridsStages ??= gridsStages(start, moves);
    return { ...look, stage: this.#gridsStages[this.#playback.position.get()] };
  }

  #instruction(next: TileMove | undefined): TemplateResult {
    const { coach, playback, pastGame } = text();
    const { position, length } = this.#playback;
    return html`<div class="next-move">
      <h2 aria-live="polite">
        ${next ? withTiles(coach.slide(next.tile, next.direction)) : pastGame.solved}
      </h2>
      <p class="muted">
        ${playback.moveOf(formats().number(position.get()), formats().number(length))} · ${pastGame.stepKeys}
      </p>
    </div>`;
  }
}
