import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Pencil, Play, Share2, Trash2 } from 'lucide-static';
import type { Score } from '../../../shared/records/score.ts';
import { playerName } from '../../between-features/avatar.ts';
import { dash, shortestCell } from '../../between-features/cells.ts';
import { iconButton } from '../../ui/icon.ts';
import { menuButton } from '../../ui/menu-button.ts';
import { formats, text } from '../../ui/text.ts';

export interface ScoreTable {
  readonly caption: string;
  readonly scores: readonly Score[];
  readonly markedId: string | undefined;
  readonly replay: (score: Score) => Promise<void>;
  readonly share: (score: Score) => Promise<void>;
  readonly rename: (score: Score) => Promise<void>;
  readonly remove: (score: Score, rank: number) => Promise<void>;
}

function actions(table: ScoreTable, score: Score, rank: number): TemplateResult {
  const { bestScores: words, play, commands } = text();
  const replay = { picture: Play, label: play.replay, run: (): Promise<void> => table.replay(score) };
  const hasReplay = score.timeMs !== null;
  const shortcut = iconButton(words.replayOf(rank), Play, replay.run, {
    look: 'quiet replay-shortcut',
    title: play.replay,
  });
  return html`${hasReplay ? shortcut : nothing}
  ${menuButton(`score-menu-${score.id}`, words.actionsFor(rank), [
    ...(hasReplay ? [replay, { picture: Share2, label: commands.share, run: () => table.share(score) }] : []),
    { picture: Pencil, label: words.rename, run: () => table.rename(score) },
    { picture: Trash2, label: text().removals.remove, run: () => table.remove(score, rank) },
  ])}`;
}

function row(table: ScoreTable, score: Score, rank: number): TemplateResult {
  const { id, name, moves, timeMs, finishedAt } = score;
  const isMarked = id === table.markedId;
  return html`<tr aria-current=${isMarked ? 'true' : nothing}>
    <td class="rank">${rank}</td>
    <td class="name">
      <div>
        <span title=${name || nothing}>${playerName(score)}</span>
        ${isMarked ? html`<span class="badge just-won">${text().bestScores.justWon}</span>` : nothing}
      </div>
    </td>
    <td class="moves">${formats().number(moves)}</td>
    <td>${shortestCell(score.par)}</td>
    <td class="time">${timeMs === null ? dash() : formats().time(timeMs)}</td>
    <td class="date" title=${finishedAt === null ? nothing : formats().dateTime(finishedAt)}>
      ${finishedAt === null ? dash() : formats().date(finishedAt)}
    </td>
    <td class="actions"><div>${actions(table, score, rank)}</div></td>
  </tr>`;
}

export function scoreTable(table: ScoreTable): TemplateResult {
  const { bestScores, records } = text();
  return html`<table>
    <caption class="unseen">
      ${table.caption}
    </caption>
    <thead>
      <tr>
        <th scope="col" class="rank" aria-label=${bestScores.rank} title=${bestScores.rank}>#</th>
        <th scope="col" class="name">${bestScores.name}</th>
        <th scope="col">${records.moves}</th>
        <th scope="col">${records.shortest}</th>
        <th scope="col">${records.time}</th>
        <th scope="col" class="date">${records.date}</th>
        <th scope="col"><span class="unseen">${bestScores.actions}</span></th>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        table.scores,
        ({ id }) => id,
        (score, index) => row(table, score, index + 1),
      )}
    </tbody>
  </table>`;
}
