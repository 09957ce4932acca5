import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Review } from '../../../shared/coach/review.ts';
import { AppView } from '../../ui/view.ts';
import { copyButtons } from './page-parts.ts';
import type { PastGame } from './past-game.ts';
import { phaseTable } from './phase-table.ts';
import type { Playback } from './playback.ts';
import './review-advice.css';
import { stretchList } from './stretch-list.ts';

/** The lower part of a review, which stays as it is while the board and the chart follow the playback. */
@customElement('review-advice')
export class ReviewAdvice extends AppView {
  @property({ attribute: false }) game!: PastGame;
  @property({ attribute: false }) review!: Review;
  @property({ attribute: false }) playback!: Playback;

  override render(): TemplateResult {
    const { app, game, review, playback } = this;
    return html`${stretchList(app, review, game.line, playback)} ${phaseTable(app, review, game.line)}
    ${copyButtons(app, game, review.solution)}`;
  }
}
