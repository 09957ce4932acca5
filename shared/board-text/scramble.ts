import {
  type Board,
  type Direction,
  DIRECTIONS,
  isSolved,
  isValidSize,
  MAX_SIDE,
  type Size,
  OPPOSITE,
  slide,
  solvedBoard,
} from '../puzzle/board.ts';
import { failure, type Result, success } from '../result.ts';
import { lastSizeIn } from './cells.ts';
import type { TextFault, Verdict } from './reading.ts';

export interface Scramble {
  text: string;
  /** The size last named before the moves. */
  readonly size: Size | undefined;
  readonly headed: boolean;
  /** The moves end on the solved board instead of starting there. */
  readonly isSolution: boolean;
  /** A heading says that they start there. */
  readonly isScramble: boolean;
}

/** One tile sliding. `R2` makes two, which share their place in the text. */
export interface Move {
  readonly direction: Direction;
  readonly position: number;
  readonly written: string;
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
const SOLUTION = /^[^\p{L}\d]*(?:\S+ )?(?:solution|lösung|розв.?язок|решение)(?!\p{L}|.*scramble)/iu;
const SCRAMBLE = /scramble|shuffle|скр[ае]мбл/i;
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
export function findScrambles(text: string): Scramble[] {
  const scrambles: Scramble[] = [];
  let size: Size | undefined;
  let open = false;
  let above = '';
  for (const line of text.split('\n')) {
    size = lastSizeIn(line) ?? size;
    const moves = movesIn(line);
    const isMoves: boolean =
      ONLY_MOVES.test(moves) || MOSTLY_MOVES.test(moves) || (open && SOME_MOVES.test(moves));
    const isSolution = SOLUTION.test(line) || (!HEADING.test(line) && SOLUTION.test(above));
    const isScramble = !isSolution && SCRAMBLE.test(HEADING.test(line) ? line : `${above} ${line}`);
    const headed = HEADING.test(line) || SOLUTION.test(line);
    if (isMoves && open && !headed) scrambles[scrambles.length - 1].text += ` ${moves}`;
    else if (isMoves) scrambles.push({ text: moves, size, headed, isSolution, isScramble });
    open = isMoves;
    if (line.trim()) above = isMoves ? '' : line;
  }
  return scrambles;
}

export function parseMoves(text: string): Result<Move[], TextFault> {
  const moves: Move[] = [];
  let position = 0;
  for (const [written, letter, digits] of text.matchAll(MOVE)) {
    position++;
    const count = digits ? Number(digits) : 1;
    if (!letter || count === 0)
      return failure({ kind: 'not-a-move', position, text: written.slice(0, 20).toWellFormed() });
    if (count > MAX_REPEAT) return failure({ kind: 'huge-repeat', position, limit: MAX_REPEAT });
    const direction = letter.toUpperCase() as Direction;
    moves.push(
      ...Array<Move>(count).fill({ direction, position, written: count > 1 ? direction + count : direction }),
    );
  }
  return success(moves);
}

/** The board after the moves, or the first move that is not possible. */
function play(start: Board, moves: readonly Move[], opposite = false): Result<Board, Move> {
  let board: Board | undefined = start;
  for (const move of moves) {
    board = slide(board, opposite ? OPPOSITE[move.direction] : move.direction);
    if (!board) return failure(move);
  }
  return success(board);
}

/** The board that a scramble makes, or that a solution solves. */
export function boardOf(moves: Move[], size: Size, inSolution: boolean): Verdict {
  if (!isValidSize(size)) return failure({ kind: 'bad-size', ...size });
  const fromGoal = inSolution ? moves.toReversed() : moves;
  const played = play(solvedBoard(size), fromGoal, inSolution);
  if (played.ok) return success({ board: played.value });

  const { position, direction, written: move } = played.fault;
  const byGap = play(solvedBoard(size), fromGoal, !inSolution);
  const offer = byGap.ok && !isSolved(byGap.value) ? byGap.value : undefined;
  return failure({ kind: 'illegal-move', position, move, direction, size, inSolution, offer });
}

/**
 * The board that each scramble in the text makes. Moves that solve the board before them are its solution.
 * `written` is the board that the text spells out, if any.
 */
export function scrambledBoards(text: string, currentSize: Size, written: Board | undefined): Verdict[] {
  const results: Verdict[] = [];
  let latest = written;
  for (const { text: letters, size, headed, isSolution } of findScrambles(text)) {
    const mayBeInitials = !headed && /^\D{1,5}$/.test(letters);
    if (written && mayBeInitials) continue;
    const moves = parseMoves(letters);
    if (!moves.ok) {
      results.push(moves);
      continue;
    }
    const onward = latest && play(latest, moves.value);
    if (onward?.ok && isSolved(onward.value)) continue;

    const alone = boardOf(moves.value, size ?? written ?? currentSize, isSolution);
    // Moves that are impossible alone may carry on from the lines above an empty one.
    const carriesOn = !alone.ok && !headed && !isSolution && onward?.ok && results.at(-1)?.ok;
    if (carriesOn) results.pop();
    const result = carriesOn ? success({ board: onward.value }) : alone;
    if (result.ok) latest = result.value.board;
    results.push(result);
  }
  return results;
}
