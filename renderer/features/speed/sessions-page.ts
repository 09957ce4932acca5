import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Copy } from 'lucide-static';
import { formatSize } from '../../../shared/i18n/format.ts';
import { sizeOfKey } from '../../../shared/puzzle/board.ts';
import { type Average } from '../../../shared/records/averages.ts';
import { sessionText } from '../../../shared/speed/session-text.ts';
import { figuresOf, type Solve, withSession } from '../../../shared/speed/solves.ts';
import { bridge } from '../../state/bridge.ts';
import { Dealer } from '../../state/dealer.ts';
import { Preferences } from '../../state/preferences.ts';
import { figure } from '../../ui/figures.ts';
import { icon } from '../../ui/icon.ts';
import { Notices } from '../../ui/notices.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './session-solves.ts';
import { SolveLog } from './solve-log.ts';
import { resultText } from './solve-words.ts';

/** The player's sessions of the chosen event and size, newest first. */
@customElement('sessions-page')
export class SessionsPage extends View {
  @uses(SolveLog) log!: SolveLog;
  @uses(Preferences) settings!: Preferences;
  @uses(Dealer) dealer!: Dealer;
  @uses(Notices) notices!: Notices;
  /** The session whose solves are listed. */
  @state() private unfolded: number | undefined;

  override render(): unknown {
    const words = text().speed;
    const current = this.log.session.get();
    if (!current) return nothing;
    const sessions = [...Map.groupBy(this.log.all.get(), ({ session }) => session)].sort(([a], [b]) => b - a);
    return html`<header class="row spread">
        <h2>${formatSize(sizeOfKey(current.size))} · ${words.events[current.event]}</h2>
        <button class="primary" data-first-focus @click=${() => this.#playIn(Date.now())}>
          ${words.newSession}
        </button>
      </header>
      ${sessions.length > 0 ? sessions.map(([began, solves]) => this.#session(began, solves)) : html`<p class="muted">${words.noSolves}</p>`}`;
  }

  #playIn(began: number): Promise<void> {
    const discipline = this.log.session.get()!;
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
    const isCurrent = began === this.log.session.get()?.sessionBegan;

    const bestFigure = (name: string, result: Average): TemplateResult =>
      figure(name, html`<b>${resultText(result)}</b>`);
    const copy = async (): Promise<void> => {
      await bridge.copyText(sessionText(solves, new Date()));
      this.notices.tell(() => words.copied);
    };
    return html`<section class="card stack">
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
