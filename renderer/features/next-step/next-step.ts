import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CalendarDays, GraduationCap, Images, Lightbulb, X } from 'lucide-static';
import type { Offer } from '../../../shared/coach/offers/index.ts';
import { solvedBoard } from '../../../shared/puzzle/board.ts';
import { Navigation } from '../../state/navigation.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { spoken, withTiles } from '../../ui/tiles-in-text.ts';
import { uses, View } from '../../ui/view.ts';
import './next-step.css';
import { Offers } from './offers.ts';

interface Choice {
  readonly label: string;
  readonly image: string;
  readonly take: () => unknown;
}

/** An offer in words. Its first choice is the one that it recommends. */
interface Wording {
  readonly headline: string;
  readonly note?: string;
  readonly choices: readonly Choice[];
}

/** The offer under the board. It fires `done` when a button is pressed, because the button then goes. */
@customElement('next-step')
export class NextStep extends View {
  @uses(Offers) offers!: Offers;
  @uses(Session) session!: Session;
  @uses(Pictures) pictures!: Pictures;
  @uses(Navigation) navigation!: Navigation;
  @uses(Announcer) announcer!: Announcer;
  @property({ attribute: false }) showTrick!: () => unknown;
  @property({ attribute: false }) playDaily!: () => unknown;

  override render(): unknown {
    const offer = this.offers.current.get();
    if (!offer) return nothing;
    const { headline, note, choices } = this.#wordingOf(offer);
    const look = this.pictures.look.get();
    const showsGoal = offer.name === 'first' && this.pictures.name.get() === 'numbers';
    return html`<div class="offer" data-offer=${offer.name} role="group" aria-label=${spoken(headline)}>
      ${showsGoal ? smallBoard(solvedBoard(this.session.game.get().board), look) : nothing}
      <div class="offer-body row centred">
        <p><b>${withTiles(headline)}</b> ${note && html`<span class="muted">${note}</span>`}</p>
        <div class="offer-choices">${choices.map((choice, index) => this.#button(choice, index === 0))}</div>
      </div>
      ${iconButton(text().offers.dismiss, X, () => this.#press(() => this.offers.dismiss(offer)))}
    </div>`;
  }

  override updated(): void {
    const offer = this.offers.current.get();
    if (!offer || !this.session.isInView.get() || !this.offers.isNews(offer)) return;
    const { headline, note = '', choices } = this.#wordingOf(offer);
    const buttons = text().offers.buttons(choices.map(({ label }) => label).join(', '));
    const sentence = headline.endsWith('?') ? headline : `${headline}.`;
    const isStillOffered = (): boolean => this.offers.current.get()?.name === offer.name;
    this.announcer.sayFirst([spoken(sentence), note, buttons].filter(Boolean).join(' '), isStillOffered);
  }

  #button({ label, image, take }: Choice, isFirst: boolean): TemplateResult {
    return html`<button class=${isFirst ? 'primary' : ''} @click=${() => this.#press(take)}>
      ${icon(image)}${label}
    </button>`;
  }

  #press(take: () => unknown): void {
    this.dispatchEvent(new Event('done'));
    take();
  }

  #wordingOf(offer: Offer): Wording {
    const { offers: words, howToPlay, home, course } = text();
    const { navigation } = this;
    switch (offer.name) {
      case 'first':
        return {
          headline: howToPlay.goalTitle,
          choices: [
            { label: home.learn, image: GraduationCap, take: () => navigation.open({ page: 'course' }) },
            { label: words.pictures, image: Images, take: () => navigation.open({ page: 'album' }) },
          ],
        };
      case 'stuck':
        return {
          headline: this.#trouble(offer),
          note: this.session.kind.get().name === 'album' ? undefined : words.makesPractice,
          choices: [{ label: words.showTrick, image: Lightbulb, take: this.showTrick }],
        };
      case 'daily':
        return {
          headline: words.streakDay(offer.day),
          choices: [{ label: words.todaysPuzzle, image: CalendarDays, take: this.playDaily }],
        };
      case 'course': {
        const take = (): void =>
          navigation.open({ page: 'course' }, { page: 'drill', chapter: offer.chapter });
        return {
          headline: words.nextChapter(course.names[offer.chapter]),
          choices: [{ label: words.goOn, image: GraduationCap, take }],
        };
      }
    }
  }

  #trouble({ trick, tiles }: Extract<Offer, { name: 'stuck' }>): string {
    const words = text().offers;
    // The pieces of a picture have no numbers to speak of.
    if (this.pictures.name.get() !== 'numbers') return words.stuck;
    if (trick === 'lastRows') return words.lastRows;
    if (trick === 'roundTheGap') return words.farTile(tiles[0]);
    return tiles.length > 1 ? words.cornerPair(tiles[0], tiles[1]) : words.corner(tiles[0]);
  }
}
