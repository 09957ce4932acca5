import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { advanceGhost, type GhostPlace } from '../../../shared/challenge/race.ts';
import type { TimedMove } from '../../../shared/puzzle/game-record.ts';
import { Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import '../../ui/board/tile-board.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';

/** On a longer side the numbers would be too small to read. */
const MAX_NUMBERED_SIDE = 4;
/** A timer set for longer than this fires at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** The sender's game, replayed by the live game's clock. It wakes only for the ghost's next move. */
@customElement('ghost-board')
export class GhostBoard extends View {
  @uses(Session) session!: Session;
  @uses(Announcer) announcer!: Announcer;
  @property({ attribute: false }) ghost!: readonly TimedMove[];
  #place!: GhostPlace;
  #timer: number | undefined;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('ghost')) this.#place = { board: this.session.game.get().start, made: 0 };
  }

  override render(): TemplateResult {
    this.#followClock();
    const { board, made } = this.#place;
    const label = text().challenge.ghostAt(made, this.ghost.length);
    return html`<tile-board
      class="small-board ${Math.max(board.width, board.height) > MAX_NUMBERED_SIDE ? 'unnumbered' : ''}"
      role="img"
      aria-label=${label}
      title=${label}
      decorative
      .board=${board}
      .won=${made === this.ghost.length}
    ></tile-board>`;
  }

  #followClock(): void {
    const { session, announcer, ghost } = this;
    clearTimeout(this.#timer);
    if (session.game.get().moves === 0 || this.#place.made === ghost.length) return;

    const clockMs = session.clockMs();
    this.#place = advanceGhost(ghost, this.#place, clockMs);
    if (!session.isRunning.get() || !this.isConnected) return;
    const next = ghost.at(this.#place.made);
    if (next)
      this.#timer = setTimeout(
        () => this.requestUpdate(),
        Math.min(Math.ceil(next.atMs - clockMs), LONGEST_WAIT_MS),
      );
    else announcer.say(text().challenge.ghostFinished);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }
}
