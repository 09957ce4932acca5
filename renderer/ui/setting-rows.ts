import { html, nothing, type TemplateResult } from 'lit';
import type { Settings } from '../../shared/settings.ts';
import './setting-rows.css';

export interface SettingsEditor {
  get(): Settings;
  change(patch: Partial<Settings>): void;
}

type Switch = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function caption(id: string, label: string, note?: string): TemplateResult {
  return html`<div>
    <label for=${id}>${label}</label>
    ${note ? html`<p id="${id}-note" class="muted">${note}</p>` : nothing}
  </div>`;
}

export function switchRow(
  settings: SettingsEditor,
  key: Switch,
  label: string,
  note?: string,
): TemplateResult {
  const id = `setting-${key}`;
  const change = ({ target }: Event): void =>
    settings.change({ [key]: (target as HTMLInputElement).checked });
  return html`<div class="setting">
    ${caption(id, label, note)}
    <input
      id=${id}
      type="checkbox"
      aria-describedby=${note ? `${id}-note` : nothing}
      .checked=${settings.get()[key]}
      @change=${change}
    />
  </div>`;
}

export function choiceRow<Key extends keyof Settings>(
  settings: SettingsEditor,
  key: Key,
  label: string,
  choices: readonly (readonly [value: Settings[Key], name: string])[],
  note?: string,
): TemplateResult {
  const id = `setting-${key}`;
  const change = ({ target }: Event): void =>
    settings.change({ [key]: choices[(target as HTMLSelectElement).selectedIndex][0] });
  return html`<div class="setting">
    ${note ? caption(id, label, note) : html`<label for=${id}>${label}</label>`}
    <select id=${id} aria-describedby=${note ? `${id}-note` : nothing} @change=${change}>
      ${choices.map(([value, name]) => html`<option value=${typeof value === 'object' ? name : value} .selected=${value === settings.get()[key]}>${name}</option>`)}
    </select>
  </div>`;
}
