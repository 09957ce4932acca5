import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { type Hint, hintFrom, type Plan } from '../../../shared/coach/hint.ts';
import { type Board, type Direction, OPPOSITE } from '../../../shared/puzzle/board.ts';
import type { Progress } from '../../../shared/solver/search.ts';
import type { App } from '../../app.ts';
import { solverClient } from '../../state/solver/client.ts';
import { text } from '../../ui/text.ts';
import type { Help } from './help.ts';

/** An answer that comes sooner needs no sign of waiting. */
const PATIENCE_MS = 200;

/** Keyed by a game's start board, so that a plan goes when its game does. */
const plans = new WeakMap<Board, Plan>();

function waiting(help: Help, { stage, fraction }: Progress): TemplateResult {
  const { coach, shell } = text();
  const label = stage === 'tables' ? coach.preparing : coach.searching;
  return html`<div class="coach-work">
    <div>
      <p>${label}</p>
      <progress aria-label=${label} value=${fraction ?? nothing}></progress>
    </div>
    <button @click=${() => help.end()}>${shell.cancel}</button>
  </div>`;
}

async function searchPlan(help: Help, board: Board, previous: Plan | undefined): Promise<Plan> {
  const progress = signal<Progress>({ stage: 'search' });
  const timer = setTimeout(() => {
    help.show(() => waiting(help, progress.get()));
    help.app.announcer.say(text().coach.searching);
  }, PATIENCE_MS);
  try {
    return await solverClient.run('planHints', [board, previous], {
      signal: help.signal,
      onProgress: (latest) => progress.set(latest),
    });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Hands `use` the way to solved from the board on screen: at once when the kept plan has it, and never if
 * `help` ends first. Only then does the game become practice.
 */
export async function withAdvice(help: Help, use: (hint: Hint) => void): Promise<void> {
  const { session } = help.app;
  const { start, board } = session.game.get();
  let plan = plans.get(start);
  if (!plan || !hintFrom(plan, board)) {
    try {
      plan = await searchPlan(help, board, plan);
    } catch (error) {
      if (help.signal.aborted) return;
      help.end();
      throw error;
    }
    plans.set(start, plan);
  }
  if (help.signal.aborted) return;
  session.markHelped();
  use(hintFrom(plan, board)!);
}

export function remainingMoves(count: number, shortest: boolean): string {
  const { remainShortest, remainFound } = text().coach;
  return (shortest ? remainShortest : remainFound)(count);
}

/** Names the key that makes `move`, for those who cannot see the arrow on the tile. */
export function keyToPress({ settings }: App, move: Direction): string {
  return text().coach.press(settings.get().invertArrows ? OPPOSITE[move] : move);
}
