import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartLine, Lightbulb, Trophy } from 'lucide-static';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import { Navigation, type Page } from '../../state/navigation.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './insights-page.ts';
import './scores-page.ts';
import './statistics-page.ts';
import './tabs.css';

type TabPage = Extract<Page, { size: SizeKey }>;

type Tab = TabPage['page'];

const TABS: readonly Tab[] = ['scores', 'statistics', 'insights'];
const PICTURES = { scores: Trophy, statistics: ChartLine, insights: Lightbulb };

function panel(page: TabPage): TemplateResult {
  if (page.page === 'scores') return html`<scores-page class="records" .page=${page}></scores-page>`;
  if (page.page === 'insights') return html`<insights-page class="records" .page=${page}></insights-page>`;
  return html`<statistics-page class="records" .page=${page}></statistics-page>`;
}

/** A row of tabs over the selected one's panel. The selection follows the arrow keys. */
@customElement('results-page')
export class ResultsPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @property({ attribute: false }) page!: TabPage;

  /** A tab comes back as it was left, but for the size. */
  readonly #left = new Map<Tab, TabPage>();

  override render(): TemplateResult {
    const { commands, insights } = text();
    const labels = { scores: commands.bestScores, statistics: commands.statistics, insights: insights.title };
    const shown = this.page.page;
    const button = (tab: Tab): TemplateResult =>
      html`<button
        id="results-tab-${tab}"
        class="quiet"
        role="tab"
        aria-selected=${tab === shown}
        aria-controls="results-panel"
        tabindex=${tab === shown ? 0 : -1}
        @click=${() => this.#select(tab)}
      >
        ${icon(PICTURES[tab])}${labels[tab]}
      </button>`;
    return html`<div class="tabs" role="tablist" aria-label=${commands.bestScores} @keydown=${this.#onKey}>
        ${TABS.map(button)}
      </div>
      <div id="results-panel" role="tabpanel" aria-labelledby="results-tab-${shown}">
        ${panel(this.page)}
      </div>`;
  }

  override updated(changed: PropertyValues<this>): void {
    const before = changed.get('page');
    // The menu bar can change the tab too, and the focus would go with the old panel.
    if (before && before.page !== this.page.page)
      this.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus();
  }

  #select(tab: Tab): void {
    const { page, size } = this.page;
    const first: TabPage = tab === 'scores' ? { page: tab, size, order: 'moves' } : { page: tab, size };
    this.#left.set(page, this.page);
    this.navigation.back();
    this.navigation.push({ ...(this.#left.get(tab) ?? first), size });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(this.page.page);
    const target = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    this.#select(TABS.at(target % TABS.length)!);
  };
}
