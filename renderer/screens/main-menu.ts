import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { CommandId } from '../../shared/commands.ts';
import { Commands } from '../state/commands.ts';
import { Navigation } from '../state/navigation.ts';
import { Session } from '../state/session.ts';
import { directionOfKey } from '../ui/keys.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';

/** Takes the board's place while the game is paused. */
@customElement('main-menu')
export class MainMenu extends View {
  @uses(Session) session!: Session;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;

  override connectedCallback(): void {
    super.connectedCallback();
    // On the window, so that the arrows work wherever a click has left the focus.
    addEventListener('keydown', this.#step, true);
    this.onRemoved(() => removeEventListener('keydown', this.#step, true));
  }

  override render(): TemplateResult {
    const { pause, commands, play } = text();
    const items: [string, CommandId][] = [
      [pause.play, this.session.game.get().won ? 'newGame' : 'pause'],
      [pause.results, 'bestScores'],
      [commands.controls, 'controls'],
      [commands.about, 'about'],
      [commands.exit, 'exit'],
    ];

    const follow = ({ currentTarget }: Event): void => (currentTarget as HTMLElement).focus();
    return html`<nav aria-labelledby="main-menu-title">
      <h2 id="main-menu-title">${this.session.isUnderWay.get() ? pause.title : play.menu}</h2>
      ${items.map(([label, command]) => html`<button data-first-focus @click=${() => this.commands.run(command)} @pointermove=${follow}>${label}</button>`)}
    </nav>`;
  }

  override firstUpdated(): void {
    this.querySelector('button')?.focus();
  }

  readonly #step = (event: KeyboardEvent): void => {
    const direction = directionOfKey(event, false);
    if (this.navigation.coversPuzzle.get() || (direction !== 'U' && direction !== 'D')) return;
    event.preventDefault();
    const buttons = Array.from(this.querySelectorAll('button'));
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(direction === 'D' ? (at + 1) % buttons.length : Math.max(at, 0) - 1)?.focus();
  };
}
