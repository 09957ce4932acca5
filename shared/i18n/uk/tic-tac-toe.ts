import type * as en from '../en/tic-tac-toe.ts';

export const ticTacToe: typeof en.ticTacToe = {
  turn: (mark) => `Ходить ${mark}`,
  yourTurn: (mark) => `Ваш хід (${mark})`,
  computersTurn: (mark) => `Хід комп’ютера (${mark})`,
  wins: (mark) => `Перемагає ${mark}`,
  draw: 'Нічия, спробуйте ще',
  computerWon: 'Раунд за комп’ютером.',
  nobodyWon: 'Трьох у ряд немає.',
  playAgain: 'Зіграти ще',
  tally: 'Рахунок',
  draws: 'Нічиї',
  opponent: 'Суперник',
  opponents: { human: 'Двоє гравців', beatable: 'Комп’ютер: легкий', perfect: 'Комп’ютер: ідеальний' },
};

export const ticTacToeSpeech: typeof en.ticTacToeSpeech = {
  board: 'Поле для хрестиків-нуликів',
  instructions:
    'Стрілки вибирають клітинку, Enter або пробіл робить хід. Цифри від 1 до 9 ходять у клітинки, ряд за рядом.',
  emptySquare: (row, column) => `Порожньо, ряд ${row}, стовпець ${column}`,
  playedSquare: (mark, row, column) => `${mark}, ряд ${row}, стовпець ${column}`,
  taken: 'Цю клітинку зайнято',
  newRound: 'Новий раунд',
  line: (first, second, third) => `Лінія проходить через клітинки ${first}, ${second} і ${third}.`,
  fullBoard: 'Поле заповнено.',
};

export const ticTacToeHelp: typeof en.ticTacToeHelp = {
  rulesTitle: 'Хрестики-нулики: три в ряд',
  rules:
    'Починає X, далі клітинки позначають по черзі. Перемагають три знаки в ряді, стовпці чи на діагоналі. Заповнене поле без такої лінії — нічия.',
  opponents:
    'Немає з ким грати? Виберіть суперником комп’ютер: він грає за O. З кожним суперником свій раунд і рахунок, доки ви не закриєте програму.',
  pointer: 'Клацніть порожню клітинку, торкніться її або введіть її номер.',
  keysTitle: 'Клавіші хрестиків-нуликів',
  choose: 'Вибрати клітинку',
  play: 'Походити у вибрану клітинку',
  playByNumber: 'Походити в клітинку за номером',
  enter: 'Enter',
  space: 'Пробіл',
};
