import { html, type TemplateResult } from 'lit';
import { Bot } from 'lucide-static';
import { EMPTY_GRID, type Grid } from '../../../shared/tictactoe/rules.ts';
import { helpTopic, keyTable } from './help-parts.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { drawGrid } from '../../ui/board/noughts-and-crosses.ts';

const X_WINS: Grid = ['X', 'O', undefined, undefined, 'X', 'O', undefined, undefined, 'X'];

export function ticTacToeHelp(letters: readonly string[]): TemplateResult {
  const words = text().ticTacToeHelp;
  return html`
    ${helpTopic(drawGrid(X_WINS), words.rulesTitle, html`<p>${words.rules}</p>`)}
    ${helpTopic(icon(Bot), text().ticTacToe.opponent, html`<p>${words.opponents}</p>`)}
    ${helpTopic(drawGrid(EMPTY_GRID, true), text().commands.ticTacToe, html`<p>${words.pointer}</p>`)}
    ${keyTable(words.keysTitle, [
      { action: words.choose, keys: ['↑+←+↓+→', letters.join('+')] },
      { action: words.play, keys: [words.enter, words.space] },
      { action: words.playByNumber, keys: ['1–9'] },
    ])}
  `;
}
