import { html } from 'lit';
import { sizeKey } from '../../../shared/puzzle/board.ts';
import type { App } from '../../app.ts';
import { text } from '../../ui/text.ts';
import './statistics-page.ts';

/** Opens on the size of the game on screen. */
export function showStatistics(app: App): void {
  const size = sizeKey(app.session.game.get().board);
  app.shell.showPage({
    wide: true,
    title: () => text().commands.statistics,
    draw: () => html`<statistics-page class="records" .app=${app} .size=${size}></statistics-page>`,
  });
}
