import { html, type TemplateResult } from 'lit';
import { GraduationCap, Trophy } from 'lucide-static';
import { solvedBoard } from '../../../shared/puzzle/board.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { helpTopic, slideIllustration } from './help-parts.ts';
import { ticTacToeRules } from './tic-tac-toe.ts';

const SOLVED = solvedBoard({ width: 4, height: 4 });

export function howToPlayPage(inTicTacToe: boolean, learn: () => void): TemplateResult {
  if (inTicTacToe) return ticTacToeRules();
  const words = text().howToPlay;
  return html`
    ${helpTopic(smallBoard(SOLVED), words.goalTitle, html`<p>${words.goal}</p>`)}
    ${helpTopic(slideIllustration(), words.slideTitle, html`<p>${words.slide}</p>`)}
    ${helpTopic(
      icon(GraduationCap),
      words.learnTitle,
      html`<p>${words.learnBody}</p>
        <button class="primary" @click=${learn}>${text().commands.learn}</button>`,
    )}
    ${helpTopic(icon(Trophy), words.rankedTitle, html`<p>${words.ranked}</p>`)}
  `;
}
