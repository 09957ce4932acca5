import type { Direction } from '../../puzzle/board.ts';
import { count, moves } from './count.ts';
import { WAYS } from './ways.ts';

export const course = {
  course: 'Course',
  intro: 'Learn it one small step at a time. Your own game waits for you.',
  trainer: 'Trainer',
  chapter: (number: number, name: string): string => `Chapter ${number} · ${name}`,
  names: {
    oneTile: 'Bring a tile home',
    rowEnd: 'End a row',
    columns: 'Pair the columns',
    lastThree: 'The last three',
    whole3: 'A whole 3×3',
    whole4: 'A whole 4×4',
    shortRow: 'The first row',
    secondRow: 'The second row',
    firstColumn: 'The first column',
    shortRows: 'The last two rows',
    last3x3: 'The last 3×3',
  },
  ideas: {
    slideIn: 'Its home is the top left corner. Click the tile with the arrow.',
    walkRound: 'Slide the tile with the big arrow. The small arrows show what comes next.',
    walkAgain: 'The flag shows where it is going. Make room in front of it, again and again.',
    zigzag: 'Go up and sideways by turns, like stairs. That takes fewer moves.',
    spareFinished: 'A tile that is home stays there. Go round the other side.',
    turn: 'These three can only go round. Keep going the same way until they are home.',
    lowerRows: 'The first row is done. The rest is a smaller puzzle, and you know every step.',
    wholeBoard: 'Start with the top row, from the left. Its last two tiles go in together.',
  },
  ladder: 'Steps of this chapter',
  own: 'On your own',
  withoutArrows: (done: number, needed: number): string =>
    `Now try it without arrows. You have done ${done} of ${needed}.`,
  handedOver: 'From here you know the way.',
  overGoal: (goal: number): string => `Do it in ${moves(goal)} for the third star.`,
  easier: 'Easier',
  goalTiles: (tiles: string): string => `Bring ${tiles} home`,
  goalRest: 'Solve the rest',
  goalBoard: 'Solve the board',
  goal: 'Goal',
  showMe: 'Show me',
  slips: {
    'finished-tile': 'You moved a tile that was home. That is fine: you can go back.',
    circle: 'You have been here before. Try another way, or ask for a hint.',
  },
  goBack: 'Go back',
  done: 'Well done!',
  shown: 'Shown by the coach',
  tryItYourself: 'Now try the same one yourself.',
  successes: (done: number, needed: number): string => `${done} of ${needed} on your own`,
  passed: 'Chapter passed!',
  isPassed: 'Passed',
  plan: {
    title: 'The plan',
    rows: 'First the rows, from the top',
    columns: 'Then the columns, from the left',
    lastThree: 'Then the last three tiles',
  },
  notCounted: {
    hinted: 'You had a hint, so this one does not count yet. Try the next without.',
    known: 'You had seen this one before, so it does not count yet. Try a new one.',
  },
  realGame: 'You can solve it! Next comes a real game.',
};

export const trainer = {
  ideas: {
    train: {
      name: 'Move them like a train',
      how: 'When tiles stand in order, each one can follow the one in front.',
    },
    pair: {
      name: 'Pair tiles on the way',
      how: 'Let two neighbours meet first. Together they need fewer moves to get home.',
    },
    stepAside: {
      name: 'Step aside',
      how: 'A tile that is home can step aside to let another in. Then both go home.',
    },
    ring: {
      name: 'Turn the ring',
      how: 'Think of the two rows as a ring. Its tiles are in order, so just turn it.',
    },
    cutAcross: {
      name: 'Cut across the ring',
      how: 'Is a tile out of order? Turn the ring until it can cross the middle to its place.',
    },
    byRow: {
      name: 'The row first',
      how: 'Look at the row and the column before you move. Here the row is quicker.',
    },
    byColumn: {
      name: 'The column first',
      how: 'Here the column is quicker. After it, only five tiles are left.',
    },
  },
  intro: 'Take your time, and find the shortest way before you move.',
  mean: (tries: number, extra: string): string =>
    `${count(tries, { one: 'Your last # try', other: 'Your last # tries' })}: ${extra} extra moves over the Goal, on average.`,
  sources: {
    missed: 'You missed this one before. Have another go.',
    met: 'You met the Goal here before. Can you do it again?',
    game: 'This position is from one of your games.',
    gameEnd: 'This is from one of your games. The coach has made the first moves.',
  },
  shorterWay: 'Here there was a shorter way',
  wrongAndRight: (move: string, wrong: number, right: number, direction: Direction): string =>
    `At move ${move} you slid [${wrong}]. It is better to slide [${right}] ${WAYS[direction]}.`,
  overGoal: (played: number): string => `You took ${moves(played)} in all.`,
  about: 'Once you can solve it, learn to do it in fewer moves.',
  skip: 'Skip',
  firstTryCounts: 'That met the Goal. Only your first try counts, though.',
};

export const practice = {
  title: 'Practise',
  free: 'Try anything you like. Your own game waits for you.',
  before: (before: number): string => `In the game this took ${moves(before)}. Can you do it in fewer?`,
  beforeAndNow: (before: number, now: number): string => `Before: ${moves(before)}. Now: ${moves(now)}.`,
  notYet: 'No shorter yet',
  hinted: 'Now try it without a hint.',
  done: 'Done',
};
