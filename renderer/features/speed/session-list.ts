import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Copy } from 'lucide-static';
import { type SizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import type { Average } from '../../../shared/records/averages.ts';
import { SPEED_EVENTS, type SpeedEvent } from '../../../shared/speed/events.ts';
import { sessionText } from '../../../shared/speed/session-text.ts';
import { type Discipline, figuresOf, type Solve, withSession } from '../../../shared/speed/solves.ts';
import { bridge } from '../../state/bridge.ts';
import { Dealer } from '../../state/dealer.ts';
import { Players } from '../../state/players.ts';
import { Preferences } from '../../state/preferences.ts';
import { figure } from '../../ui/figures.ts';
import { icon } from '../../ui/icon.ts';
import { Notices } from '../../ui/notices.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './session-solves.ts';
import { SolveLog } from './solve-log.ts';
import { resultText } from './solve-words.ts';

/** Sessions begin by themselves, so there may be thousands. */
const SESSIONS_AT_ONCE = 10;

/** Lists the player's sessions of one event and size, newest first. */
@customElement('session-list')
export class SessionList extends View {
  @uses(SolveLog) log!: SolveLog;
  @uses(Players) players!: Players;
  @uses(Preferences) settings!: Preferences;
  @uses(Dealer) dealer!: Dealer;
  @uses(Notices) notices!: Notices;
  @property({ attribute: false }) size!: SizeKey;
  @state() private chosen: SpeedEvent | undefined;
  @state() private shown = SESSIONS_AT_ONCE;
  /** This is the session whose solves are listed. */
  @state() private unfolded: number | undefined;

  get #discipline(): Discipline {
    const event = this.chosen ?? this.log.session.get()?.event ?? this.settings.get().speedEvent;
    return { event, size: this.size };
  }

  readonly #sessions = new Task(this, {
    // Removing a solve, or undoing that, gives a new list of players.
    args: () => [this.#discipline.event, this.size, this.players.all.get()] as const,
    task: async ([event, size]) => {
      const solves = await bridge.solves({ event, size });
      return [...Map.groupBy(solves, ({ session }) => session)].sort(([a], [b]) => b - a);
    },
  });

  override render(): TemplateResult {
    const { speed: words, records } = text();
    const sessions = this.#sessions.value ?? [];
    const option = (event: SpeedEvent): TemplateResult =>
      html`<option value=${event} .selected=${event === this.#discipline.event}>
        ${words.events[event]}
      </option>`;
    const choose = ({ target }: Event): void => {
      this.chosen = SPEED_EVENTS[(target as HTMLSelectElement).selectedIndex];
    };
    return html`<header class="row spread">
        <select aria-label=${words.event} @change=${choose}>
          ${SPEED_EVENTS.map(option)}
        </select>
        <button @click=${() => this.#playIn(Date.now())}>${words.newSession}</button>
      </header>
      ${this.#sessions.error ? html`<p role="alert">${records.unreadable}</p>` : nothing}
      ${this.#sessions.value?.length === 0 ? html`<p class="muted">${words.noSolves}</p>` : nothing}
      ${sessions.slice(0, this.shown).map(([began, solves]) => this.#session(began, solves))}
      ${sessions.length > this.shown ? html`<button @click=${() => (this.shown *= 2)}>${words.olderSessions}</button>` : nothing}`;
  }

  #playIn(began: number): Promise<void> {
    const discipline = this.#discipline;
    const choice = { speed: true, speedEvent: discipline.event, size: sizeOfKey(discipline.size) };
    return this.dealer.deal({
      ...choice,
      ...withSession(this.settings.get(), discipline, began, Date.now()),
    });
  }

  #session(began: number, solves: readonly Solve[]): TemplateResult {
    const words = text().speed;
    const { best, mean, averages } = figuresOf(solves);
    const isUnfolded = this.unfolded === began;
    const isCurrent = this.log.current.get().at(0)?.id === solves[0].id;

    const bestFigure = (name: string, result: Average): TemplateResult =>
      figure(name, html`<b>${resultText(result)}</b>`);
    const copy = async (): Promise<void> => {
      await bridge.copyText(sessionText(solves, new Date()));
      this.notices.tell(() => words.copied);
    };
    return html`<section class="stack">
      <h3>
        ${formats().dateTime(began)}
        ${isCurrent ? html`<span class="badge">${words.current}</span>` : nothing}
      </h3>
      <p class="muted">${words.solveCount(solves.length)} · ${words.mean(resultText(mean))}</p>
      <dl class="averages">
        ${bestFigure(words.bestSingle, best)}
        ${averages.map((average) => bestFigure(words.bestOf(`ao${average.length}`), average.best))}
      </dl>
      <div class="row">
        <button aria-expanded=${isUnfolded} @click=${() => (this.unfolded = isUnfolded ? undefined : began)}>
          ${words.solves}
        </button>
        <button @click=${copy}>${icon(Copy)}${words.copy}</button>
        ${isCurrent ? nothing : html`<button @click=${() => this.#playIn(began)}>${words.continueSession}</button>`}
      </div>
      ${isUnfolded ? html`<session-solves .solves=${solves}></session-solves>` : nothing}
    </section>`;
  }
}
