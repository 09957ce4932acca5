import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowLeft } from 'lucide-static';
import '../features/help/controls.ts';
import { howToPlayPage } from '../features/help/how-to-play.ts';
import '../features/review/comparison-page.ts';
import '../features/review/replay-page.ts';
import '../features/review/review-page.ts';
import '../features/review/solution-page.ts';
import { screenOf } from '../features/scores/results-page.ts';
import '../features/settings/settings-page.ts';
import '../features/tictactoe/match-view.ts';
import { Commands } from '../state/commands.ts';
import { Navigation, type Page } from '../state/navigation.ts';
import { Preferences } from '../state/preferences.ts';
import { icon } from '../ui/icon.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './app-shell.css';
import './play-screen.ts';

interface PageContent {
  readonly title: string;
  readonly body: unknown;
  /** Lets the content use the window's whole width, not a column of text. */
  readonly wide?: boolean;
}

/** Covered screens stay in the document, hidden, so that Back finds them as they were. */
@customElement('app-shell')
export class AppShell extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Preferences) settings!: Preferences;
  @uses(Commands) commands!: Commands;
  readonly #lastFocus = new WeakMap<Element, HTMLElement>();
  #screen: Element | null = null;

  override render(): TemplateResult {
    const { theme, animation } = this.settings.get();
    Object.assign(document.documentElement.dataset, { theme, animation });
    const pages = this.navigation.pages.get();
    const isPuzzle = this.navigation.game.get() === 'puzzle';
    const covered = pages.length > 0;
    return html`<notice-list></notice-list>
      <main @focusin=${this.#rememberFocus}>
        <play-screen class="screen" ?hidden=${covered || !isPuzzle}></play-screen>
        ${isPuzzle ? nothing : html`<div class="screen" ?hidden=${covered}><match-view tabindex="-1"></match-view></div>`}
        ${repeat(pages, screenOf, (page) => this.#page(this.#content(page), page === pages.at(-1)))}
      </main>`;
  }

  #content(page: Page): PageContent {
    const { commands, play, settings } = text();
    const inTicTacToe = this.navigation.game.get() === 'ticTacToe';
    switch (page.page) {
      case 'scores':
      case 'statistics':
        return {
          title: text().records.title,
          wide: true,
          body: html`<results-page .page=${page}></results-page>`,
        };
      case 'replay':
        return {
          title: play.replay,
          wide: true,
          body: html`<replay-page .record=${page.game}></replay-page>`,
        };
      case 'solution':
        return {
          title: text().pastGame.solution,
          wide: true,
          body: html`<solution-page .board=${page.board}></solution-page>`,
        };
      case 'review':
        return {
          title: play.review,
          wide: true,
          body: html`<review-page .record=${page.game}></review-page>`,
        };
      case 'comparison':
        return {
          title: page.comparisons[page.shown].title,
          wide: true,
          body: html`<comparison-page .page=${page}></comparison-page>`,
        };
      case 'settings':
        return { title: settings.title, body: html`<settings-page></settings-page>` };
      case 'howToPlay':
        return {
          title: commands.howToPlay,
          body: howToPlayPage(inTicTacToe, () => this.commands.run('learn')),
        };
      case 'controls':
        return {
          title: commands.controls,
          body: html`<controls-page></controls-page>`,
        };
    }
  }

  #page({ title, body, wide }: PageContent, onTop: boolean): TemplateResult {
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
      </header>
      <div class="page-body">${body}</div>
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
