import { computed, signal } from '@lit-labs/signals';
import { checkBoard } from '../../../shared/board-text/check.ts';
import { MAX_TEXT_LENGTH } from '../../../shared/board-text/normalise.ts';
import { readOpenedText } from '../../../shared/board-text/read.ts';
import type { Reading, ReadResult } from '../../../shared/board-text/reading.ts';
import { isInRow, rowToType } from '../../../shared/board-text/typed-row.ts';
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
  readonly #read = signal<ReadResult>(failure({ kind: 'empty' }));
  #pending: number | undefined;
  readonly #isTyped = signal(false);
  /** Whether the player has said that the typed rows are all there are. */
  readonly #isComplete = signal(false);
  /** Whether the board came from elsewhere, where its goal may have had the gap first. */
  readonly isPasted = signal(true);
  /** Whether the player has said that the scrambles are for the smaller square. */
  readonly isSmaller = signal(false);

  /** The row that the player is to type next. Until the rows are all there, a missing one is no fault. */
  readonly nextRow = computed(() => {
    const isTyping = this.#isTyped.get() && !this.#isComplete.get() && !this.#read.get().ok;
    return isTyping ? rowToType(this.text.get()) : undefined;
  });

  readonly question = computed(() => {
    const read = this.#read.get();
    return !read.ok && read.fault.kind === 'ambiguous' && !this.nextRow.get() ? read.fault : undefined;
  });

  readonly candidates = computed((): readonly Reading[] => {
    const question = this.question.get();
    return (this.isSmaller.get() ? question?.smaller : question?.candidates) ?? [];
  });

  readonly badEntries = computed(() => {
    const read = this.#read.get();
    return !read.ok && 'badEntries' in read.fault ? read.fault.badEntries : [];
  });

  readonly verdict = computed((): ReadResult => {
    const choice = this.choice.get();
    if (!choice) return this.#read.get();
    const checked = checkBoard(choice.board);
    return checked.ok ? success(choice) : checked;
  });

  /** What Review this solve opens. Asking for it says that bare moves are a solution, whichever board is chosen. */
  readonly reviewable = computed((): Reading | undefined => {
    const verdict = this.verdict.get();
    const question = this.question.get();
    if (verdict.ok && verdict.value.solve) return verdict.value;
    return question?.about === 'moves' ? question.candidates.find(({ solve }) => solve) : undefined;
  });

  /** The board to preview. An empty box offers a solved one: the live board may be hidden while its clock waits. */
  readonly board = computed((): Board | undefined => {
    const verdict = this.verdict.get();
    if (verdict.ok) return verdict.value.board;
    if (this.nextRow.get()) return undefined;
    if (verdict.fault.kind === 'empty') return solvedBoard(this.size);
    return 'board' in verdict.fault ? verdict.fault.board : undefined;
  });

  /** Whether Enter starts a new line: in a row that is being typed, or while there is nothing to play or to answer. */
  isUnfinished(caret: number): boolean {
    this.settle();
    const verdict = this.verdict.get();
    if (verdict.ok && verdict.value.challenge) return false;
    if (this.#isTyped.get() && isInRow(this.text.get(), caret)) return true;
    if (this.nextRow.get()) return false;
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
    this.#isComplete.set(true);
    this.#conclude(failure({ kind: 'too-long', limit: MAX_TEXT_LENGTH }));
    return false;
  }

  type(text: string, { isPasted }: { isPasted: boolean }): void {
    this.#isTyped.set(!isPasted);
    this.#isComplete.set(false);
    // A pasted board stays one while the player corrects it.
    const isCorrection = text.length > 1 && Math.abs(text.length - this.text.get().length) < 3;
    this.isPasted.set(isPasted || (isCorrection && this.isPasted.get()));
    if (text.length <= READ_AT_ONCE_LENGTH) return this.#readNow(text);
    this.text.set(text);
    clearTimeout(this.#pending);
    this.#pending = setTimeout(() => this.settle(), REST_MS);
  }

  /** Rewrites the text as this board. */
  edit(board: Board): void {
    this.isPasted.set(false);
    this.#isComplete.set(true);
    this.#readNow(formatBoard(board));
  }

  /** Keeps the chosen entry, at the other size. */
  resize(isSmaller: boolean): void {
    const chosen = this.candidates.get().findIndex((each) => each === this.choice.get());
    this.isSmaller.set(isSmaller);
    this.choice.set(this.candidates.get()[chosen]);
  }

  /** Takes the text as whole, so that what it lacks is now a fault. */
  complete(): void {
    this.settle();
    this.#isComplete.set(true);
  }

  /** Reads what was typed but is still waiting. */
  settle(): void {
    if (this.#pending !== undefined) this.#readNow(this.text.get());
  }

  #readNow(text: string): void {
    this.text.set(text);
    this.#conclude(readOpenedText(text, this.size));
  }

  #conclude(verdict: ReadResult): void {
    clearTimeout(this.#pending);
    this.#pending = undefined;
    this.#read.set(verdict);
    this.isSmaller.set(false);
    this.choice.set(this.question.get()?.preselected);
  }
}
