import type { Mark } from '../../tictactoe/rules.ts';

export const ticTacToe = {
  turn: (mark: Mark): string => `${mark}’s turn`,
  yourTurn: (mark: Mark): string => `Your turn (${mark})`,
  computersTurn: (mark: Mark): string => `Computer’s turn (${mark})`,
  wins: (mark: Mark): string => `${mark} wins`,
  draw: 'Draw, try again',
  computerWon: 'This round goes to the computer.',
  nobodyWon: 'Nobody has three in a line.',
  playAgain: 'Play again',
  tally: 'Tally',
  draws: 'Draws',
  opponent: 'Opponent',
  opponents: { human: 'Two players', beatable: 'Computer: beatable', perfect: 'Computer: perfect' },
};

/** What a screen reader says. */
export const ticTacToeSpeech = {
  board: 'Tic-tac-toe board',
  instructions: 'Arrow keys choose a square, and Enter or Space plays it. 1 to 9 play a square, row by row.',
  emptySquare: (row: number, column: number): string => `Empty, row ${row}, column ${column}`,
  playedSquare: (mark: Mark, row: number, column: number): string => `${mark}, row ${row}, column ${column}`,
  taken: 'That square is taken',
  newRound: 'New round',
  line: (first: number, second: number, third: number): string =>
    `The line runs through squares ${first}, ${second} and ${third}.`,
  fullBoard: 'The board is full.',
};

export const ticTacToeHelp = {
  rulesTitle: 'Tic-tac-toe: three in a line',
  rules:
    'X starts, and you take turns to mark a square. Three in a row, column or diagonal win. A full board with no line is a draw.',
  opponents:
    'Alone? Choose the computer as your opponent: it plays O. Each opponent keeps its own round and tally until you exit.',
  pointer: 'Click or tap an empty square, or type its number.',
  keysTitle: 'Tic-tac-toe keys',
  choose: 'Choose a square',
  play: 'Play the chosen square',
  playByNumber: 'Play a square by its number',
  /** The caps of two keys. */
  enter: 'Enter',
  space: 'Space',
};
