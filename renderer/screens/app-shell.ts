import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowLeft } from 'lucide-static';
import '../features/tictactoe/match-view.ts';
import { Navigation } from '../state/navigation.ts';
import { Preferences } from '../state/preferences.ts';
import { icon } from '../ui/icon.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './app-shell.css';
import type { contentOf, PageContent } from './pages.ts';
import './play-screen.ts';

/** The first frame takes about this long to reach the screen, and loading meanwhile would hold it up. */
const FIRST_PAINT_MS = 150;

/** Covered screens stay in the document, hidden, so that Back finds them as they were. */
@customElement('app-shell')
export class AppShell extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Preferences) settings!: Preferences;
  /** The pages are most of the code, and the first screen needs none of them. */
  @state() private contentOf: typeof contentOf | undefined;
  readonly #lastFocus = new WeakMap<Element, HTMLElement>();
  #screen: Element | null = null;

  override render(): TemplateResult {
    const { theme, animation } = this.settings.get();
    Object.assign(document.documentElement.dataset, { theme, animation });
    const { contentOf: draw } = this;
    if (!draw && this.navigation.top.get()) void this.#loadPages();
    const pages = draw ? this.navigation.pages.get() : [];
    const isPuzzle = this.navigation.game.get() === 'puzzle';
    const covered = pages.length > 0;
    return html`<notice-list></notice-list>
      <main @focusin=${this.#rememberFocus}>
        <play-screen class="screen" ?hidden=${covered || !isPuzzle}></play-screen>
        ${isPuzzle ? nothing : html`<div class="screen" ?hidden=${covered}><match-view tabindex="-1"></match-view></div>`}
        ${repeat(
          pages,
          ({ page }) => page,
          (page) => this.#page(draw!(page), page === pages.at(-1)),
        )}
      </main>`;
  }

  #page({ title, body, wide, bare, beside }: PageContent, onTop: boolean): TemplateResult {
    if (bare) return html`<section class="screen" ?hidden=${!onTop}>${body}</section>`;
    const { back } = text().shell;
    return html`<section class="screen page ${wide ? 'wide' : ''}" ?hidden=${!onTop}>
      <header>
        <button
          class="quiet icon-only"
          aria-label=${back}
          title=${back}
          @click=${() => this.navigation.back()}
        >
          ${icon(ArrowLeft)}
        </button>
        <h1 tabindex="-1" data-first-focus>${title}</h1>
        ${beside ? html`<button class="quiet beside" @click=${() => this.navigation.open(beside.page)}>${icon(beside.picture)}${beside.title}</button>` : nothing}
      </header>
      <div class="page-body">${body}</div>
    </section>`;
  }

  readonly #rememberFocus = ({ target }: FocusEvent): void => {
    if (this.#screen && target instanceof HTMLElement) this.#lastFocus.set(this.#screen, target);
  };

  async #loadPages(): Promise<void> {
    this.contentOf = (await import('./pages.ts')).contentOf;
  }

  override firstUpdated(): void {
    setTimeout(() => void this.#loadPages(), FIRST_PAINT_MS);
  }

  override updated(): void {
    const screen = this.querySelector('.screen:not([hidden])');
    if (!screen || screen === this.#screen) return;
    this.#screen = screen;
    // The views inside have yet to draw.
    setTimeout(() => this.#focusScreen(screen));
  }

  /** Where the player left off, else the element that the screen marks with `data-first-focus`. */
  #focusScreen(screen: Element): void {
    if (screen.contains(document.activeElement)) return;
    [this.#lastFocus.get(screen), ...screen.querySelectorAll<HTMLElement>('[data-first-focus]')]
      .find((element) => element?.checkVisibility({ visibilityProperty: true }))
      ?.focus({ preventScroll: true });
  }
}
