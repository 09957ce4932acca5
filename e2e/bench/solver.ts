// The solver's benchmark. docs/development.md describes its modes.
import { benchBoards } from './solver/boards.ts';
import { benchColdStart, benchMemory, measureFirstAnswer, measureMemory } from './solver/fresh-process.ts';
import { benchGames } from './solver/games.ts';
import { type Options, readOptions } from './solver/options.ts';
import { benchPauses } from './solver/pauses.ts';
import { benchAgainstYardstick } from './solver/yardstick.ts';

const MODES: Record<string, (options: Options) => void> = {
  boards: (options) => (options.yardstick ? benchAgainstYardstick(options) : benchBoards(options)),
  cold: benchColdStart,
  memory: benchMemory,
  games: (options) => benchGames(options, true),
  'aimless-games': (options) => benchGames(options, false),
  pauses: benchPauses,
  // What `cold` and `memory` run in each fresh process.
  'first-answer': measureFirstAnswer,
  'peak-memory': measureMemory,
};

try {
  const options = readOptions(process.argv.slice(2));
  if (!Object.hasOwn(MODES, options.mode))
    throw new Error(`--mode is boards, cold, memory, games, aimless-games or pauses, not "${options.mode}"`);
  MODES[options.mode](options);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
