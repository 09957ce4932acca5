import { html, type TemplateResult } from 'lit';
import { isBuiltIn } from '../../shared/pictures.ts';
import type { Size } from '../../shared/puzzle/board.ts';
import type { BoardPicture } from '../ui/board/board-look.ts';
import { text } from '../ui/text.ts';

/** Focused by a click, the goal would grow over the board at the next key. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

export function goalPicture({ url }: BoardPicture, name: string, { width, height }: Size): TemplateResult {
  const words = text().pictures;
  return html`<div
    class="goal-picture"
    role="img"
    tabindex="0"
    @mousedown=${keepFocus}
    aria-label=${words.goal(words.names[isBuiltIn(name) ? name : 'own'])}
    .style=${`--shape: ${width / height}; background-image: url("${url}")`}
  ></div>`;
}
