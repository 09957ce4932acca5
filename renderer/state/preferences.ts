import { signal, type Signal } from '@lit-labs/signals';
import type { Settings } from '../../shared/settings.ts';
import { bridge } from './bridge.ts';
import { useWording } from '../ui/text.ts';

export const ZOOM_STEPS: readonly number[] = [100, 125, 150, 175, 200];

/** The window's copy of the settings. A change shows at once, and main stores it. */
export class Preferences {
  readonly #settings: Signal.State<Settings>;

  constructor(settings: Settings) {
    this.#settings = signal(settings);
  }

  get(): Settings {
    return this.#settings.get();
  }

  change(patch: Partial<Settings>): void {
    this.#settings.set({ ...this.get(), ...patch });
    void bridge.saveSettings(patch).then(useWording);
  }

  /** Takes over what main has, as after a change of player. */
  replace(settings: Settings): void {
    this.#settings.set(settings);
  }

  stepZoom(step: 1 | -1): void {
    const now = this.get().zoomPercent;
    const zoomPercent =
      step > 0 ? ZOOM_STEPS.find((zoom) => zoom > now) : ZOOM_STEPS.findLast((zoom) => zoom < now);
    if (zoomPercent) this.change({ zoomPercent });
  }
}
