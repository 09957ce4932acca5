import { customElement } from 'lit/decorators.js';
import { formatClock } from '../../shared/i18n/format.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import { formats } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';

/** Faster than an eye can read, and it leaves most frames to the board. */
const HUNDREDTHS_TICK_MS = 43;

/** A view of its own, so that ticking never redraws the board. */
@customElement('game-clock')
export class GameClock extends View {
  @uses(Session) session!: Session;
  @uses(Preferences) settings!: Preferences;
  #tick: number | undefined;

  override render(): string {
    const { session, settings } = this;
    const { hundredths } = settings.get();
    const clockMs = session.clockMs();
    clearTimeout(this.#tick);
    if (session.isRunning.get()) {
      this.#tick = setTimeout(
        () => this.requestUpdate(),
        hundredths ? HUNDREDTHS_TICK_MS : 1000 - (clockMs % 1000),
      );
    }
    return hundredths ? formats().time(clockMs) : formatClock(clockMs);
  }
}
