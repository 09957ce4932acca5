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
    shortRow: 'A shorter row',
    shortRows: 'A shorter finish',
  },
  ideas: {
    oneTile:
      'A tile can only slide into the gap. So walk the gap round to the side that faces the tile’s home, slide the tile in, and repeat.',
    rowEnd:
      'The last two tiles of a row go in together. Park the first in the corner with the second below it, and both turn in like a train.',
    columns:
      'The last two rows are solved by columns, from the left. Park the upper tile on the lower one’s home, bring the lower one to its right, and turn both in.',
    lastThree:
      'Three tiles in four cells can only go round. Keep them turning one way, and they all arrive together.',
    whole3: 'Bring 1 home, and end the row with 2 and 3. Then pair 4 with 7, and turn the last three.',
    whole4:
      'Solve the first row, and then the second in the same way. Pair 9 with 13 and 10 with 14, and turn the last three.',
    shortRow:
      'Look at all four tiles before you move. Line them up on the way, and bring them in as one train.',
    shortRows:
      'The two rows turn as one ring. Put tiles in order as they pass, rather than one pair at a time.',
  },
  stagesLabel: 'Stage',
  stages: {
    watch: 'Watch',
    marks: 'With marks',
    own: 'On your own',
  },
  goalTiles: (tiles: string): string => `Bring ${tiles} home`,
  goalRest: 'Solve the rest',
  goalBoard: 'Solve the board',
  aim: 'Aim',
  again: 'Again',
  step: 'Next move',
  showMe: 'Show me',
  watchKeys: 'Space or the right arrow makes the next move, and the left arrow takes it back.',
  slips: {
    'finished-tile': 'That moved a finished tile. No harm done: you can go back.',
    circle: 'You have been here before. Go back, and try another way round.',
  },
  goBack: 'Go back',
  watched: 'That is how it goes',
  nextExample: 'Another case',
  done: 'Well done!',
  shown: 'Shown by the coach',
  tryItYourself: 'Now try the same one yourself.',
  against: (played: number, method: number): string => `You ${played} · the method ${method}`,
  fewest: (least: number): string => `Fewest possible: ${least}`,
  fewestSparing: (least: number): string => `Fewest that spare finished tiles: ${least}`,
  successes: (done: number, needed: number): string => `${done} of ${needed} on your own`,
  passed: 'Chapter passed!',
  isPassed: 'Passed',
};
