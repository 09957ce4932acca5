import { html } from 'lit';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import type { Score } from '../../../shared/records/score.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { text } from '../../ui/text.ts';
import { sizeName } from './records-page.ts';
import { playerName } from './score-table.ts';

export function confirmRemoval(dialogs: Dialogs, score: Score, rank: number): Promise<boolean> {
  return dialogs.confirm(() => {
    const { removeTitle, removeWhich, removeBody, removeConfirm } = text().bestScores;
    return {
      title: removeTitle,
      body: html`<p class="removed-score">
          <strong>${playerName(score)}</strong> <span>${removeWhich(rank, score.moves)}</span>
        </p>
        <p>${removeBody}</p>`,
      confirm: removeConfirm,
    };
  });
}

export function confirmClearing(dialogs: Dialogs, size: SizeKey): Promise<boolean> {
  return dialogs.confirm(() => {
    const { clearTitle, clearBody, clearConfirm } = text().bestScores;
    return { title: clearTitle(sizeName(size)), body: clearBody, confirm: clearConfirm };
  });
}
