import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { methodLength } from '../../../shared/coach/method/index.ts';
import { isSolvedByCoach } from '../../../shared/puzzle/game.ts';
import { goodNewsOf } from '../../../shared/records/good-news.ts';
import '../../between-features/result.css';
import { inSlices } from '../../state/in-slices.ts';
import { Session } from '../../state/session.ts';
import { type Win, Wins } from '../../state/wins.ts';
import { confetti } from '../../ui/confetti.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';

function headlineOf({ game, isFirst4x4 }: Win): string {
  const { win } = text();
  if (game.helped) return isSolvedByCoach(game) ? win.byCoach : win.withHints;
  return isFirst4x4 ? win.first4x4 : win.alone;
}

function kindLine(finish: Win): string | undefined {
  const { win, home } = text();
  const news = goodNewsOf(finish);
  if (news?.kind === 'streak') return home.streak(news.days);
  if (news?.kind === 'fewerMoves') return win.fewerMoves(news.moves);
  return news?.kind === 'faster' ? win.faster(news.seconds) : news && win[news.kind];
}

/** The reward for the game on screen, once it is stored. Criticism waits in Review. */
@customElement('result-card')
export class ResultCard extends View {
  @uses(Wins) wins!: Wins;
  @uses(Session) session!: Session;

  /** Only a win with two stars has a Goal still to meet. */
  readonly #goal = new Task(this, {
    args: () => [this.wins.onScreen.get()] as const,
    task: async ([win]) => (win?.stars === 2 ? inSlices(methodLength(win.game.start)) : undefined),
  });

  override render(): unknown {
    const win = this.wins.onScreen.get();
    if (!win) return nothing;
    const goal = win.stars === 2 ? this.#goal.value : undefined;
    const line = [kindLine(win), goal && text().win.goal(goal)].filter(Boolean).join(' · ');
    const isTriumph =
      win.isFirst4x4 || win.bestIn.length > 0 || this.session.rules.get().atWin === 'confetti';
    return html`<section class="result">
        ${starRow(win.stars, true)}
        <h2>${headlineOf(win)}</h2>
        ${line && html`<p>${line}</p>`}
      </section>
      ${isTriumph ? confetti() : nothing}`;
  }
}
