import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartLine, Lightbulb, Trophy } from 'lucide-static';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import { Navigation, type Page } from '../../state/navigation.ts';
import { tabs } from '../../ui/tabs.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './insights-page.ts';
import './scores-page.ts';
import './statistics-page.ts';

type TabPage = Extract<Page, { size: SizeKey }>;

interface ResultsTab {
  readonly kind: TabPage['page'];
  readonly picture: string;
  readonly label: () => string;
  readonly firstPage: (size: SizeKey) => TabPage;
  readonly draw: (page: TabPage) => TemplateResult;
}

const TABS: readonly ResultsTab[] = [
  {
    kind: 'scores',
    picture: Trophy,
    label: () => text().commands.bestScores,
    firstPage: (size) => ({ page: 'scores', size, order: 'moves' }),
    draw: (page) => html`<scores-page class="records" .page=${page}></scores-page>`,
  },
  {
    kind: 'statistics',
    picture: ChartLine,
    label: () => text().commands.statistics,
    firstPage: (size) => ({ page: 'statistics', size }),
    draw: (page) => html`<statistics-page class="records" .page=${page}></statistics-page>`,
  },
  {
    kind: 'insights',
    picture: Lightbulb,
    label: () => text().insights.title,
    firstPage: (size) => ({ page: 'insights', size }),
    draw: (page) => html`<insights-page class="records" .page=${page}></insights-page>`,
  },
];

@customElement('results-page')
export class ResultsPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @property({ attribute: false }) page!: TabPage;
  /** A tab comes back as it was left, but for the size. */
  readonly #left = new Map<TabPage['page'], TabPage>();

  override render(): TemplateResult {
    const shown = TABS.find(({ kind }) => kind === this.page.page)!;
    const list = TABS.map((tab) => ({
      id: `results-tab-${tab.kind}`,
      label: tab.label(),
      picture: tab.picture,
      isSelected: tab === shown,
      select: () => this.#select(tab),
    }));
    return tabs(text().records.title, list, shown.draw(this.page));
  }

  override updated(changed: PropertyValues<this>): void {
    const before = changed.get('page');
    // The menu bar can change the tab too, and the focus would go with the old panel.
    if (before && before.page !== this.page.page)
      this.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus();
  }

  #select({ kind, firstPage }: ResultsTab): void {
    const { page, size } = this.page;
    this.#left.set(page, this.page);
    this.navigation.back();
    this.navigation.push({ ...(this.#left.get(kind) ?? firstPage(size)), size });
  }
}
