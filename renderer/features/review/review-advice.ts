import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Review } from '../../../shared/coach/review.ts';
import { Navigation } from '../../state/navigation.ts';
import { Notices } from '../../ui/notices.ts';
import { uses, View } from '../../ui/view.ts';
import { copyButtons } from './page-parts.ts';
import type { PastGame } from './past-game.ts';
import { phaseTable } from './phase-table.ts';
import type { Playback } from './playback.ts';
import './review-advice.css';
import { stretchList } from './stretch-list.ts';

/** The lower part of a review, which stays as it is while the board and the chart follow the playback. */
@customElement('review-advice')
export class ReviewAdvice extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Notices) notices!: Notices;
  @property({ attribute: false }) game!: PastGame;
  @property({ attribute: false }) review!: Review;
  @property({ attribute: false }) playback!: Playback;

  override render(): TemplateResult {
    const { navigation, game, review, playback } = this;
    return html`${stretchList(navigation, review, game.line, playback)}
    ${phaseTable(navigation, review, game.line)} ${copyButtons(this.notices, game, review.solution)}`;
  }
}
