import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, CirclePause, Play } from 'lucide-static';
import { formatSize } from '../../../shared/i18n/format.ts';
import { dailyPlace } from '../../../shared/kinds.ts';
import { sizeOfKey } from '../../../shared/puzzle/board.ts';
import { DAILY_SIDES, type DailySide } from '../../../shared/puzzle/daily.ts';
import { addDays, type DailyWin, streaks } from '../../../shared/records/days.ts';
import type { DailyResult } from '../../../shared/records/game-summary.ts';
import { bridge } from '../../state/bridge.ts';
import { Dealer } from '../../state/dealer.ts';
import { today } from '../../state/today.ts';
import { UnfinishedGames } from '../../state/unfinished.ts';
import { nameOf } from '../../between-features/avatar.ts';
import { figure, figureTable } from '../../ui/figures.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { segments } from '../../ui/radio-groups.ts';
import { starRow } from '../../ui/stars.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './calendar.css';
import { playDaily } from './daily.ts';

const WEEK = 7;
const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
};

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

function daysOfMonth(first: string): string[] {
  return Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (day) => firstOfMonth(day) === first,
  );
}

/** Today's puzzles, the player's month and streaks, and how the household did today. */
@customElement('calendar-page')
export class CalendarPage extends View {
  @uses(UnfinishedGames) unfinished!: UnfinishedGames;
  @uses(Dealer) dealer!: Dealer;
  /** Undefined until the player turns to another month. */
  @state() private turnedTo: string | undefined;
  @state() private side: '3' | '4' = '4';
  readonly #reading = new Task(this, {
    task: ([day]) => Promise.all([bridge.dailyWins(), bridge.dailyTable(day)]),
    args: () => [today()],
  });

  /** It opens on the month of the puzzle last played, if that is unfinished. */
  private get month(): string {
    const days = this.unfinished.all().flatMap(({ kind }) => (kind.name === 'daily' ? kind.day : []));
    return this.turnedTo ?? firstOfMonth(days.find((day) => day <= today()) ?? today());
  }

  override render(): TemplateResult {
    const words = text().dailyPuzzle;
    const [wins, table] = this.#reading.value ?? [[], []];
    const { current, longest } = streaks(wins, today());

    return html`<div class="daily-today">${DAILY_SIDES.map((side) => this.#playToday(side))}</div>
      <dl class="daily-streaks">
        ${figure(words.currentStreak, words.days(current), 'card')}
        ${figure(words.longestStreak, words.days(longest), 'card')}
      </dl>
      ${this.#month(wins)} ${householdTable(table)}`;
  }

  #waitingSides(day: string): DailySide[] {
    return DAILY_SIDES.filter((side) => this.unfinished.in(dailyPlace(day, `${side}x${side}`)));
  }

  #playToday(side: DailySide): TemplateResult {
    const { dailyPuzzle, unfinished } = text();
    const size = formatSize({ width: side, height: side });
    const isWaiting = this.#waitingSides(today()).includes(side);
    return html`<button class="primary" @click=${() => playDaily(bridge, this.dealer, side)}>
      ${icon(Play)}${dailyPuzzle.playToday(size)}
      ${isWaiting ? html`<span class="badge">${unfinished.badge}</span>` : nothing}
    </button>`;
  }

  #month(wins: readonly DailyWin[]): TemplateResult {
    const words = text().dailyPuzzle;
    const days = daysOfMonth(this.month);
    const blanks = (new Date(this.month).getUTCDay() - formats().firstWeekday + WEEK) % WEEK;
    const turn = (label: string, image: string, to: string): TemplateResult =>
      iconButton(label, image, () => (this.turnedTo = firstOfMonth(to)), { isDisabled: to > today() });
    const weekday = (index: number): string =>
      formats().day(addDays(this.month, index - blanks), { weekday: 'narrow' });
    return html`<section class="card stack">
      <header class="row spread">
        ${turn(words.earlier, ChevronLeft, addDays(this.month, -1))}
        <h2 aria-live="polite">${formats().day(this.month, { month: 'long', year: 'numeric' })}</h2>
        ${turn(words.later, ChevronRight, addDays(this.month, days.length))}
      </header>
      <div class="days" @keydown=${stepThroughDays}>
        ${Array.from({ length: WEEK }, (_, index) => html`<span class="muted" aria-hidden="true">${weekday(index)}</span>`)}
        ${Array.from({ length: blanks }, () => html`<span></span>`)}
        ${days.map((day) =>
          this.#day(
            day,
            wins.find((win) => win.day === day),
            day === today() || (day === this.month && !days.includes(today())),
          ),
        )}
      </div>
      <footer class="row spread">
        <p class="note">${words.missedDays}</p>
        ${segments(text().records.size, { 3: '3×3', 4: '4×4' } as Record<'3' | '4', string>, this.side, (side) => (this.side = side))}
      </footer>
    </section>`;
  }

  #day(day: string, win: DailyWin | undefined, isTabStop: boolean): TemplateResult {
    const waiting = this.#waitingSides(day);
    const chosen = Number(this.side) as DailySide;
    // A day that is marked continues its puzzle, whichever size is chosen below.
    const side = waiting.includes(chosen) ? chosen : (waiting.at(0) ?? chosen);
    const label = [
      formats().day(day),
      waiting.length > 0 && text().unfinished.badge,
      win && text().win.stars(win.stars),
      win?.keepsStreak === false && text().play.practice,
    ];
    return html`<button
      class="quiet ${win?.keepsStreak ? 'kept' : ''}"
      aria-label=${label.filter(Boolean).join(', ')}
      aria-current=${day === today() ? 'date' : nothing}
      tabindex=${isTabStop ? 0 : -1}
      ?disabled=${day > today()}
      @click=${() => playDaily(bridge, this.dealer, side, day)}
    >
      ${Number(day.slice(8))}${waiting.length > 0 ? icon(CirclePause) : win && starRow(win.stars)}
    </button>`;
  }
}

function stepThroughDays(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const days = [...(event.currentTarget as Element).querySelectorAll('button')];
  days[days.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

function householdTable(results: readonly DailyResult[]): TemplateResult {
  const { dailyPuzzle: words, bestScores, records, play } = text();
  const headings = [bestScores.name, records.size, records.moves, records.time];
  const rows = results.map((result) => [
    html`<bdi>${nameOf(result)}</bdi> ${starRow(result.stars)}
      ${result.outcome === 'ranked' ? nothing : html`<span class="badge">${play.practice}</span>`}`,
    formatSize(sizeOfKey(result.size)),
    formats().number(result.moves),
    formats().time(result.timeMs),
  ]);
  return html`<section class="card stack">
    <h2>${words.today}</h2>
    ${rows.length > 0 ? figureTable(words.today, headings, rows) : html`<p class="muted">${words.nobodyYet}</p>`}
  </section>`;
}
