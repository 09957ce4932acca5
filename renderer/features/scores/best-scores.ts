import { html } from 'lit';
import { sizeKey, type SizeKey } from '../../../shared/puzzle/board.ts';
import type { Order } from '../../../shared/records/score.ts';
import type { App } from '../../app.ts';
import { text } from '../../ui/text.ts';
import './scores-page.ts';

/** Opens on the size of the game on screen, unless told of a table and the row to mark in it. */
export function showBestScores(app: App, table?: { size: SizeKey; order: Order; markedId: string }): void {
  const size = table?.size ?? sizeKey(app.session.game.get().board);
  app.shell.showPage({
    title: () => text().commands.bestScores,
    draw: () =>
      html`<scores-page
        class="records"
        .app=${app}
        .size=${size}
        .order=${table?.order ?? 'moves'}
        .markedId=${table?.markedId}
      ></scores-page>`,
  });
}
