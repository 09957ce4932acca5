import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Copy } from 'lucide-static';
import { formatSize } from '../../../shared/i18n/format.ts';
import { sessionText } from '../../../shared/speed/session-text.ts';
import { figuresOf, type Solve } from '../../../shared/speed/solves.ts';
import { bridge } from '../../state/bridge.ts';
import { Dealer } from '../../state/dealer.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { Notices } from '../../ui/notices.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { SolveLog } from './solve-log.ts';
import { openSolve, resultText, solveTable } from './solve-table.ts';

/** The player's sessions of the chosen event and size, newest first. */
@customElement('sessions-page')
export class SessionsPage extends View {
  @uses(SolveLog) log!: SolveLog;
  @uses(Preferences) settings!: Preferences;
  @uses(Dealer) dealer!: Dealer;
  @uses(Navigation) navigation!: Navigation;
  @uses(Dialogs) dialogs!: Dialogs;
  @uses(Notices) notices!: Notices;
  /** Only its solves are drawn: a session may have thousands. */
  @state() private unfolded: number | undefined;

  override render(): TemplateResult {
    const words = text().speed;
    const { size, speedEvent } = this.settings.get();
    const sessions = [...Map.groupBy(this.log.all.get(), ({ session }) => session)].sort(([a], [b]) => b - a);
    return html`<header>
        <h2>${formatSize(size)} · ${words.events[speedEvent]}</h2>
        <button
          class="primary"
          data-first-focus
          @click=${() => void this.dealer.newGame({ speedSession: 0 })}
        >
          ${words.newSession}
        </button>
      </header>
      ${sessions.length > 0 ? sessions.map(([session, solves]) => this.#session(session, solves)) : html`<p class="muted">${words.noSolves}</p>`}`;
  }

  #session(session: number, solves: readonly Solve[]): TemplateResult {
    const words = text().speed;
    const { best, mean, averages } = figuresOf(solves);
    const isUnfolded = this.unfolded === session;
    const bests = [
      [words.bestSingle, best] as const,
      ...averages.map((average) => [words.bestOf(`ao${average.length}`), average.best] as const),
    ];
    const copy = async (): Promise<void> => {
      await bridge.copyText(sessionText(solves, new Date()));
      this.notices.tell(() => words.copied);
    };
    return html`<section class="card">
      <h3>
        ${formats().dateTime(session)}
        ${session === this.settings.get().speedSession ? html`<span class="badge">${words.current}</span>` : nothing}
      </h3>
      <p class="muted">${words.solveCount(solves.length)} · ${words.mean(resultText(mean))}</p>
      <dl class="averages">
        ${bests.map(
          ([name, result]) =>
            html`<div>
              <dt>${name}</dt>
              <dd><b>${resultText(result)}</b></dd>
            </div>`,
        )}
      </dl>
      <div class="session-actions">
        <button
          aria-expanded=${isUnfolded}
          @click=${() => (this.unfolded = isUnfolded ? undefined : session)}
        >
          ${words.solves}
        </button>
        <button @click=${copy}>${icon(Copy)}${words.copy}</button>
      </div>
      ${isUnfolded ? solveTable(solves, (solve, page) => void openSolve(solve, page, this.navigation, this.dialogs)) : nothing}
    </section>`;
  }
}
