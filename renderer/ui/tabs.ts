import { html, type TemplateResult } from 'lit';
import { icon } from './icon.ts';
import './tabs.css';

export interface Tab {
  /** Unique in the document. */
  readonly id: string;
  readonly label: string;
  readonly picture: string;
  readonly isSelected: boolean;
  readonly select: () => void;
}

function onKey(event: KeyboardEvent, list: readonly Tab[], index: number): void {
  const targets: Partial<Record<string, number>> = {
    ArrowRight: (index + 1) % list.length,
    ArrowLeft: index - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey) return;
  event.preventDefault();
  const tab = list.at(target)!;
  tab.select();
  document.getElementById(tab.id)?.focus();
}

/** A row of tabs over the selected one's panel. The selection follows the arrow keys. */
export function tabs(label: string, list: readonly Tab[], panel: TemplateResult): TemplateResult {
  const panelId = `${list[0].id}-panel`;
  return html`<div class="tabs" role="tablist" aria-label=${label}>
      ${list.map(
        (tab, index) =>
          html`<button
            id=${tab.id}
            class="quiet"
            role="tab"
            aria-selected=${tab.isSelected}
            aria-controls=${panelId}
            tabindex=${tab.isSelected ? 0 : -1}
            @click=${tab.select}
            @keydown=${(event: KeyboardEvent) => onKey(event, list, index)}
          >
            ${icon(tab.picture)}${tab.label}
          </button>`,
      )}
    </div>
    <div id=${panelId} role="tabpanel" aria-labelledby=${list.find(({ isSelected }) => isSelected)!.id}>
      ${panel}
    </div>`;
}
