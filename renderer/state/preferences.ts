import { signal, type Signal } from '@lit-labs/signals';
import type { Bridge, Household } from '../../shared/ipc.ts';
import type { Settings } from '../../shared/settings.ts';

export const ZOOM_STEPS: readonly number[] = [100, 125, 150, 175, 200];

/** The window's copy of the computer's settings and one player's. A change shows at once, and main stores it. */
export class Preferences {
  readonly #settings: Signal.State<Settings>;
  #player: string;

  constructor(
    private readonly bridge: Bridge,
    { playing, settings }: Household,
  ) {
    this.#settings = signal(settings);
    this.#player = playing;
  }

  get(): Settings {
    return this.#settings.get();
  }

  change(patch: Partial<Settings>): void {
    this.#settings.set({ ...this.get(), ...patch });
    void this.bridge.saveSettings({ player: this.#player, patch });
  }

  /** Takes over what main has, as after a change of player. */
  replace({ playing, settings }: Household): void {
    this.#player = playing;
    this.#settings.set(settings);
  }

  stepZoom(step: 1 | -1): void {
    const now = this.get().zoomPercent;
    const zoomPercent =
      step > 0 ? ZOOM_STEPS.find((zoom) => zoom > now) : ZOOM_STEPS.findLast((zoom) => zoom < now);
    if (zoomPercent) this.change({ zoomPercent });
  }
}
