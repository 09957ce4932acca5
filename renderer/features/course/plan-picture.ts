import { html, type TemplateResult } from 'lit';
import { methodSteps, type StepKind } from '../../../shared/coach/method/index.ts';
import { solvedBoard } from '../../../shared/puzzle/board.ts';
import { text } from '../../ui/text.ts';

const BOARD = solvedBoard({ width: 4, height: 4 });
const PARTS = ['rows', 'columns', 'lastThree'] as const;
const PART_OF: Readonly<Record<StepKind, (typeof PARTS)[number]>> = {
  tile: 'rows',
  'row-pair': 'rows',
  'column-pair': 'columns',
  'last-three': 'lastThree',
};

/** The method at a glance: a solved board cut into its three parts, and their names in order. */
export function planPicture(): TemplateResult {
  const { plan } = text().course;
  const steps = methodSteps(BOARD);
  const cell = (tile: number): TemplateResult => {
    const step = steps.find(({ tiles }) => tiles.includes(tile));
    return step ? html`<b class=${PART_OF[step.kind]}>${tile}</b>` : html`<b></b>`;
  };
  return html`<figure class="plan card row centred">
    <div class="plan-board" aria-hidden="true">${BOARD.tiles.map(cell)}</div>
    <ol aria-label=${plan.title}>
      ${PARTS.map((part) => html`<li><i class=${part}></i>${plan[part]}</li>`)}
    </ol>
  </figure>`;
}
