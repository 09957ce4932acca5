import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ArrowLeft, ArrowRight, Lightbulb, Play, RotateCcw, Square, Undo2 } from 'lucide-static';
import { isTrainerDrill } from '../../shared/coach/course/index.ts';
import { blankTiles } from '../../shared/coach/method/index.ts';
import { CaseSupply } from '../features/course/case-supply.ts';
import { ChapterSyllabus } from '../features/course/chapter-syllabus.ts';
import { drillNote } from '../features/course/drill-note.ts';
import { DrillRun } from '../features/course/drill-run.ts';
import { KeepMovingSyllabus } from '../features/course/keep-moving.ts';
import { PracticeSyllabus } from '../features/course/practice-syllabus.ts';
import type { DrillResult, Syllabus, WayOn } from '../features/course/syllabus.ts';
import { TrainerSyllabus } from '../features/course/trainer-syllabus.ts';
import { Narrator } from '../features/speech/narrator.ts';
import { Analysis } from '../state/analysis.ts';
import { bridge } from '../state/bridge.ts';
import { Commands, type PageActions } from '../state/commands.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation, type Page } from '../state/navigation.ts';
import { Players } from '../state/players.ts';
import { Preferences } from '../state/preferences.ts';
import { Announcer } from '../ui/announcer.ts';
import { blinkHint } from '../ui/board/motion.ts';
import type { TileBoard } from '../ui/board/tile-board.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { formats, text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import { dealsNext, playKey } from './keyboard.ts';
import { liveBoard } from './live-board.ts';
import { PointerPlay } from './pointer-play.ts';
import { type Tool, toolbar } from './toolbar.ts';

const FIRST_REAL_GAME = { size: { width: 4, height: 4 }, difficulty: 'random' } as const;

/** A drill, laid out as the game is. */
@customElement('drill-screen')
export class DrillScreen extends View {
  @uses(DrillRun) run!: DrillRun;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;
  @uses(Dealer) dealer!: Dealer;
  @uses(Players) players!: Players;
  @uses(Preferences) settings!: Preferences;
  @uses(Analysis) analysis!: Analysis;
  @uses(Announcer) announcer!: Announcer;
  @uses(Dialogs) dialogs!: Dialogs;
  @property({ attribute: false }) page!: Extract<Page, { page: 'drill' }>;
  @state() private result: DrillResult | undefined;
  @query('.play-area > tile-board') private board!: TileBoard;
  #opened: Page | undefined;
  #syllabus!: Syllabus;
  #narrator!: Narrator;
  /** What was last said about the drill, which is not repeated at every move. */
  #said: readonly string[] = [];
  #focusedFor: unknown;

  /** The trainer needs a moment to get ready. */
  protected override async scheduleUpdate(): Promise<void> {
    const { page, run, players, navigation } = this;
    if (page !== this.#opened) {
      if (this.#opened) this.#syllabus.close?.();
      this.#opened = page;
      this.result = undefined;
      if ('practice' in page) {
        this.#syllabus = new PracticeSyllabus(page.practice, run, this.settings, () => navigation.back());
      } else if (isTrainerDrill(page.chapter) && page.pace === 'keepMoving') {
        this.#syllabus = new KeepMovingSyllabus(page.chapter, run);
      } else if (isTrainerDrill(page.chapter)) {
        const supply = await CaseSupply.open(page.chapter, players.id.get(), bridge, this.analysis);
        if (!this.isConnected) return;
        this.#syllabus = new TrainerSyllabus(page.chapter, supply, run, players, page.pace === 'faster');
      } else {
        const playRealGame = (): void => void this.dealer.dealOrdinary(FIRST_REAL_GAME);
        this.#syllabus = new ChapterSyllabus(page.chapter, page.rung, run, players, navigation, playRealGame);
      }
    }
    await super.scheduleUpdate();
  }

  override willUpdate(): void {
    this.result = this.run.isMet.get() ? (this.result ?? this.#syllabus.conclude()) : undefined;
  }

  override render(): TemplateResult {
    const { run, result } = this;
    const { play, course } = text();
    const { board, moves } = result?.lookBack ?? run.session.game.get();
    const pointedOut = result ? result.lookBack?.marks : this.#syllabus.marks();
    const marks = { blank: blankTiles(run.drill.get()), ...pointedOut };
    const goal = formats().number(this.#syllabus.goal());
    return html`<div class="table">
      <div class="counters">
        <p class="counter">
          <span>${play.moves}</span> <b data-testid="moves">${formats().number(moves)}</b>
        </p>
        <h1 class="drill-title">${this.#syllabus.title()}</h1>
        ${this.#syllabus.counter?.() ?? html`<p class="counter"><span>${course.goal}</span> <b data-testid="goal">${goal}</b></p>`}
      </div>
      ${liveBoard({ board, marks, look: { tileSet: this.settings.get().tileSet } }, this.settings.get())}
      <div class="side">
        <div class="notes">${drillNote(run, this.#syllabus, result, this.settings.get())}</div>
      </div>
      <div class="drill-tools">${toolbar(this.#tools())}</div>
    </div>`;
  }

  /** Every drill has the same five buttons, wherever its position came from. */
  #tools(): Tool[] {
    const { run, result, commands, navigation } = this;
    const { course, coach, shell, commands: labels } = text();
    const isInCourse =
      this.#syllabus instanceof ChapterSyllabus && navigation.pages.get().at(-2)?.page === 'course';
    const back = {
      label: isInCourse ? course.course : shell.back,
      image: ArrowLeft,
      use: (): void => navigation.back(),
    };
    const restart = { label: labels.restart, image: RotateCcw, use: (): void => commands.run('restart') };
    const show = run.isShowing.get()
      ? { label: coach.stop, image: Square }
      : { label: course.showMe, image: Play };
    const showMe = { ...show, use: (): void => commands.run('solve') };
    if (!result) {
      const undo = {
        label: labels.undo,
        image: Undo2,
        use: (): void => commands.run('undo'),
        disabled: !this.#actions().undo,
      };
      const hint = { label: labels.hint, image: Lightbulb, use: (): void => commands.run('hint') };
      return [back, restart, undo, hint, showMe];
    }
    const toolFor = (way: WayOn): Tool => ({ label: way.label, image: ArrowRight, use: way.go });
    const next = result.next && toolFor(result.next);
    const also = result.also && toolFor(result.also);
    const leading = next ?? restart;
    const primary = { ...leading, leads: html`<span class="tool-label">${leading.label}</span>` };
    return [back, next ? restart : showMe, primary, ...(next ? [showMe] : []), ...(also ? [also] : [])];
  }

  readonly #actions: PageActions = () => {
    const { run } = this;
    if (this.navigation.top.get() !== this.page) return {};
    const isMet = run.isMet.get();
    return {
      restart: () => run.restart(),
      // A success is not to be counted twice.
      undo: run.session.game.get().moves > 0 && !isMet && (() => run.undo()),
      hint: !isMet && (() => this.#hint()),
      solve: () => this.#syllabus.showMe(),
      readBoard: () => this.#narrator.readBoard(),
      readRow: () => this.#narrator.readNextRow(),
    };
  };

  /** An arrow that is already there blinks, so that Hint never seems to do nothing. */
  #hint(): void {
    blinkHint(this.board);
    this.#said = [];
    void this.#syllabus.hint();
  }

  override firstUpdated(): void {
    const { session } = this.run;
    this.#narrator = new Narrator(session, this.settings, this.announcer);
    this.onRemoved(() => this.#narrator.stop());
    this.onRemoved(this.#close);
    addEventListener('beforeunload', this.#close);
    this.onRemoved(() => removeEventListener('beforeunload', this.#close));
    this.onRemoved(new PointerPlay(this.board, session, this.settings).stop);
    this.commands.ofPage.set(this.#actions);
    this.onRemoved(() => this.commands.ofPage.set(undefined));
    document.addEventListener('keydown', this.#press);
    this.onRemoved(() => document.removeEventListener('keydown', this.#press));
  }

  override updated(): void {
    const note = [...this.querySelectorAll('.notes :is(h2, p)')].map(({ textContent }) =>
      textContent.trim().replace(/[^.!?]$/, '$&.'),
    );
    const news = note.filter((sentence) => !this.#said.includes(sentence));
    if (news.length > 0) this.announcer.sayFirst(news.join(' '));
    this.#said = note;
    // The next key belongs to the board in a drill, and to the way on after it.
    const subject = this.result ?? this.run.drill.get();
    if (subject === this.#focusedFor && this.contains(document.activeElement)) return;
    this.#focusedFor = subject;
    if (!this.dialogs.isOpen.get())
      (this.querySelector<HTMLElement>('.tools .primary') ?? this.board).focus();
  }

  readonly #close = (): void => this.#syllabus.close?.();

  readonly #press = (event: KeyboardEvent): void => {
    if (this.dialogs.isOpen.get() || !this.checkVisibility()) return;
    const skips = this.#syllabus.skip !== undefined && dealsNext(event);
    if (skips && !event.repeat) this.#syllabus.skip!();
    if (skips || playKey(event, this.run.session, this.settings, this.#narrator)) event.preventDefault();
  };
}
