import { html } from 'lit';
import type { SizeKey } from '../../shared/puzzle/board.ts';
import type { Score } from '../../shared/records/score.ts';
import type { App } from '../app.ts';
import { text } from '../text.ts';
import { type DialogForm, dialogForm } from '../ui/dialog-form.ts';
import { sizeName } from './records-page.ts';
import { playerName } from './score-table.ts';

type Question = Pick<DialogForm, 'title' | 'body' | 'confirm'>;

async function agrees({ shell }: App, question: () => Question): Promise<boolean> {
  const agreed = await shell.ask<true>((answer) =>
    dialogForm({ ...question(), focusConfirm: true, onConfirm: () => answer(true) }),
  );
  return agreed ?? false;
}

export function confirmRemoval(app: App, score: Score, rank: number): Promise<boolean> {
  return agrees(app, () => {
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

export function confirmClearing(app: App, size: SizeKey): Promise<boolean> {
  return agrees(app, () => {
    const { clearTitle, clearBody, clearConfirm } = text().bestScores;
    return { title: clearTitle(sizeName(size)), body: html`<p>${clearBody}</p>`, confirm: clearConfirm };
  });
}
