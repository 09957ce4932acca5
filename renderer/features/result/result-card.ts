import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ArrowRight, Target } from 'lucide-static';
import { stepAfter } from '../../../shared/album.ts';
import { toRecord } from '../../../shared/puzzle/game-record.ts';
import { isSolvedByCoach } from '../../../shared/puzzle/game.ts';
import { Dealer } from '../../state/dealer.ts';
import { Navigation } from '../../state/navigation.ts';
import { ART } from '../../state/pictures/sources.ts';
import { Session } from '../../state/session.ts';
import { type Win, Wins } from '../../state/wins.ts';
import { confetti } from '../../ui/confetti.ts';
import { icon } from '../../ui/icon.ts';
import { leadSentence } from '../../between-features/review-words.ts';
import { starRow } from '../../ui/stars.ts';
import { formats, text } from '../../ui/text.ts';
import { thumbnail } from '../../ui/thumbnail.ts';
import { uses, View } from '../../ui/view.ts';
import '../../between-features/result.css';

/** A win that deserves more than the usual cheer, and what it is. */
function triumphOf({ game, par, bestIn, isFirst4x4 }: Win): string | undefined {
  const { win, review } = text();
  if (isFirst4x4) return win.first4x4;
  const known = par.get();
  if (!game.helped && typeof known === 'object' && known.shortest && known.moves === game.moves)
    return review.perfect;
  if (bestIn.includes('time')) return win.bestTime;
  return bestIn.includes('moves') ? win.fewestMoves : undefined;
}

function parLine({ game, par }: Win): unknown {
  const { parPending, parShortest, parFound } = text().coach;
  const known = par.get();
  if (known === 'failed' || isSolvedByCoach(game)) return nothing;
  if (known === 'pending') return html`<span class="coach-pending" aria-hidden="true">${parPending}</span>`;
  return (known.shortest ? parShortest : parFound)(
    formats().number(game.moves),
    formats().number(known.moves),
  );
}

/** The result of the game on screen, once it is stored. */
@customElement('result-card')
export class ResultCard extends View {
  @uses(Wins) wins!: Wins;
  @uses(Navigation) navigation!: Navigation;
  @uses(Session) session!: Session;
  @uses(Dealer) dealer!: Dealer;

  override render(): unknown {
    const win = this.wins.onScreen.get();
    if (!win) return nothing;
    const { game, places } = win;
    const { standing, atWin } = this.session.rules.get();
    const words = text().win;
    const [stars, triumph] = [win.stars.get(), triumphOf(win)];
    const ranks = [
      places.moves && words.placeByMoves(places.moves),
      places.time && words.placeByTime(places.time),
    ].filter(Boolean);
    return html`<section class="result card">
        ${starRow(stars ?? 1, stars !== undefined)}
        <h2>${isSolvedByCoach(game) ? words.byCoach : (triumph ?? words.title)}</h2>
        <div class="facts">
          <p>${words.result(game.moves, formats().time(game.timeMs))}</p>
          <p class="coach-par" aria-live="polite">${parLine(win)}</p>
          ${ranks.map((rank) => html`<p>${rank}</p>`)}
        </div>
        <div class="result-actions">
          ${this.#nextButton()}
          ${standing === 'ranked' ? html`<button @click=${() => this.#showScores(win)}>${text().commands.bestScores}</button>` : nothing}
        </div>
        ${atWin === 'confetti' ? nothing : this.#advice(win)}
      </section>
      ${triumph || atWin === 'confetti' ? confetti() : nothing}`;
  }

  /** The review's sentence, where it has something to say that the headline has not. */
  #advice({ game, study, par }: Win): unknown {
    const [facts, known] = [study.get(), par.get()];
    if (!facts || typeof known !== 'object' || facts.lead.kind === 'by-coach') return nothing;
    const sentence = leadSentence(facts, known, game.helped);
    if (sentence === text().review.perfect) return nothing;
    const { fixes } = facts;
    return html`<div class="advice">
      <p>${sentence}</p>
      ${fixes.length > 0 ? html`<button @click=${() => this.navigation.open({ page: 'review', game: toRecord(game) }, { page: 'drill', fixes })}>${icon(Target)}${text().review.fix}</button>` : nothing}
    </div>`;
  }

  /** In the album it shows the next picture and no word, so that a child can go on alone. */
  #nextButton(): TemplateResult {
    const { picture } = this.session.rules.get().noted;
    const { next } = text().win;
    const step = picture && stepAfter(picture);
    return html`<button class="primary" aria-label=${next} @click=${() => this.dealer.next()}>
      ${step ? thumbnail({ url: ART[step.picture], crop: 0.5 }) : next}${icon(ArrowRight)}
    </button>`;
  }

  #showScores({ score, places }: Win): void {
    const order = places.time && !places.moves ? 'time' : 'moves';
    this.navigation.open({ page: 'scores', size: score.size, order, markedId: score.id });
  }
}
