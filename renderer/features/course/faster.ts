import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Note, WayOn } from './syllabus.ts';

const TICK_MS = 43;

/** It is a view of its own, so that ticking never redraws the board. */
@customElement('drill-clock')
export class DrillClock extends View {
  @uses(DrillRun) run!: DrillRun;
  #tick: number | undefined;

  override render(): string {
    const { run } = this;
    clearTimeout(this.#tick);
    const isRunning = run.session.game.get().moves > 0 && !run.isMet.get();
    if (isRunning && this.isConnected) this.#tick = setTimeout(() => this.requestUpdate(), TICK_MS);
    return formats().shortTime(run.elapsedMs);
  }
}

/** Faster: a case that has met its Goal is played again and again against the clock. */
export class Faster {
  #bestMs = Infinity;

  constructor(
    private readonly run: DrillRun,
    private readonly goal: number,
  ) {
    run.start(run.drill.get(), { isTimed: true });
  }

  counter(): unknown {
    return html`<p class="counter">
      <span>${text().play.time}</span> <b><drill-clock data-testid="time" role="timer"></drill-clock></b>
    </p>`;
  }

  note(): Note {
    const { pace } = text();
    const hasBest = this.#bestMs < Infinity;
    return {
      headline: pace.asFastAsYouCan(this.goal),
      line: hasBest ? pace.bestSoFar(formats().shortTime(this.#bestMs)) : pace.clockStarts,
    };
  }

  /** Restart leads, because the point is to repeat. */
  conclude(next: WayOn): DrillResult {
    const { pace, practice } = text();
    const { elapsedMs, session, wasHinted } = this.run;
    const { moves } = session.game.get();
    const perSecond = formats().number((1000 * moves) / Math.max(1, elapsedMs), 1);
    const headline = pace.result(formats().shortTime(elapsedMs), perSecond);
    if (wasHinted) return { headline, line: practice.hinted, also: next };
    if (moves > this.goal) return { headline, line: pace.overGoal(moves, this.goal), also: next };
    const before = this.#bestMs;
    this.#bestMs = Math.min(before, elapsedMs);
    const line = before === Infinity ? pace.restart : elapsedMs < before ? pace.newBest : undefined;
    return { headline, line: line ?? pace.bestSoFar(formats().shortTime(before)), also: next };
  }
}
