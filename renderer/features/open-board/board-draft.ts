import { computed, signal } from '@lit-labs/signals';
import { checkBoard } from '../../../shared/board-text/check.ts';
import { readOpenedText } from '../../../shared/board-text/open.ts';
import { MAX_TEXT_LENGTH } from '../../../shared/board-text/read.ts';
import type { Reading, Verdict } from '../../../shared/board-text/reading.ts';
import { isInRow } from '../../../shared/board-text/typed-row.ts';
import { type Board, type Size, solvedBoard } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { failure, success } from '../../../shared/result.ts';

/** A longer text is read when the typing rests, not at every key. */
const READ_AT_ONCE_LENGTH = 3000;
const REST_MS = 300;

/** The text in Open Board, and what it means. */
export class BoardDraft {
  readonly text = signal('');
  /** The player's answer to `question`. */
  readonly choice = signal<Reading | undefined>(undefined);
  readonly #read = signal<Verdict>(failure({ kind: 'empty' }));
  #pending: number | undefined;
  #isTyped = false;

  readonly question = computed(() => {
    const read = this.#read.get();
    return !read.ok && read.fault.kind === 'ambiguous' ? read.fault : undefined;
  });

  readonly verdict = computed((): Verdict => {
    const choice = this.choice.get();
    if (!choice) return this.#read.get();
    return choice.challenge || choice.solve || choice.flaw ? success(choice) : checkBoard(choice.board);
  });

  /** What Review this solve opens. Asking for it says that bare moves are a solution, whichever board is chosen. */
  readonly reviewable = computed((): Reading | undefined => {
    const [verdict, question] = [this.verdict.get(), this.question.get()];
    if (verdict.ok && verdict.value.solve) return verdict.value;
    return question?.about === 'moves' ? question.candidates.find(({ solve }) => solve) : undefined;
  });

  /** The board to preview. An empty box offers a solved one: the live board may be hidden while its clock waits. */
  readonly board = computed((): Board | undefined => {
    const verdict = this.verdict.get();
    if (verdict.ok) return verdict.value.board;
    if (verdict.fault.kind === 'empty') return solvedBoard(this.size);
    return 'board' in verdict.fault ? verdict.fault.board : undefined;
  });

  /** Whether Enter starts a new line: in a row that is being typed, or while there is nothing to play or to answer. */
  isUnfinished(caret: number): boolean {
    this.settle();
    const verdict = this.verdict.get();
    if (verdict.ok && verdict.value.challenge) return false;
    if (this.#isTyped && isInRow(this.text.get(), caret)) return true;
    return !verdict.ok && !['ambiguous', 'unsolvable', 'illegal-move'].includes(verdict.fault.kind);
  }

  /** Scrambles start from a solved board of `size`. */
  constructor(
    private readonly size: Size,
    text: string,
  ) {
    if (this.admits(text.length)) this.#readNow(text);
  }

  /** Refuses a text past the limit before it reaches the box, where laying it out would freeze the window. */
  admits(length: number): boolean {
    if (length <= MAX_TEXT_LENGTH) return true;
    this.#conclude(failure({ kind: 'too-long', limit: MAX_TEXT_LENGTH }));
    return false;
  }

  type(text: string, { isPasted }: { isPasted: boolean }): void {
    this.#isTyped = !isPasted;
    if (text.length <= READ_AT_ONCE_LENGTH) return this.#readNow(text);
    this.text.set(text);
    clearTimeout(this.#pending);
    this.#pending = setTimeout(() => this.settle(), REST_MS);
  }

  /** Rewrites the text as this board. */
  edit(board: Board): void {
    this.#readNow(formatBoard(board));
  }

  /** Reads what was typed but is still waiting. */
  settle(): void {
    if (this.#pending !== undefined) this.#readNow(this.text.get());
  }

  #readNow(text: string): void {
    this.text.set(text);
    this.#conclude(readOpenedText(text, this.size));
  }

  #conclude(verdict: Verdict): void {
    clearTimeout(this.#pending);
    this.#pending = undefined;
    this.#read.set(verdict);
    const question = this.question.get();
    this.choice.set(question?.about === 'moves' ? question.candidates[0] : undefined);
  }
}
