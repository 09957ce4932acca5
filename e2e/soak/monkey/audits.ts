import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bridge } from '../../../shared/ipc.ts';
import { DIRECTIONS, OPPOSITE, sizeKey, slide } from '../../../shared/puzzle/board.ts';
import { type GameRecord, replay } from '../../../shared/puzzle/game-record.ts';
import { ARROW_KEYS } from '../../support/play.ts';
import { arrowsAreInverted, describeGame } from './checks.ts';
import type { Monkey } from './context.ts';
import { press } from './keys.ts';
import { choose } from './menu.ts';
import { SOLVING } from './places.ts';
import type { Sight } from './witness.ts';

/** A guard against a hang, not a measure of speed. */
const PATIENCE_MS = 20_000;

/** Looks again and again until `attempt` has no complaint. */
async function eventually(
  monkey: Monkey,
  attempt: (sight: Sight) => Promise<string | undefined>,
): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let tries = 0; ; tries++) {
    const complaint = await attempt(await monkey.look());
    if (!complaint) return;
    assert(performance.now() < deadline, complaint);
    await sleep(Math.min(tries * 20, 1000));
  }
}

/** The saved game, or for a win the last in the history. */
function recordInMain({ page }: Monkey, { won, board }: Sight): Promise<GameRecord | undefined> {
  return page.evaluate(
    async (size) => {
      const bridge = Reflect.get(window, 'fifteen') as Bridge;
      if (!size) return (await bridge.household()).games.at(0)?.record;
      const games = await bridge.historyPage({ ofEveryone: true, size, offset: 0, count: 1 });
      return games[0] && bridge.loadGame(games[0].id);
    },
    won ? sizeKey(board) : undefined,
  );
}

/** Under a blindfold the tiles move on after the win, and only the solve counts those moves. */
function isPastBlindWin({ page }: Monkey, { board, moves }: Sight): Promise<boolean> {
  return page.evaluate(
    async ([size, drawn]) => {
      const last = (await (Reflect.get(window, 'fifteen') as Bridge).solves({ event: 'blindfold', size })).at(
        -1,
      );
      return last?.boards[0].game !== undefined && last.moves === drawn;
    },
    [sizeKey(board), moves] as const,
  );
}

/** Replays the record that main holds, and compares it with the tiles and the counter on screen. */
export function auditRecord(monkey: Monkey): Promise<void> {
  monkey.note('compare with the record');
  return eventually(monkey, async (sight) => {
    // Main is always a few moves behind the solver.
    if (sight.isDrill || sight.matches.includes(SOLVING) || sight.moves < 0) return undefined;
    const record = await recordInMain(monkey, sight);
    // The first deal is saved from its first move, and a failed blindfold is over.
    const game = record ? replay(record) : { board: sight.board, moves: sight.playable ? 0 : sight.moves };
    const drawn = describeGame(sight);
    const held = game && describeGame(game);
    if (drawn !== held && !(await isPastBlindWin(monkey, sight)))
      return `The window shows ${drawn}, but main holds ${record ? held : 'no game'}`;
    if (!(await monkey.witness.evaluate((seen) => seen.tilesInPlace()))) return 'A tile is out of its place';
    if (record) monkey.coverage.add('checks', 'replayed record');
    return undefined;
  });
}

/** Goes back to a game that takes moves, by the ways that must always work. */
export function returnToPlay(monkey: Monkey): Promise<void> {
  return eventually(monkey, async ({ playable, dialogs, page, ticTacToe, paused, isDrill }) => {
    if (playable && !isDrill) return undefined;
    const cover = dialogs.at(0) ?? page;
    if (isDrill || cover !== undefined || (paused && !ticTacToe)) await press(monkey, 'Escape');
    else if (ticTacToe) await choose(monkey, 'puzzle');
    else await press(monkey, 'F2');
    return `Stuck in ${cover ?? 'a game that cannot be played'}`;
  });
}

export async function auditLiveness(monkey: Monkey): Promise<void> {
  await eventually(monkey, async () => {
    await returnToPlay(monkey);
    const { board, moves } = await monkey.look();
    const move = DIRECTIONS.find((direction) => slide(board, direction))!;
    await press(monkey, ARROW_KEYS[(await arrowsAreInverted(monkey)) ? OPPOSITE[move] : move]);
    return (await monkey.look()).moves > moves ? undefined : 'Stuck: the window takes no more moves';
  });
  monkey.coverage.add('checks', 'way back to play');
}
