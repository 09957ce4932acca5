import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-static';
import { bridge } from '../../state/bridge.ts';
import { Navigation } from '../../state/navigation.ts';
import { Announcer } from '../../ui/announcer.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { effect } from '../../ui/effect.ts';
import { iconButton } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import type { LineOfPlay } from './line-of-play.ts';
import './playback-controls.css';
import type { Playback } from '../../state/playback.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** The buttons, the slider and the page-wide keys of a playback. It pauses when its page is out of sight. */
@customElement('playback-controls')
export class PlaybackControls extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Dialogs) dialogs!: Dialogs;
  @uses(Announcer) announcer!: Announcer;
  @property({ attribute: false }) playback!: Playback;
  /** The lines whose moves are spoken at each step. */
  @property({ attribute: false }) lines: readonly LineOfPlay[] = [];

  /** Space and Enter make one move too, and a held key no more than one. */
  @property({ type: Boolean }) stepwise = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const pause = (): void => this.playback.pause();
    const page = this.navigation.top.get()?.page;
    document.addEventListener('keydown', this.#onKey);
    this.onRemoved(() => document.removeEventListener('keydown', this.#onKey));
    this.onRemoved(pause);
    this.onRemoved(bridge.on('away', pause));
    this.onRemoved(
      effect(() => {
        if (this.navigation.top.get()?.page !== page || this.dialogs.isOpen.get()) pause();
      }),
    );
  }

  override render(): TemplateResult {
    const words = text().playback;
    const { keyNames } = text().controls;
    const { playback } = this;
    const playing = playback.playing.get();
    const toggle = playing ? words.pause : words.play;
    return html`${this.#slider()}
      <div class="playback-buttons row centred" data-beside-board role="group" aria-label=${words.controls}>
        ${this.#stepButton(words.toStart, keyNames.Home, ChevronFirst, -Infinity)}
        ${this.#stepButton(words.previous, '←', ChevronLeft, -1)}
        ${iconButton(toggle, playing ? Pause : Play, () => playback.toggle(), { look: 'primary', title: words.withKey(toggle, words.space) })}
        ${this.#stepButton(words.next, '→', ChevronRight, 1)}
        ${this.#stepButton(words.toEnd, keyNames.End, ChevronLast, Infinity)} ${this.#speedChoice()}
      </div>`;
  }

  #slider(): TemplateResult {
    const { playback } = this;
    return html`<input
      type="range"
      aria-label=${text().playback.position}
      aria-valuetext=${this.#describe()}
      max=${playback.length}
      .value=${live(String(playback.position.get()))}
      @focus=${() => playback.pause()}
      @input=${({ target }: Event) => playback.seek((target as HTMLInputElement).valueAsNumber)}
    />`;
  }

  #stepButton(label: string, key: string, image: string, by: number): TemplateResult {
    const atEnd = this.playback.position.get() === (by < 0 ? 0 : this.playback.length);
    const title = text().playback.withKey(label, key);
    return iconButton(label, image, () => this.#step(by), { title, isDisabled: atEnd });
  }

  #speedChoice(): TemplateResult {
    const { speed } = this.playback;
    const words = text().playback;
    const written = (factor: number): string => formats().number(factor, `${factor}`.split('.')[1]?.length);
    return html`<select
      aria-label=${words.speed}
      title=${words.speed}
      @change=${({ target }: Event) => speed.set(Number((target as HTMLSelectElement).value))}
    >
      ${SPEEDS.map(
        (factor) =>
          html`<option value=${factor} .selected=${factor === speed.get()}>
            ${words.times(written(factor))}
          </option>`,
      )}
    </select>`;
  }

  #describe(): string {
    const { playback, speech } = text();
    const position = this.playback.position.get();
    const moves = this.lines.flatMap((line) => line.moveFrom(position - 1) ?? []);
    return [
      playback.moveOf(formats().number(position), formats().number(this.playback.length)),
      ...moves.map(({ tile, direction }) => speech.moved(tile, direction)),
    ].join(', ');
  }

  #step(by: number): void {
    this.playback.seek(this.playback.position.get() + by);
    this.announcer.sayWhenQuiet(() => this.#describe());
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, target, ctrlKey, altKey, metaKey } = event;
    if (event.defaultPrevented || ctrlKey || altKey || metaKey) return;
    if (this.dialogs.isOpen.get() || !this.checkVisibility()) return;
    const focusIsOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
    const goesOn = this.stepwise && (key === ' ' || key === 'Enter') && !focusIsOn('button');
    const by = goesOn ? 1 : STEPS[key];
    if (by !== undefined && !focusIsOn('input, select')) {
      event.preventDefault();
      if (!this.stepwise || !event.repeat) this.#step(by);
    } else if (key === ' ' && !focusIsOn('button, select')) {
      event.preventDefault();
      if (!event.repeat) this.playback.toggle();
    }
  };
}
