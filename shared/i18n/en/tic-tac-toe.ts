export const ticTacToe = {};
