import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowLeft } from 'lucide-static';
import './play-screen.ts';
import { text } from '../ui/text.ts';
import { icon } from '../ui/icon.ts';
import { AppView } from '../ui/view.ts';
import '../ui/notice-list.ts';
import './app-shell.css';
import type { Page } from '../state/navigation.ts';

/** Covered screens stay in the document, hidden, so that Back finds them as they were. */
@customElement('app-shell')
export class AppShell extends AppView {
  readonly #lastFocus = new WeakMap<Element, HTMLElement>();
  #screen: Element | null = null;
  #topPage: Page | undefined;

  /** Removing a page that holds the focus would style the uncovered board an extra time, before it has changed. */
  override willUpdate(): void {
    const isLeaving = this.#topPage && !this.app.shell.pages.get().includes(this.#topPage);
    if (isLeaving) this.#screen?.querySelector<HTMLElement>(':focus')?.blur();
    this.#topPage = this.app.shell.pages.get().at(-1);
  }

  override render(): TemplateResult {
    const { shell } = this.app;
    const pages = shell.pages.get();
    const secondGame = shell.secondGame.get();
    const covered = pages.length > 0;
    return html`<notice-list .app=${this.app}></notice-list>
      <main @focusin=${this.#rememberFocus}>
        <play-screen
          class="screen"
          .app=${this.app}
          ?hidden=${covered || secondGame !== undefined}
        ></play-screen>
        ${secondGame ? html`<div class="screen" ?hidden=${covered}>${secondGame.draw()}</div>` : nothing}
        ${repeat(
          pages,
          (page) => page,
          (page) => this.#page(page, page === pages.at(-1)),
        )}
      </main>`;
  }

  #page(page: Page, onTop: boolean): TemplateResult {
    return html`<section class="screen page ${page.wide ? 'wide' : ''}" ?hidden=${!onTop}>
      <header>
        <button
          class="quiet icon-only"
          aria-label=${text().shell.back}
          title=${text().shell.back}
          @click=${() => this.app.shell.back()}
        >
          ${icon(ArrowLeft)}
        </button>
        <h1 tabindex="-1" data-first-focus>${page.title()}</h1>
      </header>
      <div class="page-body">${page.draw()}</div>
    </section>`;
  }

  readonly #rememberFocus = ({ target }: FocusEvent): void => {
    if (this.#screen && target instanceof HTMLElement) this.#lastFocus.set(this.#screen, target);
  };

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
