import type { GameRecord } from '../../puzzle/game-record.ts';
import type { Span } from '../../solver/played/shortcut.ts';

/** This counts the moves of a span that the player chose. The coach dictated the others, by a hint or by Solve. */
export type OwnMoves = (span: Span) => number;

export function ownMovesOf({ log, coached }: GameRecord, count: number): OwnMoves {
  // Version 1 did not record which moves were dictated, so all after the first help may have been.
  const firstHelped = log.replace(/\d/g, '').indexOf('h');
  const isDictated = (move: number): boolean =>
    coached === undefined ? firstHelped >= 0 && move >= firstHelped : (coached[move] ?? '.') !== '.';
  const ownBefore = [0];
  for (let move = 0; move < count; move++) ownBefore.push(ownBefore[move] + Number(!isDictated(move)));
  return ({ from, to }) => ownBefore[to] - ownBefore[from];
}
