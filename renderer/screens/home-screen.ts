import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { directionOfKey } from '../ui/keys.ts';
import { text } from '../ui/text.ts';
import { AppView } from '../ui/view.ts';

/** Takes the board's place while the game is paused. */
@customElement('main-menu')
export class MainMenu extends AppView {
  override connectedCallback(): void {
    super.connectedCallback();
    // On the window, so that the arrows work wherever a click has left the focus.
    addEventListener('keydown', this.#step, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#step, true);
  }

  override render(): TemplateResult {
    const { app } = this;
    const { pause, commands, play } = text();
    const items: [string, () => void][] = [
      [pause.play, () => app.run(app.session.game.get().won ? 'newGame' : 'pause')],
      [pause.results, () => app.run('bestScores')],
      [commands.controls, () => app.run('controls')],
      [commands.about, () => app.run('about')],
      [commands.exit, () => app.run('exit')],
    ];
    const follow = ({ currentTarget }: Event): void => (currentTarget as HTMLElement).focus();
    return html`<nav aria-labelledby="main-menu-title">
      <h2 id="main-menu-title">${app.session.isUnderWay.get() ? pause.title : play.menu}</h2>
      ${items.map(([label, choose]) => html`<button data-first-focus @click=${choose} @pointermove=${follow}>${label}</button>`)}
    </nav>`;
  }

  override firstUpdated(): void {
    this.querySelector('button')?.focus();
  }

  readonly #step = (event: KeyboardEvent): void => {
    const direction = directionOfKey(event, false);
    if (this.app.shell.coversPuzzle.get() || (direction !== 'U' && direction !== 'D')) return;
    event.preventDefault();
    const buttons = Array.from(this.querySelectorAll('button'));
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(direction === 'D' ? (at + 1) % buttons.length : Math.max(at, 0) - 1)?.focus();
  };
}
