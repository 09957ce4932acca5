import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CirclePlay, Play, Volume2, VolumeX } from 'lucide-static';
import type { CommandId } from '../../shared/commands.ts';
import { formatSize } from '../../shared/i18n/format.ts';
import { placeOfSaved, type SavedGame, summaryOf } from '../../shared/saved-game.ts';
import { isBuiltIn } from '../../shared/pictures.ts';
import type { DailyWin } from '../../shared/records/days.ts';
import { bridge } from '../state/bridge.ts';
import { Commands } from '../state/commands.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation } from '../state/navigation.ts';
import { Players } from '../state/players.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import { today } from '../state/today.ts';
import { UnfinishedGames } from '../state/unfinished.ts';
import { describeUnfinished, nameOfGame } from '../ui/game-words.ts';
import { moveFocus } from '../ui/arrow-focus.ts';
import { unfinishedMark } from '../between-features/unfinished-mark.ts';
import { nameOf, playerChip } from '../between-features/avatar.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { directionOfKey } from '../ui/keys.ts';
import { formats, text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './game-clock.ts';
import {
  albumCard,
  dailyCard,
  type HomeCard,
  learnCard,
  newPuzzleCard,
  progressCard,
  speedCard,
  withGame,
} from './home-cards.ts';
import './home.css';

const LINKS: readonly CommandId[] = ['bestScores', 'settings', 'howToPlay', 'about', 'exit'];

/** Takes the game's place while that is paused, and leads to everything else. */
@customElement('home-screen')
export class HomeScreen extends View {
  @uses(Session) session!: Session;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;
  @uses(Players) players!: Players;
  @uses(Preferences) settings!: Preferences;
  @uses(Dealer) dealer!: Dealer;
  @uses(UnfinishedGames) unfinished!: UnfinishedGames;
  readonly #progress = new Task(this, {
    args: () => [this.navigation.coversGame.get(), this.players.id.get()],
    task: () => Promise.all([bridge.dailyWins(), bridge.albumStars()]),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    // On the window, so that the arrows work wherever a click has left the focus.
    addEventListener('keydown', this.#step, true);
    this.onRemoved(() => removeEventListener('keydown', this.#step, true));
  }

  override render(): TemplateResult {
    const { home, commands } = text();
    const run = (command: CommandId) => () => this.commands.run(command);
    const [dailyWins, albumStars] = this.#progress.value ?? [[], {}];
    const player = this.players.current.get();
    const cards = [
      newPuzzleCard(run('newPuzzle')),
      this.#dailyCard(dailyWins),
      learnCard(this.players.progress.get(), run('learn')),
      withGame(
        albumCard(Object.keys(albumStars).filter(isBuiltIn).length, run('album')),
        this.unfinished.in('album'),
      ),
      withGame(
        speedCard(() => void this.dealer.goTo('speed')),
        this.unfinished.in('speed'),
      ),
      progressCard(run('progress')),
    ];
    return html`<header>
        <h2 id="home-title">${this.session.isUnderWay.get() ? home.paused : home.title}</h2>
        ${this.#soundButton()} ${playerChip(player, text().players.chip(nameOf(player)), run('players'))}
      </header>
      <nav aria-labelledby="home-title" @pointermove=${this.#follow}>
        ${this.#play()} ${this.#gamesWithoutCard()}
        <div class="home-cards">${cards.map(drawCard)}</div>
        <div class="home-links">
          ${LINKS.map((command) => html`<button class="quiet" @click=${run(command)}>${commands[command].replace('…', '')}</button>`)}
        </div>
      </nav>`;
  }

  #soundButton(): TemplateResult {
    const { mute, unmute } = text().settings;
    const isOn = this.settings.get().sound;
    return iconButton(isOn ? mute : unmute, isOn ? Volume2 : VolumeX, () => this.commands.run('sound'));
  }

  /** The card continues today's puzzle. Otherwise it opens the calendar, where older ones wait. */
  #dailyCard(wins: readonly DailyWin[]): HomeCard {
    const games = this.unfinished.all().filter(({ kind }) => kind.name === 'daily');
    const todays = games.find(({ record }) => record.day === today());
    if (todays)
      return withGame(
        dailyCard(wins, () => this.dealer.continueIn(placeOfSaved(todays))),
        todays,
      );
    const card = dailyCard(wins, () => this.navigation.open({ page: 'calendar' }));
    return games.length > 0
      ? { ...card, caption: text().unfinished.days(games.length), hasGame: true }
      : card;
  }

  /** Behind a result, Play leads to the game that waits. */
  #gameBehindPlay(): SavedGame | undefined {
    return this.session.isOver.get() ? this.unfinished.waiting.get().at(0) : undefined;
  }

  /** Names the game that Play continues. Only the game on screen has live counters. */
  #gameToPlay(): unknown {
    const { play, commands } = text();
    const waiting = this.#gameBehindPlay();
    if (waiting) return describeUnfinished(summaryOf(waiting));
    if (this.session.isOver.get()) return commands.newGame;
    const { board, moves } = this.session.game.get();
    const name = [nameOfGame(this.session.kind.get()), formatSize(board)].filter(Boolean).join(' · ');
    return html`${name} · ${play.moves} <span data-testid="moves">${formats().number(moves)}</span> ·
      <game-clock data-testid="time"></game-clock>
      ${this.session.rules.get().standing === 'practice' ? `· ${play.practice}` : nothing}`;
  }

  #play(): TemplateResult {
    const { home } = text();
    return html`<button
      class="primary home-play"
      data-first-focus
      aria-label=${home.play}
      aria-describedby="home-game"
      @click=${() => this.dealer.playOn()}
    >
      <span>
        <b>${home.play}</b>
        <span id="home-game">${this.#gameToPlay()}</span>
      </span>
      ${icon(CirclePlay)}
    </button>`;
  }

  /** New Puzzle and Open Board always deal, so the games that wait in their places have buttons of their own. */
  #gamesWithoutCard(): unknown {
    const games = this.unfinished.waiting
      .get()
      .filter((game) => ['ordinary', 'open'].includes(placeOfSaved(game)) && game !== this.#gameBehindPlay());
    const button = (game: SavedGame): TemplateResult =>
      html`<button @click=${() => this.dealer.continueIn(placeOfSaved(game))}>
        ${icon(Play)}${text().unfinished.continueGame(describeUnfinished(summaryOf(game)))}
      </button>`;
    return games.length > 0 ? html`<div class="home-waiting">${games.map(button)}</div>` : nothing;
  }

  override firstUpdated(): void {
    this.querySelector<HTMLElement>('.home-play')?.focus();
  }

  readonly #follow = ({ target }: Event): void =>
    (target as Element).closest('button')?.focus({ preventScroll: true });

  readonly #step = (event: KeyboardEvent): void => {
    const direction = directionOfKey(event, false);
    if (!direction || this.navigation.coversPuzzle.get()) return;
    event.preventDefault();
    moveFocus(
      [
        ...this.querySelectorAll<HTMLElement>('nav button'),
        ...this.querySelectorAll<HTMLElement>('header button'),
      ],
      direction,
    );
  };
}

function drawCard({ title, caption, picture, hasGame, open }: HomeCard): TemplateResult {
  const description = hasGame ? `${text().unfinished.badge}: ${caption}` : caption;
  return html`<button
    class="card home-card"
    aria-label=${title}
    aria-description=${description}
    @click=${open}
  >
    <span class="card-picture" aria-hidden="true">${picture}</span>
    ${hasGame ? unfinishedMark() : nothing}
    <b>${title}</b>
    <span class="muted">${caption}</span>
  </button>`;
}
