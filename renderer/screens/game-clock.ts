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
    const { atWin } = session.rules.get();
    // A race is decided by hundredths, and its result shows them.
    const hundredths = atWin === 'row' || atWin === 'race' || settings.get().hundredths;
    const clockMs = session.clockMs();
    const isHidden = settings.get().hideClock && session.isUnderWay.get();
    clearTimeout(this.#tick);
    // A hidden clock is still read, which is how it tells play from sleep.
    if (session.isRunning.get())
      this.#tick = setTimeout(
        () => this.requestUpdate(),
        hundredths && !isHidden ? HUNDREDTHS_TICK_MS : 1000 - (clockMs % 1000),
      );
    if (isHidden) return '…';
    if (atWin === 'row') return formats().shortTime(clockMs);
    return hundredths ? formats().time(clockMs) : formatClock(clockMs);
  }
}
