import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { starsKey, type TrainerDrill } from '../../../shared/coach/course/index.ts';
import { starsFor } from '../../../shared/coach/method/index.ts';
import { EXAMPLES, meanExtra } from '../../../shared/coach/trainer/index.ts';
import { areHome, type Board, type Direction, gapCell, slide } from '../../../shared/puzzle/board.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { keyToPress } from '../../between-features/lesson-words.ts';
import { Players } from '../../state/players.ts';
import { Preferences } from '../../state/preferences.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { formats, text } from '../../ui/text.ts';
import { type Case, CaseSupply } from './case-supply.ts';
import { goalInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import { ladderBars } from './ladder-bars.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

/** Where an attempt left every shortest way. */
interface Miss {
  readonly moves: number;
  /** The moves before that, the board after them, and the tile that was moved next. */
  readonly good: number;
  readonly board: Board;
  readonly tile: number;
}

/** Time to see the wrong move beside the right one. */
const LOOK_MS = 2000;

const movedTile = (from: Board, to: Board): number => to.tiles[gapCell(from)];

/** Get shorter: worked examples, and then case after case. */
export class TrainerSyllabus implements Syllabus {
  /** An example's index. After the last come the cases. */
  readonly #step = signal(0);
  readonly #miss = signal<Miss | undefined>(undefined);
  /** Undefined for an example, and once the first attempt has been recorded. */
  #unrecorded: Case | undefined;
  #source: Case['source'] = 'new';

  constructor(
    private readonly name: TrainerDrill,
    private readonly supply: CaseSupply,
    private readonly run: DrillRun,
    private readonly players: Players,
    private readonly settings: Preferences,
  ) {
    this.#begin(this.#examplesDone);
  }

  title(): string {
    return text().course.names[this.name];
  }

  goal(): { label: string; moves: number } {
    return { label: text().course.aim, moves: this.supply.training.goal(this.run.drill.get().start) };
  }

  header(): unknown {
    const areDone = [...EXAMPLES[this.name].map((_, step) => step < this.#examplesDone), false];
    return ladderBars(areDone, this.#step.get(), (step) => this.#begin(step));
  }

  marks(): BoardMarks {
    const miss = this.#missOnScreen();
    const hint = this.#arrow();
    return miss?.board === this.#board ? { tiles: [miss.tile], hint } : { hint };
  }

  note(): unknown {
    const { trainer: words, coach } = text();
    const example = this.#example;
    const miss = this.#missOnScreen();
    const arrow = this.#arrow();
    const [headline, line] = miss
      ? [words.leftAt(miss.good + 1), arrow ? words.wrongAndRight : words.fromThere]
      : example
        ? [words.ideas[example[0]].name, words.ideas[example[0]].how]
        : [
            goalInWords(this.run.drill.get()),
            this.#source === 'new' ? this.#meanLine() : words.sources[this.#source],
          ];
    return html`<h2>${headline}</h2>
      <p>${line}</p>
      ${arrow ? html`<p class="unseen">${coach.slide(arrow.tile, arrow.direction)} ${miss ? '' : keyToPress(arrow.direction, this.settings.get())}</p>` : nothing}`;
  }

  skip(): void {
    this.#begin(Math.min(this.#step.get() + 1, EXAMPLES[this.name].length));
  }

  showMe(): void {
    this.#record(null);
    this.#miss.set(undefined);
    // The search knows no way that mends a finished tile.
    if (!this.#isIntact) this.run.again();
    void this.run.show((board) => this.supply.training.way(board));
  }

  conclude(): DrillResult | undefined {
    const { course, trainer: words, win } = text();
    const goal = this.goal().moves;
    const { moves } = this.run.session.game.get();
    const miss = this.#missOnScreen();
    const next = { label: win.next, go: (): void => this.skip() };
    if (this.#example) {
      this.players.advance(`${this.name}-examples`, this.#step.get() + 1);
      return { headline: words.ideas[this.#example[0]].name, line: words.ideas[this.#example[0]].how, next };
    }
    if (miss) return { headline: words.overAim(miss.moves, goal), line: this.#meanLine(), next };
    if (this.run.isShown.get()) return { headline: course.shown, line: course.tryItYourself, next };

    const stars = starsFor(moves, goal, false);
    if (this.#unrecorded) this.players.advance(starsKey(this.name), stars);
    this.#record(Math.max(0, moves - goal));
    if (moves <= goal) return { headline: course.done, stars, line: this.#meanLine(), next };
    queueMicrotask(() => this.#teach(moves));
    return undefined;
  }

  #teach(moves: number): void {
    const { run, supply } = this;
    const boards = run.boards;
    const good = supply.training.lastOnWay(boards);
    this.#miss.set({ moves, good, board: boards[good], tile: movedTile(boards[good], boards[good + 1]) });
    run.goBackTo(good);
    run.isShown.set(true);
    void run.show((board) => supply.training.way(board), LOOK_MS);
  }

  /** Again makes it the player's attempt once more. */
  #missOnScreen(): Miss | undefined {
    return this.run.isShown.get() ? this.#miss.get() : undefined;
  }

  #arrow(): BoardMarks['hint'] {
    const board = this.#board;
    const isMarked = this.#example !== undefined || this.#missOnScreen()?.board === board;
    const direction: Direction | undefined =
      isMarked && this.#isIntact ? this.supply.training.way(board)[0] : undefined;
    return direction && { tile: movedTile(board, slide(board, direction)!), direction };
  }

  #meanLine(): string {
    const { trainer: words } = text();
    const mean = meanExtra(this.supply.tries);
    return mean ? words.mean(mean.count, formats().number(mean.spare, 1)) : words.intro;
  }

  #record(spare: number | null): void {
    if (this.#unrecorded) this.supply.record(this.#unrecorded, spare);
    this.#unrecorded = undefined;
  }

  get #board(): Board {
    return this.run.session.game.get().board;
  }

  get #isIntact(): boolean {
    return areHome(this.#board, this.run.drill.get().finished);
  }

  get #example(): (typeof EXAMPLES)[TrainerDrill][number] | undefined {
    return EXAMPLES[this.name].at(this.#step.get());
  }

  get #examplesDone(): number {
    const { length } = EXAMPLES[this.name];
    return this.supply.tries.length > 0
      ? length
      : Math.min(length, this.players.progress.get()[`${this.name}-examples`] ?? 0);
  }

  #begin(step: number): void {
    this.#step.set(step);
    this.#miss.set(undefined);
    this.#unrecorded = this.#example ? undefined : this.supply.next();
    this.#source = this.#unrecorded?.source ?? 'new';
    this.run.start(this.supply.training.drillOn(this.#unrecorded?.start ?? parseBoard(this.#example![1])!));
  }
}
