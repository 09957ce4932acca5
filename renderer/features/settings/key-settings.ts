import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/settings.ts';
import { Preferences } from '../../state/preferences.ts';
import {
  commandOfKey,
  digitOfKey,
  isOnNumberPad,
  keyboardLayout,
  keyCap,
  type KeyPress,
} from '../../ui/keys.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';

type Use = keyof Settings['keys'];
const USES: readonly Use[] = ['U', 'L', 'D', 'R', 'deal'];

/** What a key does already, by name. */
function takenBy({ key, code }: KeyPress, use: Use, keys: Settings['keys']): string | undefined {
  const { keySettings, commands, controls, speed } = text();
  const command = commandOfKey({ key, code });
  const other = USES.find((each) => each !== use && keys[each] === code);
  // Whatever a key of the pad types, another key types too.
  if (isOnNumberPad({ key, code })) return other && keySettings.uses[other];
  if (command) return commands[command];
  if (other) return keySettings.uses[other];
  if (key.startsWith('Arrow')) return controls.sliding;
  if (key === 'Enter') return speed.events.blindfold;
  return digitOfKey({ key, code }) && controls.findTile;
}

@customElement('key-settings')
export class KeySettings extends View {
  @uses(Preferences) settings!: Preferences;
  @state() private awaited: Use | undefined;
  @state() private refusal: string | undefined;
  readonly #layout = new Task(this, { task: keyboardLayout, args: () => [] });

  override render(): TemplateResult {
    const words = text().keySettings;
    const row = (use: Use): TemplateResult =>
      html`<div class="setting">
          <span id="use-${use}">${words.uses[use]}</span>
          <button
            id="key-${use}"
            aria-labelledby="use-${use} key-${use}"
            @click=${() => this.#await(use)}
            @blur=${() => this.#await(undefined)}
            @keydown=${this.#take}
          >
            ${use === this.awaited ? words.press : keyCap(this.settings.get().keys[use], this.#layout.value)}
          </button>
        </div>
        ${use === this.awaited && this.refusal ? html`<p class="fault" role="alert">${this.refusal}</p>` : nothing}`;
    return html`<section class="settings card">
      <h2>${words.title}</h2>
      ${USES.map(row)}
      <div class="setting">
        <p class="muted">${words.note}</p>
        <button @click=${() => this.settings.change({ keys: DEFAULT_SETTINGS.keys })}>${words.reset}</button>
      </div>
    </section>`;
  }

  #await(use: Use | undefined): void {
    this.awaited = use;
    this.refusal = undefined;
  }

  readonly #take = (event: KeyboardEvent): void => {
    const use = this.awaited;
    if (!use || !event.code || /^(Tab|Shift|Control|Alt|Meta|CapsLock|NumLock)/.test(event.code)) return;
    event.preventDefault();
    if (event.key === 'Escape') return this.#await(undefined);
    const { keys } = this.settings.get();
    const taken = takenBy(event, use, keys);
    this.refusal = taken && text().keySettings.taken(keyCap(event.code, this.#layout.value), taken);
    if (taken) return;
    this.settings.change({ keys: { ...keys, [use]: event.code } });
    this.awaited = undefined;
  };
}
