import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CirclePlay, Volume2, VolumeX } from 'lucide-static';
import type { CommandId } from '../../shared/commands.ts';
import { formatSize } from '../../shared/i18n/format.ts';
import { isBuiltIn } from '../../shared/pictures.ts';
import { bridge } from '../state/bridge.ts';
import { Commands } from '../state/commands.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation } from '../state/navigation.ts';
import { Players } from '../state/players.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import { moveFocus } from '../ui/arrow-focus.ts';
import { nameOf, playerChip } from '../between-features/avatar.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { directionOfKey } from '../ui/keys.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './game-clock.ts';
import {
  albumCard,
  dailyCard,
  type HomeCard,
  learnCard,
  newPuzzleCard,
  scoresCard,
  speedCard,
} from './home-cards.ts';
import './home.css';

const LINKS: readonly CommandId[] = ['settings', 'howToPlay', 'about', 'exit'];

/** Takes the game's place while that is paused, and leads to everything else. */
@customElement('home-screen')
export class HomeScreen extends View {
  @uses(Session) session!: Session;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;
  @uses(Players) players!: Players;
  @uses(Preferences) settings!: Preferences;
  @uses(Dealer) dealer!: Dealer;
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
      dailyCard(dailyWins, () => this.navigation.open({ page: 'calendar' })),
      learnCard(this.players.progress.get(), run('learn')),
      albumCard(Object.keys(albumStars).filter(isBuiltIn).length, run('album')),
      speedCard(() => void this.dealer.deal({ speed: true })),
      scoresCard(run('bestScores')),
    ];
    return html`<header>
        <h2 id="home-title">${this.session.isUnderWay.get() ? home.paused : home.title}</h2>
        ${this.#soundButton()} ${playerChip(player, text().players.chip(nameOf(player)), run('players'))}
      </header>
      <nav aria-labelledby="home-title" @pointermove=${this.#follow}>
        ${this.#play()}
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

  #play(): TemplateResult {
    const { home, play } = text();
    const { session } = this;
    const { board, moves } = session.game.get();
    return html`<button
      class="primary home-play"
      data-first-focus
      aria-label=${home.play}
      aria-describedby="home-game"
      @click=${() => (session.isOver.get() ? this.dealer.next() : this.commands.run('pause'))}
    >
      <span>
        <b>${home.play}</b>
        <span id="home-game">
          ${formatSize(board)} · ${play.moves} <span data-testid="moves">${moves}</span> ·
          <game-clock data-testid="time"></game-clock>
          ${session.rules.get().standing === 'practice' ? `· ${play.practice}` : nothing}
        </span>
      </span>
      ${icon(CirclePlay)}
    </button>`;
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

function drawCard({ title, caption, picture, open }: HomeCard): TemplateResult {
  return html`<button class="card home-card" aria-label=${title} aria-description=${caption} @click=${open}>
    <span class="card-picture" aria-hidden="true">${picture}</span>
    <b>${title}</b>
    <span class="muted">${caption}</span>
  </button>`;
}
