import { html, type TemplateResult } from 'lit';
import { GraduationCap, Trophy } from 'lucide-static';
import { solvedBoard } from '../../../shared/puzzle/board.ts';
import type { App } from '../../app.ts';
import { text } from '../../ui/text.ts';
import { ticTacToeRules } from './tic-tac-toe.ts';
import { icon } from '../../ui/icon.ts';
import { helpTopic, slideIllustration } from './help-parts.ts';

const SOLVED = solvedBoard({ width: 4, height: 4 });

function puzzleRules(app: App): TemplateResult {
  const words = text().howToPlay;
  const learn = (): void => void import('../coach/lesson.ts').then(({ startLesson }) => startLesson(app));
  return html`
    ${helpTopic(html`<tile-board decorative .board=${SOLVED}></tile-board>`, words.goalTitle, html`<p>${words.goal}</p>`)}
    ${helpTopic(slideIllustration(), words.slideTitle, html`<p>${words.slide}</p>`)}
    ${helpTopic(
      icon(GraduationCap),
      words.learnTitle,
      html`<p>${words.learnBody}</p>
        <button class="primary" @click=${learn}>${words.learn}</button>`,
    )}
    ${helpTopic(icon(Trophy), words.rankedTitle, html`<p>${words.ranked}</p>`)}
  `;
}

export function showHowToPlay(app: App): void {
  app.shell.showPage({
    title: () => text().commands.howToPlay,
    draw() {
      const parts = [puzzleRules(app), ticTacToeRules()];
      return html`${app.shell.secondGame.get() ? parts.toReversed() : parts}`;
    },
  });
}
