import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, ChevronDown } from 'lucide-static';
import {
  adviceOn,
  isReached,
  type Level,
  movesPerSecond,
  SOLVES_FOR_TARGET,
  type Target,
  TARGET_LEVELS,
  type TargetAdvice,
  targetOf,
  type TimedStage,
  timedStagesOf,
} from '../../shared/coach/progress/index.ts';
import { drillFor } from '../../shared/coach/trainer/index.ts';
import { type SizeKey, sizeOfKey } from '../../shared/puzzle/board.ts';
import type { Solve } from '../../shared/speed/solves.ts';
import { bridge } from '../state/bridge.ts';
import { inSlices } from '../state/in-slices.ts';
import { Navigation } from '../state/navigation.ts';
import { Preferences } from '../state/preferences.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { icon } from '../ui/icon.ts';
import { formats, text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import { PACE_FOR, stageName } from './stage-parts.ts';
import './target-card.css';

async function loadStages(id: string): Promise<TimedStage[]> {
  const record = await bridge.loadGame(id);
  return record ? inSlices(timedStagesOf(record)) : [];
}

function gauge(name: string, now: string, wanted: string, share: number, isAdvised: boolean): TemplateResult {
  return html`<div class=${isAdvised ? 'advised' : ''}>
    <p class="row spread">
      <span>${name}</span>
      <span aria-hidden="true"
        ><b>${now}</b> ${share >= 1 ? html`${icon(Check)} (${wanted})` : `→ ${wanted}`}</span
      >
      <span class="unseen">${text().target.nowAndWanted(now, wanted)}</span>
    </p>
    <progress aria-hidden="true" .value=${Math.min(1, share) || 0}></progress>
  </div>`;
}

/** A speed solver's next time, how their moves and pace stand beside it, and what to practise. */
@customElement('target-card')
export class TargetCard extends View {
  @uses(Preferences) settings!: Preferences;
  @uses(Navigation) navigation!: Navigation;
  @uses(Dialogs) dialogs!: Dialogs;
  @property({ attribute: false }) size!: SizeKey;
  /** These are the player's singles of that size from all sessions, oldest first. */
  @property({ attribute: false }) solves!: readonly Solve[];
  #target: Target | undefined;
  /** The stages are kept by solve, so that a new solve costs the study of one game. */
  #stagesById = new Map<string, TimedStage[]>();

  readonly #stages = new Task(this, {
    args: () => [this.#target?.latest.join() ?? ''],
    task: async () => {
      const known = new Map<string, TimedStage[]>();
      for (const id of this.#target?.latest ?? [])
        known.set(id, this.#stagesById.get(id) ?? (await loadStages(id)));
      this.#stagesById = known;
      return [...known.values()].flat();
    },
  });

  override willUpdate(): void {
    this.#target = targetOf(this.solves, this.size, this.settings.get().targetMs);
  }

  override render(): TemplateResult {
    const words = text().target;
    const target = this.#target;
    if (!target) {
      const finished = this.solves.filter(({ isDnf }) => !isDnf).length;
      return html`<p class="card muted">${words.toCome(SOLVES_FOR_TARGET - finished)}</p>`;
    }
    const { now, wanted, source } = target;
    const advice = adviceOn(target, this.#stages.value ?? []);
    const isByMoves = advice.cause === 'moves';
    const moves = (level: Level): string => formats().number(level.moves);
    const pace = (level: Level): string => formats().number(movesPerSecond(level), 1);
    return html`<section
      class="card stack"
      aria-label=${words.name}
      data-testid="target"
      data-advice=${isByMoves ? 'moves' : 'pace'}
    >
      <header class="row spread">
        <h2>${this.#title(target)}</h2>
        <span class="muted" title=${words.averageMeans(target.averageOf)}>
          ${words.average(formats().shortTime(now.timeMs))}
        </span>
      </header>
      ${gauge(text().play.moves, moves(now), moves(wanted), wanted.moves / now.moves, isByMoves)}
      ${gauge(words.pace, pace(now), pace(wanted), movesPerSecond(now) / movesPerSecond(wanted), !isByMoves)}
      <footer class="row spread">${this.#nextStep(target, advice)}</footer>
      <small class="muted">${source === 'table' ? words.credit : words.ownBest(target.averageOf)}</small>
    </section>`;
  }

  #title({ source, wanted }: Target): unknown {
    const words = text().target;
    if (source === 'best') return words.title(formats().shortTime(wanted.timeMs));
    return html`<button class="quiet" aria-haspopup="dialog" title=${words.change} @click=${this.#choose}>
      ${words.title(words.seconds(wanted.timeMs / 1000))}${icon(ChevronDown)}
    </button>`;
  }

  #nextStep(target: Target, { cause, stage }: TargetAdvice): TemplateResult {
    const { target: words, course, practice } = text();
    if (target.source === 'table' && isReached(target))
      return html`<p><b>${words.reached}</b></p>
        <button class="primary" @click=${() => this.settings.change({ targetMs: 0 })}>${words.next}</button>`;
    const chapter = stage ? drillFor(sizeOfKey(this.size), stage) : 'shortRow';
    return html`<p>
        ${cause === 'moves' ? words.byMoves : words.byPace} <br />
        ${stage ? words.where[cause](stageName(stage)) : nothing}
      </p>
      <button
        class="primary"
        aria-label="${practice.title}: ${course.names[chapter]}"
        @click=${() => this.navigation.push({ page: 'drill', chapter, pace: PACE_FOR[cause] })}
      >
        ${practice.title}
      </button>`;
  }

  readonly #choose = async (): Promise<void> => {
    const chosenMs = this.settings.get().targetMs;
    const targetMs = await this.dialogs.ask<number>((answer) => {
      const words = text().target;
      const option = (level: Level): TemplateResult =>
        html`<option value=${level.timeMs} ?selected=${level.timeMs === chosenMs}>
          ${words.level(words.seconds(level.timeMs / 1000), level.moves, formats().number(movesPerSecond(level), 1))}
        </option>`;
      return {
        title: words.change,
        body: html`<select aria-label=${words.name}>
            <option value="0">${words.automatic}</option>
            ${TARGET_LEVELS.map(option)}
          </select>
          <p class="note">${words.source}</p>`,
        confirm: words.set,
        onConfirm: (form) => answer(Number(form.querySelector('select')!.value)),
      };
    });
    if (targetMs !== undefined) this.settings.change({ targetMs });
  };
}
