import { html, nothing, type TemplateResult } from 'lit';
import type { GameSummary } from '../../../shared/records/game-summary.ts';
import { formats, text } from '../../ui/text.ts';
import { shortestCell, shortestInWords } from '../../between-features/cells.ts';

function kindOf({ outcome, origin }: GameSummary): string {
  const { kinds, daily } = text().gameHistory;
  return outcome === 'ranked' && origin === 'daily' ? daily : kinds[outcome];
}

export function historyHeadings(): TemplateResult[] {
  const { gameHistory, records } = text();
  return [
    gameHistory.number,
    records.date,
    gameHistory.kind,
    records.moves,
    records.shortest,
    records.time,
  ].map((heading) => html`<span role="columnheader">${heading}</span>`);
}

/** `number` counts from the oldest game. `game` is undefined while its page is being read. */
export function historyCells(number: number, game: GameSummary | undefined): TemplateResult {
  const numberCell = html`<span role="gridcell" class="muted">${formats().number(number)}</span>`;
  if (!game) return numberCell;
  return html`${numberCell}
    <span role="gridcell">${game.finishedAt === null ? nothing : formats().dateTime(game.finishedAt)}</span>
    <span role="gridcell">${kindOf(game)}</span>
    <span role="gridcell">${formats().number(game.moves)}</span>
    <span role="gridcell">${shortestCell(game.par)}</span>
    <span role="gridcell">${formats().time(game.timeMs)}</span>`;
}

export function describeGame(number: number, game: GameSummary | undefined): string {
  const { row, rowShortest, waiting } = text().gameHistory;
  if (!game) return waiting(formats().number(number));
  return [
    row(formats().number(number), kindOf(game), game.moves, formats().time(game.timeMs)),
    ...(game.par ? [rowShortest(shortestInWords(game.par))] : []),
    ...(game.finishedAt === null ? [] : [formats().dateTime(game.finishedAt)]),
  ].join(' ');
}
