import type * as en from '../en/tic-tac-toe.ts';

export const ticTacToe: typeof en.ticTacToe = {
  turn: (mark) => `Ходит ${mark}`,
  yourTurn: (mark) => `Ваш ход (${mark})`,
  computersTurn: (mark) => `Ход компьютера (${mark})`,
  wins: (mark) => `Побеждает ${mark}`,
  draw: 'Ничья. Ещё раз?',
  computerWon: 'Раунд за компьютером.',
  nobodyWon: 'Трёх в ряд ни у кого.',
  playAgain: 'Сыграть ещё',
  tally: 'Счёт',
  draws: 'Ничьи',
  opponent: 'Соперник',
  opponents: { human: 'Два игрока', beatable: 'Компьютер: лёгкий', perfect: 'Компьютер: идеальный' },
};

export const ticTacToeSpeech: typeof en.ticTacToeSpeech = {
  board: 'Поле для крестиков-ноликов',
  instructions:
    'Стрелки выбирают клетку, Enter или пробел делает ход. Цифры от 1 до 9 ходят в клетки, ряд за рядом.',
  emptySquare: (row, column) => `Пусто, ряд ${row}, столбец ${column}`,
  playedSquare: (mark, row, column) => `${mark}, ряд ${row}, столбец ${column}`,
  taken: 'Эта клетка занята',
  newRound: 'Новый раунд',
  line: (first, second, third) => `Линия проходит через клетки ${first}, ${second} и ${third}.`,
  fullBoard: 'Поле заполнено.',
};

export const ticTacToeHelp: typeof en.ticTacToeHelp = {
  rulesTitle: 'Крестики-нолики: три в ряд',
  rules:
    'Начинает X, дальше клетки отмечают по очереди. Побеждают три знака в ряду, столбце или по диагонали. Заполненное поле без такой линии — ничья.',
  opponents:
    'Не с кем играть? Выберите в соперники компьютер: он играет за O. С каждым соперником свой раунд и счёт, пока вы не закроете программу.',
  pointer: 'Щёлкните пустую клетку, коснитесь её или введите её номер.',
  keysTitle: 'Клавиши крестиков-ноликов',
  choose: 'Выбрать клетку',
  play: 'Сделать ход в выбранную клетку',
  playByNumber: 'Сделать ход по номеру клетки',
  enter: 'Enter',
  space: 'Пробел',
};
