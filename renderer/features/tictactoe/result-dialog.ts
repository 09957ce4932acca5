import { html } from 'lit';
import { Handshake, Trophy } from 'lucide-static';
import type { Grid, Outcome } from '../../../shared/tictactoe/rules.ts';
import { drawGrid } from '../../ui/board/noughts-and-crosses.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { describeState } from './describe.ts';
import { withWinnerDrawn } from './marks.ts';
import './result-dialog.css';

export async function showResult(
  dialogs: Dialogs,
  grid: Grid,
  outcome: Outcome,
  computerWon: boolean,
): Promise<void> {
  const { ticTacToe: words, ticTacToeSpeech: speech, win } = text();
  const [badge, remark, picture] =
    outcome.result === 'draw'
      ? [Handshake, words.nobodyWon, speech.fullBoard]
      : [
          Trophy,
          computerWon ? words.computerWon : win.title,
          speech.line(outcome.line[0] + 1, outcome.line[1] + 1, outcome.line[2] + 1),
        ];
  const title = describeState(grid);
  await dialogs.confirm(() => ({
    title,
    look: 'ttt-result',
    body: html`<p class="ttt-headline" aria-hidden="true">${withWinnerDrawn(title, grid)}</p>
      <p class="muted">${remark}</p>
      <div class="ttt-picture" role="img" aria-label=${picture}>${drawGrid(grid)} ${icon(badge)}</div>`,
    confirm: words.playAgain,
    cancel: null,
  }));
}
