import type * as en from '../en/tic-tac-toe.ts';

export const ticTacToe: typeof en.ticTacToe = {
  turn: (mark) => `${mark} ist dran`,
  yourTurn: (mark) => `Du bist dran (${mark})`,
  computersTurn: (mark) => `Computer ist dran (${mark})`,
  wins: (mark) => `${mark} gewinnt`,
  draw: 'Remis, noch einmal',
  computerWon: 'Punkt für den Computer.',
  nobodyWon: 'Keine Dreierreihe.',
  playAgain: 'Noch einmal',
  tally: 'Spielstand',
  draws: 'Remis',
  opponent: 'Gegner',
  opponents: { human: 'Zu zweit', beatable: 'Computer: schlagbar', perfect: 'Computer: perfekt' },
};

export const ticTacToeSpeech: typeof en.ticTacToeSpeech = {
  board: 'Tic-Tac-Toe-Brett',
  instructions:
    'Die Pfeiltasten wählen ein Feld, Eingabe- oder Leertaste besetzt es. 1 bis 9 besetzen ein Feld direkt, Reihe für Reihe.',
  emptySquare: (row, column) => `Leer, Reihe ${row}, Spalte ${column}`,
  playedSquare: (mark, row, column) => `${mark}, Reihe ${row}, Spalte ${column}`,
  taken: 'Dieses Feld ist besetzt',
  newRound: 'Neue Runde',
  line: (first, second, third) => `Die Linie läuft durch die Felder ${first}, ${second} und ${third}.`,
  fullBoard: 'Das Brett ist voll.',
};

export const ticTacToeHelp: typeof en.ticTacToeHelp = {
  rulesTitle: 'Tic-Tac-Toe: drei in einer Linie',
  rules:
    'X beginnt, dann besetzt ihr abwechselnd ein Feld. Drei in einer Reihe, Spalte oder Diagonale gewinnen. Ein volles Brett ohne Linie ist ein Remis.',
  opponents:
    'Allein? Wähle den Computer als Gegner: Er spielt O. Jeder Gegner behält seine Runde und seinen Spielstand, bis du Fifteen beendest.',
  pointer: 'Klicke oder tippe auf ein leeres Feld, oder gib seine Nummer ein.',
  keysTitle: 'Tasten für Tic-Tac-Toe',
  choose: 'Feld wählen',
  play: 'Gewähltes Feld besetzen',
  playByNumber: 'Feld per Nummer besetzen',
  enter: 'Eingabe',
  space: 'Leertaste',
};
