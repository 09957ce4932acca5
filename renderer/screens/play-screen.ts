import { computed } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, ChevronDown } from 'lucide-static';
import { sizeKey, sizeOfKey, solvedBoard } from '../../shared/puzzle/board.ts';
import { type Game, isSolvedByCoach } from '../../shared/puzzle/game.ts';
import { describeKind, describeStanding } from '../between-features/kind-words.ts';
import '../features/challenge/ghost-board.ts';
import { raceNote } from '../features/challenge/race-note.ts';
import { Race } from '../features/challenge/race.ts';
import '../features/coach/coach-note.ts';
import { Coach } from '../features/coach/coach.ts';
import { dailyNote } from '../features/daily/daily.ts';
import '../features/result/result-card.ts';
import { chooseEvent } from '../features/speed/event-dialog.ts';
import '../features/speed/speed-panel.ts';
import { Commands } from '../state/commands.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation } from '../state/navigation.ts';
import { Pictures } from '../state/pictures/pictures.ts';
import { Players } from '../state/players.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import { Announcer } from '../ui/announcer.ts';
import { nameOf, playerChip } from '../between-features/avatar.ts';
import type { BoardLook } from '../ui/board/board-look.ts';
import '../ui/board/tile-board.ts';
import type { TileBoard } from '../ui/board/tile-board.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { effect } from '../ui/effect.ts';
import { icon } from '../ui/icon.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './game-clock.ts';
import './home-screen.ts';
import './play-toolbar.ts';
import './play.css';
import { PointerPlay } from './pointer-play.ts';
import { goalPicture, welcome } from './side-pictures.ts';

@customElement('play-screen')
export class PlayScreen extends View {
  @uses(Session) session!: Session;
  @uses(Preferences) settings!: Preferences;
  @uses(Pictures) pictures!: Pictures;
  @uses(Coach) coach!: Coach;
  @uses(Race) race!: Race;
  @uses(Navigation) navigation!: Navigation;
  @uses(Announcer) announcer!: Announcer;
  @uses(Dealer) dealer!: Dealer;
  @uses(Players) players!: Players;
  @uses(Commands) commands!: Commands;
  @uses(Dialogs) dialogs!: Dialogs;
  @query('.play-area > tile-board') board!: TileBoard;
  /** Set by a new game and by a pause: else Enter or Space would press the last button once more. */
  #boardWantsFocus = false;
  readonly #size = computed(() => sizeKey(this.session.game.get().board));
  readonly #goal = computed(() => solvedBoard(sizeOfKey(this.#size.get())));

  override render(): TemplateResult {
    const { session } = this;
    const { speech, commands } = text();
    const game = session.game.get();
    const paused = session.paused.get();
    const concealed = session.isConcealed.get();
    const isBlind = session.isBlind.get();
    const look = isBlind ? { tileSet: this.settings.get().tileSet } : this.pictures.look.get();
    // A drill's board and counters take over the handles.
    const isReplaced = this.navigation.top.get()?.page === 'drill';
    const instructions = [
      this.settings.get().invertArrows ? speech.invertedArrows : speech.arrows,
      speech.instructions,
      describeStanding(session),
    ];
    return html`<h1 class="unseen">${commands.puzzle}</h1>
      ${paused && !isReplaced ? html`<home-screen></home-screen>` : nothing}
      <div class="table" ?hidden=${paused}>
        ${paused || isReplaced ? nothing : this.#counters(game)}
        <div class="play-area">
          <tile-board
            role="application"
            tabindex="0"
            data-first-focus
            aria-label=${speech.board(game.board.width, game.board.height)}
            aria-description=${instructions.join(' ')}
            .board=${game.board}
            .marks=${isBlind ? { blank: game.board.tiles } : this.coach.marks.get()}
            .look=${look}
            .concealed=${concealed}
            .won=${game.won && !isBlind}
            .decorative=${isReplaced}
          ></tile-board>
        </div>
        <div class="side ${concealed ? 'concealed' : ''}">${this.#side(game, look)}</div>
        <play-toolbar></play-toolbar>
      </div>`;
  }

  #counters(game: Game): TemplateResult {
    const { play, commands } = text();
    const player = this.players.current.get();
    const { newGame, standing } = this.session.rules.get();
    const isSpeed = newGame === 'attempt';
    return html`<div class="counters">
      <p class="counter"><span>${play.moves}</span> <b data-testid="moves">${game.moves}</b></p>
      <div class="between">
        <div class="chips">
          ${this.players.all.get().length > 1 ? playerChip(player, text().players.chip(nameOf(player)), () => this.commands.run('players')) : nothing}
          <button
            class="chip"
            aria-haspopup="dialog"
            title=${isSpeed ? commands.speed : commands.newPuzzle}
            @click=${() => (isSpeed ? chooseEvent(this.settings, this.dialogs, this.dealer) : this.commands.run('newPuzzle'))}
          >
            ${describeKind(this.session)}${icon(ChevronDown)}
          </button>
        </div>
        ${standing === 'practice' ? html`<span class="badge" title=${play.practiceMeans}>${play.practice}</span>` : nothing}
      </div>
      <p class="counter">
        <span>${play.time}</span> <b><game-clock data-testid="time" role="timer"></game-clock></b>
      </p>
    </div>`;
  }

  #side(game: Game, look: BoardLook): TemplateResult {
    const rival = this.race.rival.get();
    const wayBack = this.dealer.wayBack.get();
    const kind = this.session.kind.get();
    if (this.session.rules.get().atWin === 'row') return html`<speed-panel></speed-panel>`;
    const isWelcome =
      !this.players.hasWon.get() &&
      !game.won &&
      !game.helped &&
      kind.name !== 'daily' &&
      !rival &&
      !this.coach.advice.get();
    return html`${look.picture && !game.won ? goalPicture(look.picture, this.pictures.labelOf(this.pictures.name.get()), game.board) : nothing}
      ${rival?.ghost && !game.won ? keyed(game.id, html`<ghost-board class="side-picture" .ghost=${rival.ghost}></ghost-board>`) : nothing}
      <div class="notes">
        ${wayBack && html`<button class="way-back" @click=${() => this.navigation.open(...wayBack)}>${icon(ArrowLeft)}${wayBack.some(({ page }) => page === 'review') ? text().pastGame.backToReview : text().shell.back}</button>`}
        <result-card></result-card>
        ${dailyNote(kind, game)} ${rival && raceNote(game, rival)}
        <coach-note @done=${() => this.board.focus()}></coach-note>
        ${isWelcome ? welcome(look.picture ? undefined : this.#goal.get(), look, () => this.commands.run('learn')) : nothing}
      </div>`;
  }

  override firstUpdated(): void {
    new PointerPlay(this.board, this.session, this.settings);
    // The last thing said may be the whole board, which a pause must hide.
    effect(() => {
      if (this.session.isConcealed.get()) this.announcer.silence();
    });
    this.session.listen((event) => {
      if (
        event.kind === 'won' &&
        this.session.rules.get().atWin !== 'row' &&
        !isSolvedByCoach(this.session.game.get())
      )
        void this.updateComplete.then(() => this.board.celebrate());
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
