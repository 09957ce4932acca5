import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChevronDown } from 'lucide-static';
import type { CommandId } from '../../shared/commands.ts';
import { isSolved } from '../../shared/puzzle/board.ts';
import { type Game, isSolvedByCoach } from '../../shared/puzzle/game.ts';
import { gridsStage } from '../../shared/speed/grids.ts';
import { describeKind, describeStanding } from '../between-features/kind-words.ts';
import { raceResults } from '../between-features/race-results.ts';
import { goalButton, numbersSwitch } from '../features/album/goal-picture.ts';
import { nudgeInFirstPicture } from '../features/album/nudge.ts';
import '../features/challenge/ghost-board.ts';
import { raceNote } from '../features/challenge/race-note.ts';
import { Race } from '../features/challenge/race.ts';
import '../features/coach/coach-note.ts';
import { Coach } from '../features/coach/coach.ts';
import { dailyNote, playDaily } from '../features/daily/daily.ts';
import '../features/next-step/next-step.ts';
import { Offers } from '../features/next-step/offers.ts';
import '../features/result/result-card.ts';
import { chooseEvent } from '../features/speed/event-dialog.ts';
import '../features/speed/speed-panel.ts';
import { bridge } from '../state/bridge.ts';
import { Commands } from '../state/commands.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation } from '../state/navigation.ts';
import { Pictures } from '../state/pictures/pictures.ts';
import { Players } from '../state/players.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import { Wins } from '../state/wins.ts';
import { Announcer } from '../ui/announcer.ts';
import { nameOf, playerChip } from '../between-features/avatar.ts';
import type { BoardLook } from '../ui/board/board-look.ts';
import type { TileBoard } from '../ui/board/tile-board.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { effect } from '../ui/effect.ts';
import { icon } from '../ui/icon.ts';
import { formats, text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './game-clock.ts';
import './home-screen.ts';
import { liveBoard } from './live-board.ts';
import './play-toolbar.ts';
import './play.css';
import { PointerPlay } from './pointer-play.ts';

@customElement('play-screen')
export class PlayScreen extends View {
  @uses(Session) session!: Session;
  @uses(Preferences) settings!: Preferences;
  @uses(Pictures) pictures!: Pictures;
  @uses(Coach) coach!: Coach;
  @uses(Offers) offers!: Offers;
  @uses(Race) race!: Race;
  @uses(Navigation) navigation!: Navigation;
  @uses(Announcer) announcer!: Announcer;
  @uses(Dealer) dealer!: Dealer;
  @uses(Players) players!: Players;
  @uses(Commands) commands!: Commands;
  @uses(Wins) wins!: Wins;
  @uses(Dialogs) dialogs!: Dialogs;
  @query('.play-area > tile-board') board!: TileBoard;
  /** Set by a new game and by a pause: else Enter or Space would press the last button once more. */
  #boardWantsFocus = false;

  override render(): TemplateResult {
    const { session } = this;
    const game = session.game.get();
    const paused = session.paused.get();
    const concealed = session.isConcealed.get();
    const isBlind = session.isBlind.get();
    const look = isBlind ? { tileSet: this.settings.get().tileSet, isBlind } : this.pictures.look.get();
    const stage = this.settings.get().colours === 'grids' ? gridsStage(game) : undefined;
    // A drill's board and counters take over the handles.
    const isReplaced = this.navigation.pages.get().some(({ page }) => page === 'drill');
    const shown = {
      board: game.board,
      marks: isBlind ? { blank: game.board.tiles } : this.coach.marks.get(),
      look: stage ? { ...look, stage } : look,
      standing: describeStanding(session),
      concealed,
      won: game.won && !isBlind && isSolved(game.board),
      decorative: isReplaced,
    };
    return html`<h1 class="unseen">${text().commands.puzzle}</h1>
      ${paused && !isReplaced ? html`<home-screen></home-screen>` : nothing}
      <div class="table ${session.place.get() === 'speed' ? 'speed-room' : ''}" ?hidden=${paused}>
        ${paused || isReplaced ? nothing : this.#counters(game)} ${liveBoard(shown, this.settings.get())}
        ${look.picture && this.pictures.showsGoal.get() ? html`<large-goal></large-goal>` : nothing}
        <div class="side ${concealed ? 'concealed' : ''}">${this.#side(game, look)}</div>
        <play-toolbar></play-toolbar>
      </div>`;
  }

  /** A child in the album has no use for figures. */
  #counters(game: Game): TemplateResult {
    const { play, commands } = text();
    const player = this.players.current.get();
    const { newGame, standing } = this.session.rules.get();
    const isInAlbum = newGame === 'samePicture';
    const isDaily = this.session.kind.get().name === 'daily';
    const command = newGame === 'attempt' ? 'speed' : isInAlbum ? 'album' : isDaily ? 'daily' : 'newPuzzle';
    return html`<div class="counters">
      <p class="counter" ?hidden=${isInAlbum}>
        <span>${play.moves}</span> <b data-testid="moves">${formats().number(game.moves)}</b>
      </p>
      <div class="between">
        <div class="chips">
          ${this.players.all.get().length > 1 ? playerChip(player, text().players.chip(nameOf(player)), () => this.commands.run('players')) : nothing}
          <button
            class="chip"
            aria-haspopup=${isInAlbum || isDaily ? nothing : 'dialog'}
            title=${commands[command]}
            @click=${() => this.#pressChip(command)}
          >
            ${describeKind(this.session)}${icon(ChevronDown)}
          </button>
        </div>
        ${standing === 'practice' && !isInAlbum ? html`<span class="badge" title=${play.practiceMeans}>${play.practice}</span>` : nothing}
      </div>
      <p class="counter" ?hidden=${isInAlbum}>
        <span>${play.time}</span> <b><game-clock data-testid="time" role="timer"></game-clock></b>
      </p>
    </div>`;
  }

  async #pressChip(command: CommandId): Promise<void> {
    if (command === 'daily') return this.navigation.open({ page: 'calendar' });
    if (command !== 'speed') return this.commands.run(command);
    // Left on the chip, the focus would open the dialog again at the next Enter.
    if (await chooseEvent(this.session, this.settings, this.dialogs, this.dealer)) this.board.focus();
  }

  #side(game: Game, look: BoardLook): TemplateResult {
    const { atWin } = this.session.rules.get();
    const rival = this.race.rival.get();
    if (atWin === 'row') return html`<speed-panel></speed-panel>`;
    if (game.won)
      return html`<div class="notes" data-testid="next-step">
        ${rival ? this.wins.onScreen.get() && raceResults(game, rival) : html`<result-card></result-card><coach-note></coach-note>`}
      </div>`;
    const isAlbum = atWin === 'confetti';
    const goal = look.picture && goalButton(this.pictures, look.picture, game.board);
    const notes = html`${rival?.ghost ? keyed(game.id, html`<ghost-board class="side-picture" .ghost=${rival.ghost}></ghost-board>`) : nothing}
      <div class="notes" data-testid="next-step">
        ${this.#aboutTheGame(game)}
        ${isAlbum ? nothing : html`<coach-note @done=${() => this.board.focus()}></coach-note>`}
      </div>`;
    return html`${goal}${goal && this.pictures.showsGoal.get() ? numbersSwitch(this.pictures, this.settings) : notes}`;
  }

  /** There is room for one note, and the coach's comes first. */
  #aboutTheGame(game: Game): unknown {
    const kind = this.session.kind.get();
    const rival = this.race.rival.get();
    if (this.coach.isSpeaking.get()) return nothing;
    if (rival) return raceNote(game, rival);
    if (!this.offers.current.get()) return kind.name === 'daily' ? dailyNote(kind, game) : nothing;
    return html`<next-step
      .showTrick=${() => this.coach.guideStep()}
      .playDaily=${() => playDaily(bridge, this.dealer, game.board.tiles.length <= 9 ? 3 : 4)}
      @done=${() => this.board.focus()}
    ></next-step>`;
  }

  override firstUpdated(): void {
    new PointerPlay(this.board, this.session, this.settings);
    nudgeInFirstPicture(bridge, this.session, this.board);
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
