import { html, nothing, type TemplateResult } from 'lit';
import type { Settings } from '../../shared/settings.ts';
import './setting-rows.css';

interface SettingsEditor {
  get(): Settings;
  change(patch: Partial<Settings>): void;
}

type Switch = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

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
    <div>
      <label for=${id}>${label}</label>
      ${note ? html`<p id="${id}-note" class="muted">${note}</p>` : nothing}
    </div>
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
): TemplateResult {
  const id = `setting-${key}`;
  const change = ({ target }: Event): void =>
    settings.change({ [key]: choices[(target as HTMLSelectElement).selectedIndex][0] });
  return html`<div class="setting">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${change}>
      ${choices.map(([value, name]) => html`<option value=${value} .selected=${value === settings.get()[key]}>${name}</option>`)}
    </select>
  </div>`;
}
