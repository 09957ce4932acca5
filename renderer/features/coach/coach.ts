import { computed, signal } from '@lit-labs/signals';
import { type Hint, hintFrom, type Plan } from '../../../shared/coach/hints/index.ts';
import type { Bridge } from '../../../shared/ipc.ts';
import type { Board, Direction } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import type { Progress } from '../../../shared/solver/search.ts';
import type { Pictures } from '../../state/pictures/pictures.ts';
import { Playback } from '../../state/playback.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { Announcer } from '../../ui/announcer.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { blinkHint } from '../../ui/board/motion.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { spoken } from '../../ui/tiles-in-text.ts';
import { Lesson } from './lesson.ts';
import { stopOnInput } from './stop-on-input.ts';
import { arrowInWords, remainingMoves } from '../../between-features/lesson-words.ts';

/** An answer that comes sooner needs no sign of waiting. */
const PATIENCE_MS = 200;
/** A solution takes about this long, as far as the two limits on a move allow. */
const WHOLE_MS = 15_000;
const SLOWEST_MOVE_MS = 280;
const FASTEST_MOVE_MS = 35;

/** What the coach has to show. */
export type Advice =
  | { kind: 'searching'; progress: Progress }
  | { kind: 'hint'; hint: Hint }
  | { kind: 'solving'; remaining: number; shortest: boolean };

/** Gives a hint, plays a solution or starts the lesson: one at a time. */
export class Coach {
  readonly advice = signal<Advice | undefined>(undefined);
  readonly marks = computed((): BoardMarks => {
    const advice = this.advice.get();
    if (advice?.kind === 'hint') return { hint: { tile: advice.hint.tile, direction: advice.hint.move } };
    const marks = this.lesson.marks.get();
    return this.isOnPicture.get() ? { hint: marks.hint } : marks;
  });
  /** A picture's tiles have no numbers to speak of, so its hint is one arrow. */
  readonly isOnPicture = computed(() => this.pictures.name.get() !== 'numbers');
  /** The hints of the shortest way come at every move. */
  readonly staysOn = computed(
    () => this.settings.get().shortestHintsBoard === this.#start.get() && !this.session.isOver.get(),
  );
  readonly #start = computed(() => formatBoard(this.session.game.get().start));
  readonly isSpeaking = computed(
    () => Boolean(this.advice.get() ?? this.lesson.standing.get()) || this.staysOn.get(),
  );

  /** Aborting `ending` stops all that the task has running. */
  #task: { kind: 'hint' | 'solve'; ending: AbortController } | undefined;
  /** The solver's way through the current game. */
  #plan: Plan | undefined;
  #isMoving = false;

  constructor(
    bridge: Bridge,
    private readonly session: Session,
    private readonly solver: SolverClient,
    private readonly lesson: Lesson,
    private readonly settings: Preferences,
    private readonly pictures: Pictures,
    private readonly announcer: Announcer,
  ) {
    session.listen(({ kind }) => {
      if (kind === 'started') this.#plan = undefined;
      if (kind === 'started' || kind === 'won') this.#end();
      if ((kind === 'started' || kind === 'won') && !this.staysOn.get()) this.#turnHintsOff();
      // Hovering moves tiles with neither key nor click.
      if (kind === 'moved' && !this.#isMoving) this.stop();
    });
    effect(() => {
      if (!session.isPlayable.get()) this.#end();
    });
    effect(() => {
      const { board } = session.game.get();
      if (!this.staysOn.get() || !session.isPlayable.get()) return;
      queueMicrotask(() => {
        if (!this.#task && session.game.get().board === board) void this.#hintShortest();
      });
    });
    // The menu bar is outside the page, and sends it no key or click.
    bridge.on('command', (command) => {
      if (command !== 'solve' && this.#task?.kind === 'solve') this.stop();
    });
  }

  /** Marks the tile to move, until the board changes or goes out of sight. */
  async hint(): Promise<void> {
    // The solver's hint would lead away from the method.
    if (this.lesson.standing.get()) return this.lesson.repeat();
    const isByMethod = this.settings.get().hints === 'steps' && !this.isOnPicture.get();
    if (isByMethod && !this.staysOn.get()) return this.lesson.hint();
    blinkHint(document);
    await this.#hintShortest();
  }

  /** Gives the hints of the shortest way at every move, until the board is won or they are left. */
  keepHintsOn(): void {
    this.settings.change({ shortestHintsBoard: this.#start.get() });
  }

  leaveHints(): void {
    this.#turnHintsOff();
    this.#end();
    this.announcer.say(text().lesson.left);
  }

  #turnHintsOff(): void {
    if (this.settings.get().shortestHintsBoard) this.settings.change({ shortestHintsBoard: '' });
  }

  async #hintShortest(): Promise<void> {
    if (this.#task?.kind !== 'hint') {
      const hint = await this.#findWay(this.#begin('hint'));
      if (!hint) return;
      this.advice.set({ kind: 'hint', hint });
      this.session.advise(hint.move, 'h');
    }
    const advice = this.advice.get();
    if (advice?.kind !== 'hint') return;
    const { tile, move, moves, shortest } = advice.hint;
    const arrow = arrowInWords({ tile, direction: move }, this.settings.get());
    this.announcer.say(`${spoken(arrow)} ${remainingMoves(moves.length, shortest)}`);
  }

  /** Plays the solution of the board on screen, until it is won or the player does anything. */
  async solve(): Promise<void> {
    if (this.#task?.kind === 'solve') return this.stop();
    this.lesson.end();
    this.#turnHintsOff();
    const ended = this.#begin('solve');
    stopOnInput(() => this.stop(), ended);
    const way = await this.#findWay(ended);
    if (!way) return;

    let remaining = way.moves.length;
    const show = (): void => this.advice.set({ kind: 'solving', remaining, shortest: way.shortest });
    const slide = (move: Direction): void => {
      remaining--;
      show();
      this.#isMoving = true;
      this.session.advise(move, 's');
      this.session.slide(move);
      this.#isMoving = false;
    };
    show();
    this.announcer.say(text().coach.solving);
    const moveMs = Math.min(SLOWEST_MOVE_MS, Math.max(FASTEST_MOVE_MS, WHOLE_MS / remaining));
    const playback = Playback.steady(way.moves, slide, moveMs);
    ended.addEventListener('abort', () => playback.pause());
  }

  teach(): void {
    this.#turnHintsOff();
    this.#end();
    this.lesson.begin();
  }

  /** Gives the method's hints until the step at hand is done, and then hands the board back. */
  guideStep(): void {
    this.#turnHintsOff();
    this.#end();
    this.lesson.guideStep();
  }

  /** Hands the board back to the player. */
  stop(): void {
    const wasSolving = this.#task?.kind === 'solve';
    this.#end();
    if (wasSolving) this.announcer.say(text().coach.stopped);
  }

  #begin(kind: 'hint' | 'solve'): AbortSignal {
    this.#end();
    this.#task = { kind, ending: new AbortController() };
    return this.#task.ending.signal;
  }

  #end(): void {
    this.#task?.ending.abort();
    this.#task = undefined;
    this.advice.set(undefined);
  }

  /** Undefined if the task ends first. Only a way that is found makes the game practice. */
  async #findWay(ended: AbortSignal): Promise<Hint | undefined> {
    const { board } = this.session.game.get();
    try {
      if (!this.#plan || !hintFrom(this.#plan, board)) this.#plan = await this.#search(board, ended);
    } catch (error) {
      if (ended.aborted) return undefined;
      this.#end();
      throw error;
    }
    if (ended.aborted) return undefined;
    this.session.markHelped();
    return hintFrom(this.#plan, board);
  }

  async #search(board: Board, ended: AbortSignal): Promise<Plan> {
    let progress: Progress = { activity: 'search' };
    const show = (): void => this.advice.set({ kind: 'searching', progress });
    const timer = setTimeout(() => {
      show();
      this.announcer.say(text().coach.searching);
    }, PATIENCE_MS);
    const onProgress = (latest: Progress): void => {
      progress = latest;
      if (this.advice.get()) show();
    };
    try {
      return await this.solver.run('planHints', [board, this.#plan], { signal: ended, onProgress });
    } finally {
      clearTimeout(timer);
    }
  }
}
