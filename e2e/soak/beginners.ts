// npm run soak:beginners -- [GAMES] [SEED]
// Plays simulated beginners past the line under the board, and counts who is offered help.
import { chooseOffer, headwayAfter, headwayFrom, type Situation } from '../../shared/coach/offers/index.ts';
import { deal } from '../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../shared/random.ts';
import { type Habit, STEADY, STUCK } from './beginners/habits.ts';
import { Hand } from './beginners/hand.ts';

const [games = 1000, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);

const SIDES = [3, 4, 5];
/** Each beginner gets a share of wrong moves from none up to this percentage. */
const MOST_SLIPS = 10;
const HELP_WITHIN_MOVES = 40;
const LEARNER = { hasWon: true, unaidedWins: 0, streak: 0, hasPlayedToday: false, course: {} };

function play(side: number, habit: Habit): { hand: Hand; trouble: ReturnType<Habit> } {
  const { tiles } = deal({ width: side, height: side }, random);
  const hand = new Hand(side, tiles, random, random(MOST_SLIPS + 1));
  return { hand, trouble: habit(hand) };
}

/** The game after each move, as the line sees it. */
function situationsOf({ side, boards }: Hand): Situation[] {
  let headway = headwayFrom({ width: side, height: side, tiles: boards[0] });
  return boards.map((tiles, moves) => {
    const board = { width: side, height: side, tiles };
    if (moves > 0) headway = headwayAfter(headway, board);
    return { kind: 'random', board, moves, headway, idleMs: 0, dismissed: [] };
  });
}

function isInterrupted(side: number, habit: Habit): boolean {
  const { hand } = play(side, habit);
  if (!hand.tiles.every((tile) => tile === 0 || hand.isHome(tile)))
    throw new Error('A steady solver has failed');
  return situationsOf(hand).some((game) => chooseOffer(game, LEARNER));
}

/** The beginner either goes on, or stops after a few moves and stares for 20 seconds. */
function isHelped(side: number, habit: Habit, stares: boolean): boolean {
  const { hand, trouble } = play(side, habit);
  if (!trouble) return isHelped(side, habit, stares);
  const game = situationsOf(hand)[trouble.after + (stares ? 1 + random(20) : HELP_WITHIN_MOVES)];
  const offer = chooseOffer({ ...game, idleMs: stares ? 20_000 : 0 }, LEARNER);
  return offer?.name === 'stuck' && offer.trick === trouble.needs;
}

function report(
  name: string,
  happens: (side: number) => boolean,
  isGood: (percent: number) => boolean,
): void {
  const percents = SIDES.map(
    (side) => (100 * Array.from({ length: games }).filter(() => happens(side)).length) / games,
  );
  console.log(name.padEnd(32), ...percents.map((percent) => percent.toFixed(1).padStart(6)));
  if (!percents.every(isGood)) process.exitCode = 1;
}

console.log(
  `Of 100 games, from ${games} each`.padEnd(32),
  ...SIDES.map((side) => `${side}×${side}`.padStart(6)),
);
console.log('The right offer in time (at least 95):');
for (const [name, habit] of Object.entries(STUCK)) {
  report(
    name,
    (side) => isHelped(side, habit, false),
    (percent) => percent >= 95,
  );
  report(
    `${name}, and stares`,
    (side) => isHelped(side, habit, true),
    (percent) => percent >= 95,
  );
}
console.log('Any offer to a steady solver (at most 5):');
for (const [name, habit] of Object.entries(STEADY))
  report(
    name,
    (side) => isInterrupted(side, habit),
    (percent) => percent <= 5,
  );
