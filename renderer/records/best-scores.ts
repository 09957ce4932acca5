import type { App } from '../app.ts';
import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import { sizeKey, type SizeKey } from '../../shared/puzzle/board.ts';
import type { Order } from '../../shared/records/score.ts';
import { bridge } from '../bridge.ts';
import { text } from '../text.ts';

export function showBestScores(app: App, table?: { size: SizeKey; order: Order; markedId: string }): void {
  const scores = bridge.topScores({
    size: table?.size ?? sizeKey(app.session.game.get().board),
    order: table?.order ?? 'moves',
  });
  const rows = scores.then((all) =>
    all.map(
      ({ name, moves }) =>
        html`<tr>
          <td>${name}</td>
          <td>${moves}</td>
        </tr>`,
    ),
  );
  app.shell.showPage({
    title: () => text().commands.bestScores,
    draw: () =>
      html`<table>
        <tbody>
          ${until(rows)}
        </tbody>
      </table>`,
  });
}
