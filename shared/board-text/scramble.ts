import {
  type Board,
  type Direction,
  DIRECTIONS,
  isSolved,
  isValidSize,
  MAX_SIDE,
  type Size,
  type SizeKey,
  sizeKey,
  slideAll,
  solvedBoard,
} from '../puzzle/board.ts';
import { failure, type Result, success } from '../result.ts';
import { sizeOf } from './cells.ts';
import type { TextFault } from './reading.ts';

interface Scramble {
  text: string;
  /** The size last named before the moves. */
  readonly size: Size | undefined;
  readonly headed: boolean;
}

const MAX_REPEAT = MAX_SIDE - 1;
const MAY_HOLD_MOVES = /[UDLR←-↓￩-￬⬅-⬇➡]/i;
const SPELLINGS: Readonly<Record<Direction, RegExp>> = {
  U: /[↑￪⬆]|\bup\b/gi,
  D: /[↓￬⬇]|\bdown\b/gi,
  L: /[←￩⬅]|\bleft\b/gi,
  R: /[→￫➡]|\bright\b/gi,
};
const PUNCTUATION = /[\s,;.|/"`“”[\]()-]+|(?<![UDLR\d])'|'(?=[,\]]|$)/gi;
/** `Scramble:`, `1.`, `4x4` and the like. */
const HEADING = /^.*[:=]|^ *\d+[.)] |^[ #*]*(?:(?:scramble|moves|\d+x\d+)\b[ *]*)+/i;
const NOTE = /\(\d+ ?moves?\)/gi;
const ONLY_MOVES = /^(?:[UDLR] ?(?:\d+ ?)?)+$/i;
/** Moves with a slip among them, as against a word that starts with the same letters. */
const MOSTLY_MOVES = /^(?:[UDLRudlr]+\d|[UDLR]{3}|[UDLRudlr]'? (?:\S\d* )?[UDLRudlr]\d*\b|[UDLR]'? \S\d*$)/;
const SOME_MOVES = /^(?!.*[^\d ]{2}).*\b[UDLR]\d*\b/i;
const PROSE_WORD = /^(?:\p{L}\p{Ll}+[!?]*|\d+x\d+)$/u;
const MOVE = /([UDLR]) ?(\d*)|[^ ]{1,20}/giu;

function movesIn(line: string): string {
  if (!MAY_HOLD_MOVES.test(line)) return '';
  const lettered = DIRECTIONS.reduce(
    (text, letter) => text.replace(SPELLINGS[letter], letter),
    line.replace(HEADING, '').replace(NOTE, ''),
  );
  const words = lettered.replace(PUNCTUATION, ' ').trim().split(/ +/);
  const isNotProse = (word: string): boolean => !PROSE_WORD.test(word) || ONLY_MOVES.test(word);
  const inSentence = words.slice(words.findIndex(isNotProse), words.findLastIndex(isNotProse) + 1).join(' ');
  return /^[UDLR][UDLR\d ]{3,}$/.test(inSentence) ? inSentence : words.join(' ');
}

/** Lines of moves that follow one another are one scramble, unless a heading starts another. */
function findScrambles(text: string): Scramble[] {
  const scrambles: Scramble[] = [];
  let size: Size | undefined;
  let open = false;
  for (const line of text.split('\n')) {
    size =
      line
        .match(/[\dx]{3,}/gi)
        ?.map(sizeOf)
        .findLast(Boolean) ?? size;
    const moves = movesIn(line);
    const isMoves: boolean =
      ONLY_MOVES.test(moves) || MOSTLY_MOVES.test(moves) || (open && SOME_MOVES.test(moves));
    const headed = HEADING.test(line);
    if (isMoves && open && !headed) scrambles[scrambles.length - 1].text += ` ${moves}`;
    else if (isMoves) scrambles.push({ text: moves, size, headed });
    open = isMoves;
  }
  return scrambles;
}

/** The board after the moves. `R2` counts as one move in a fault's position, as it is one in the text. */
function playMoves(text: string, start: Board): Result<Board, TextFault> {
  let board: Board | undefined = start;
  let position = 0;
  for (const [written, letter, digits] of text.matchAll(MOVE)) {
    position++;
    const count = digits ? Number(digits) : 1;
    if (!letter || count === 0)
      return failure({ kind: 'not-a-move', position, text: written.slice(0, 20).toWellFormed() });
    if (count > MAX_REPEAT) return failure({ kind: 'huge-repeat', position, limit: MAX_REPEAT });
    const direction = letter.toUpperCase() as Direction;
    board = slideAll(board, Array<Direction>(count).fill(direction));
    if (!board) {
      const move = count > 1 ? `${direction}${count}` : direction;
      return failure({
        kind: 'illegal-move',
        position,
        move,
        direction,
        size: { width: start.width, height: start.height },
      });
    }
  }
  return success(board);
}

function solves(moves: string, board: Board | undefined): boolean {
  const end = board && playMoves(moves, board);
  return end?.ok === true && isSolved(end.value);
}

/**
 * The board that each scramble in the text makes. Moves that solve the board before them are its solution.
 * `written` is the board that the text spells out, if any.
 */
export function scrambledBoards(
  text: string,
  currentSize: Size,
  written: Board | undefined,
): Result<Board, TextFault>[] {
  const results: Result<Board, TextFault>[] = [];
  const goals = new Map<SizeKey, Board>();
  const goal = (size: Size): Board => {
    if (!goals.has(sizeKey(size))) goals.set(sizeKey(size), solvedBoard(size));
    return goals.get(sizeKey(size))!;
  };
  let latest = written;
  for (const scramble of findScrambles(text)) {
    const mayBeInitials = !scramble.headed && /^\D{1,5}$/.test(scramble.text);
    if ((written && mayBeInitials) || solves(scramble.text, latest)) continue;
    const size = scramble.size ?? written ?? currentSize;
    const alone = isValidSize(size)
      ? playMoves(scramble.text, goal(size))
      : failure({ kind: 'bad-size', width: size.width, height: size.height });
    // Moves that are impossible alone may carry on from the lines above an empty one.
    const previous = results.at(-1);
    const joined =
      !alone.ok && !scramble.headed && previous?.ok ? playMoves(scramble.text, previous.value) : alone;
    if (joined.ok && !alone.ok) results.pop();
    const result = joined.ok ? joined : alone;
    if (result.ok) latest = result.value;
    results.push(result);
  }
  return results;
}
