import { html, type TemplateResult } from 'lit';
import { TILE_SETS } from '../../../shared/settings.ts';
import { coloursRow } from '../../between-features/play-options.ts';
import type { Preferences } from '../../state/preferences.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { text } from '../../ui/text.ts';
import { thumbnailChoice } from './thumbnail-choice.ts';

/** One row solved, to show tiles both at home and astray. */
const SAMPLE = { width: 3, height: 3, tiles: [1, 2, 3, 7, 4, 5, 8, 0, 6] };

/** How number tiles look: their set, and the colours that help to find them. */
export function tileSettings(settings: Preferences): TemplateResult {
  const words = text().settings;
  return html`<section class="settings card">
    <h2>${words.tileSet}</h2>
    <div class="thumbnail-choices" role="radiogroup" aria-label=${words.tileSet}>
      ${TILE_SETS.map((tileSet) =>
        thumbnailChoice({
          group: 'tileSet',
          name: words.tileSets[tileSet],
          thumbnail: html`<span class="thumbnail">${smallBoard(SAMPLE, { tileSet })}</span>`,
          checked: settings.get().tileSet === tileSet,
          choose: () => settings.change({ tileSet }),
        }),
      )}
    </div>
    ${coloursRow(settings)}
  </section>`;
}
