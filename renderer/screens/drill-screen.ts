import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ArrowLeft, Lightbulb, Play, RotateCcw, Square, StepForward, Undo2 } from 'lucide-static';
import { blankTiles } from '../../shared/coach/drill.ts';
import { lessonStep } from '../../shared/coach/lesson.ts';
import { ChapterSyllabus } from '../features/course/chapter-syllabus.ts';
import { drillNote, goalAtHand, resultNote } from '../features/course/drill-note.ts';
import { DrillRun } from '../features/course/drill-run.ts';
import { FixSyllabus } from '../features/course/fix-syllabus.ts';
import type { DrillResult, Syllabus } from '../features/course/syllabus.ts';
import { Narrator } from '../features/speech/narrator.ts';
import { Commands, type PageActions } from '../state/commands.ts';
import { Navigation, type Page } from '../state/navigation.ts';
import { Players } from '../state/players.ts';
import { Preferences } from '../state/preferences.ts';
import { Announcer } from '../ui/announcer.ts';
import { type BoardMarks, goalMarks } from '../ui/board/board-look.ts';
import { TileBoard } from '../ui/board/tile-board.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { digitOfKey, directionOfKey } from '../ui/keys.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import { PointerPlay } from './pointer-play.ts';
import { toolbar } from './toolbar.ts';
import type { Tool } from './toolbar.ts';

/** A drill, laid out as the game is. */
@customElement('drill-screen')
export class DrillScreen extends View {
  @uses(DrillRun) run!: DrillRun;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;
  @uses(Players) players!: Players;
  @uses(Preferences) settings!: Preferences;
  @uses(Announcer) announcer!: Announcer;
  @uses(Dialogs) dialogs!: Dialogs;
  @property({ attribute: false }) page!: Extract<Page, { page: 'drill' }>;
  @state() private result: DrillResult | undefined;
  @query('.play-area > tile-board') private board!: TileBoard;
  #syllabus!: Syllabus;
  #narrator!: Narrator;
  /** What was last said about the drill, which is not repeated at every move. */
  #said = '';
  #focusedFor: unknown;

  override willUpdate(changed: PropertyValues<this>): void {
    const { page, run, navigation } = this;
    if (changed.has('page'))
      this.#syllabus =
        'fixes' in page
          ? new FixSyllabus(page.fixes, run, navigation)
          : new ChapterSyllabus(page.chapter, run, this.players, navigation);
    if (!this.run.isMet.get()) this.result = undefined;
    else if (this.run.figures.get()) this.result ??= this.#syllabus.conclude();
  }

  override render(): TemplateResult {
    const { run, result } = this;
    const { play, course, speech } = text();
    const { board, moves } = run.session.game.get();
    const { tileSet, invertArrows } = this.settings.get();
    const aim = this.#syllabus.aim();
    return html`<div class="table">
      <div class="counters">
        <p class="counter"><span>${play.moves}</span> <b data-testid="moves">${moves}</b></p>
        <h1 class="drill-title">${this.#syllabus.title()}</h1>
        <p class="counter"><span>${aim.label}</span> <b data-testid="aim">${aim.moves ?? '–'}</b></p>
      </div>
      <div class="play-area">
        <tile-board
          role="application"
          tabindex="0"
          data-first-focus
          aria-label=${speech.board(board.width, board.height)}
          aria-description=${`${this.#isWatching ? course.watchKeys : invertArrows ? speech.invertedArrows : speech.arrows} ${speech.instructions}`}
          .board=${board}
          .look=${{ tileSet }}
          .marks=${this.#marks()}
        ></tile-board>
      </div>
      <div class="side">
        <div class="notes">${result ? resultNote(result) : drillNote(run, this.#syllabus)}</div>
      </div>
      <div class="drill-tools">${toolbar(this.#tools())}</div>
    </div>`;
  }

  get #isWatching(): boolean {
    return this.#syllabus.stage() === 'watch';
  }

  #marks(): BoardMarks {
    const [drill, stage, { board }] = [
      this.run.drill.get(),
      this.#syllabus.stage(),
      this.run.session.game.get(),
    ];
    const blank = blankTiles(drill);
    if (stage === 'own' || this.run.isMet.get()) return { blank };
    const step = stage === 'watch' ? lessonStep(board) : undefined;
    return {
      ...goalMarks(board, goalAtHand(drill, board, stage).goal),
      blank,
      hint: step && { tile: step.movingTile, direction: step.move },
    };
  }

  #tools(): Tool[] {
    const { run } = this;
    const { course, commands, playback, coach } = text();
    const isMet = run.isMet.get();
    const isShowing = run.isShowing.get();
    return [
      { label: this.#syllabus.backLabel(), image: ArrowLeft, use: () => this.navigation.back() },
      { label: course.again, image: RotateCcw, use: () => this.commands.run('restart') },
      {
        label: commands.undo,
        image: Undo2,
        use: () => this.commands.run('undo'),
        disabled: !this.#actions().undo,
      },
      ...(this.#isWatching
        ? [{ label: course.step, image: StepForward, use: (): void => run.step(), disabled: isMet }]
        : []),
      {
        label: isShowing ? coach.stop : this.#isWatching ? playback.play : course.showMe,
        image: isShowing ? Square : this.#isWatching ? Play : Lightbulb,
        use: () => this.commands.run('hint'),
        disabled: isMet,
      },
    ];
  }

  readonly #actions: PageActions = () => {
    const { run } = this;
    if (this.navigation.top.get() !== this.page) return {};
    const isMet = run.isMet.get();
    return {
      restart: () => run.start(run.drill.get()),
      // A success is not to be counted twice.
      undo: run.session.game.get().moves > 0 && (this.#isWatching || !isMet) && (() => run.undo()),
      hint: !isMet && (() => run.show(this.#syllabus.shows)),
      readBoard: () => this.#narrator.readBoard(),
      readRow: () => this.#narrator.readNextRow(),
    };
  };

  override firstUpdated(): void {
    const { session } = this.run;
    this.#narrator = new Narrator(session, this.settings, this.announcer);
    this.onRemoved(() => this.#narrator.stop());
    this.onRemoved(new PointerPlay(this.board, session, this.settings).stop);
    this.commands.ofPage.set(this.#actions);
    this.onRemoved(() => this.commands.ofPage.set(undefined));
    document.addEventListener('keydown', this.#press);
    this.onRemoved(() => document.removeEventListener('keydown', this.#press));
  }

  override updated(): void {
    const note = [...this.querySelectorAll('.notes :is(h2, p)')]
      .map(({ textContent }) => textContent.trim().replace(/[^.!?]$/, '$&.'))
      .join(' ');
    if (note !== this.#said) this.announcer.sayFirst((this.#said = note));
    // The next key belongs to the board in a drill, and to the way on after it.
    const subject = this.result ?? this.run.drill.get();
    if (subject === this.#focusedFor && this.contains(document.activeElement)) return;
    this.#focusedFor = subject;
    if (!this.dialogs.isOpen.get())
      (this.querySelector<HTMLElement>('.result-actions button') ?? this.board).focus();
  }

  readonly #press = (event: KeyboardEvent): void => {
    if (this.dialogs.isOpen.get() || !this.checkVisibility()) return;
    const { run } = this;
    const digit = digitOfKey(event);
    const direction = directionOfKey(event, !this.#isWatching && this.settings.get().invertArrows);
    if (this.#isWatching && (direction === 'R' || (event.key === ' ' && event.target === this.board)))
      run.step();
    else if (this.#isWatching && direction === 'L') this.commands.run('undo');
    else if (direction && !this.#isWatching) run.session.slide(direction);
    else if (digit) this.#narrator.findTile(digit);
    else return;
    event.preventDefault();
  };
}
