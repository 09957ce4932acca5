// A relay or marathon is several games, so Replay, Review and Share first show the whole run, board by board.
import { html, type TemplateResult } from 'lit';
import { Copy } from 'lucide-static';
import { formatSize } from '../../../shared/i18n/format.ts';
import { type GameRecord, replay } from '../../../shared/puzzle/game-record.ts';
import { runText } from '../../../shared/speed/session-text.ts';
import type { Solve } from '../../../shared/speed/solves.ts';
import { shareWin } from '../../between-features/share.ts';
import { bridge } from '../../state/bridge.ts';
import { Navigation } from '../../state/navigation.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { formats, text } from '../../ui/text.ts';
import { paceText, runResult } from './solve-words.ts';

export type Opening = 'replay' | 'review';

/** Gives the ways to load those of a solve's boards that can be opened. Only a solved board has a review. */
export function loadersOf(
  { id, event, boards }: Solve,
  page: Opening,
): (() => Promise<GameRecord | undefined>)[] {
  return boards.flatMap(({ start, game, log }) => {
    if (game) return [() => bridge.loadGame(game)];
    if (page === 'review') return [];
    if (log) return [() => Promise.resolve({ id, origin: 'event' as const, start, log })];
    // Version 2 kept the moves of a single's DNF in the history.
    return event === 'single' ? [() => bridge.loadGame(id)] : [];
  });
}

async function gamesOf(solve: Solve, page: Opening): Promise<GameRecord[]> {
  const games = await Promise.all(loadersOf(solve, page).map((load) => load()));
  return games.filter((game) => game !== undefined);
}

function boardTable(
  { splits }: Solve,
  games: readonly GameRecord[],
  action: string,
  choose: (game: GameRecord) => void,
): TemplateResult {
  const { speed: words, play } = text();
  const row = (game: GameRecord, index: number): TemplateResult => {
    const { start, moves, timeMs: ownMs } = replay(game)!;
    // A split also has the time before the board's first move.
    const timeMs = splits.length === games.length ? splits[index] : ownMs;
    return html`<tr>
      <th scope="row">${index + 1} · ${formatSize(start)}</th>
      <td>${formats().shortTime(timeMs)}</td>
      <td>${formats().number(moves)}</td>
      <td>${paceText(moves, timeMs)}</td>
      <td>
        <button
          type="button"
          class="quiet"
          aria-label="${action}: ${words.boardOf(index + 1, games.length)}"
          @click=${() => choose(game)}
        >
          ${action}
        </button>
      </td>
    </tr>`;
  };
  return html`<table class="figure-table run-boards">
    <thead>
      <tr>
        ${[words.board, play.time, play.moves, words.perSecond].map((heading) => html`<th scope="col">${heading}</th>`)}
        <th scope="col"><span class="unseen">${action}</span></th>
      </tr>
    </thead>
    <tbody>
      ${games.map(row)}
    </tbody>
  </table>`;
}

export async function openSolve(
  solve: Solve,
  page: Opening,
  navigation: Navigation,
  dialogs: Dialogs,
): Promise<void> {
  const games = await gamesOf(solve, page);
  const ask = (): Promise<GameRecord | null | undefined> =>
    dialogs.ask<GameRecord | null>((answer) => ({
      title: runResult(solve),
      look: 'wide',
      body: boardTable(solve, games, text().play[page], answer),
      confirm: text().shell.close,
      cancel: null,
      onConfirm: () => answer(null),
    }));
  const game = games.length > 1 ? await ask() : games.at(0);
  if (game) navigation.push({ page, game });
}

/** The whole run is copied as text. A challenge has one board, so each board offers its own. */
export async function shareRun(solve: Solve, dialogs: Dialogs, notices: Notices): Promise<void> {
  const games = await gamesOf(solve, 'review');
  const chosen = await dialogs.ask<GameRecord | 'whole'>((answer) => ({
    title: runResult(solve),
    look: 'wide',
    body: boardTable(solve, games, text().play.share, answer),
    confirm: text().speed.copyRun,
    confirmIcon: Copy,
    cancel: text().shell.close,
    focusConfirm: true,
    onConfirm: () => answer('whole'),
  }));
  if (chosen === undefined) return;
  if (chosen !== 'whole') return shareWin(chosen, dialogs, notices);
  await bridge.copyText(runText(runResult(solve), solve));
  notices.tell(() => text().speed.runCopied);
}
