import { count, moves } from './count.ts';

export const course = {
  course: 'Course',
  intro: 'One idea at a time, from a single tile to a whole board. Nothing here counts in your results.',
  shorter: 'Get shorter',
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
    walkRound: 'A tile can only slide into the gap. So first walk the gap round it, along the dots.',
    walkAgain: 'After each slide the gap is behind the tile. Walk it round again, and again.',
    zigzag: 'Go sideways and up by turns. Then the gap has only a short way round.',
    spareFinished: 'A tile that is home stays there. Walk the gap round the other side.',
    turn: 'Three tiles in four cells can only go round. Keep them going the same way.',
    lowerRows: 'The first row is done. What is left is a smaller puzzle, and you know each step of it.',
    wholeBoard: 'Begin with the first row: single tiles from the left, and its last two as a pair.',
  },
  ladder: 'Steps of this chapter',
  own: 'On your own',
  handedOver: 'From here you know the way.',
  overAim: (aim: number): string => `It can be done in ${moves(aim)}.`,
  easier: 'Easier',
  goalTiles: (tiles: string): string => `Bring ${tiles} home`,
  goalRest: 'Solve the rest',
  goalBoard: 'Solve the board',
  aim: 'Aim',
  again: 'Again',
  showMe: 'Show me',
  slips: {
    'finished-tile': 'That moved a finished tile. No harm done: you can go back.',
    circle: 'You have been here before. Go back, and try another way round.',
  },
  goBack: 'Go back',
  done: 'Well done!',
  shown: 'Shown by the coach',
  tryItYourself: 'Now try the same one yourself.',
  successes: (done: number, needed: number): string => `${done} of ${needed} on your own`,
  passed: 'Chapter passed!',
  isPassed: 'Passed',
};

/** Get shorter. */
export const trainer = {
  ideas: {
    train: {
      name: 'Carry them as a train',
      how: 'Tiles that stand in order all move on with one pass of the gap.',
    },
    pair: {
      name: 'Pair tiles on the way',
      how: 'Let two neighbours meet first. Then they travel home together, for little more than one.',
    },
    stepAside: {
      name: 'Step aside',
      how: 'A tile that is home may make room for a later one. They come back together.',
    },
    ring: {
      name: 'Turn the ring',
      how: 'The two rows are one ring. Once its tiles are in order, only turn it.',
    },
    cutAcross: {
      name: 'Cut across the ring',
      how: 'A tile that crosses the middle changes its place in the order. Turn until that fits.',
    },
    byRow: {
      name: 'The row first',
      how: 'Look at the row and at the column before you move. Here the row is nearer.',
    },
    byColumn: {
      name: 'The column first',
      how: 'Here the column is nearer. After it, only six cells are left, as after the row.',
    },
  },
  intro: 'Find a shortest way before you move. Space deals the next case.',
  mean: (cases: number, spare: string): string =>
    `${count(cases, { one: 'Last # case', other: 'Last # cases' })}: ${spare} spare moves on average`,
  sources: { missed: 'You missed this one before.', game: 'This position is from one of your games.' },
  leftAt: (move: number): string => `Move ${move} left every shortest way`,
  wrongAndRight: 'You slid the outlined tile. The arrow shows a shortest way.',
  fromThere: 'This is a shortest way from there.',
  overAim: (played: number, aim: number): string => `You took ${played}, and this way takes ${aim}`,
  improved: (stage: string, before: string, since: string): string =>
    `${stage} is shorter in your games since you began to train it: from ${before} spare moves to ${since}.`,
  notImproved: (stage: string, before: string, since: string): string =>
    `${stage} is no shorter in your games yet: ${before} spare moves before you trained it, and ${since} since.`,
  tooFewGames: (stage: string, games: number): string =>
    `${stage}: to compare, this needs ${games} games with that stage from before your training, and as many since.`,
};

export const practice = {
  title: 'Practise',
};
