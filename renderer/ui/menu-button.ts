import { html, type TemplateResult } from 'lit';
import { Ellipsis } from 'lucide-static';
import { icon } from './icon.ts';
import './menu-button.css';

export interface MenuItem {
  readonly picture: string;
  readonly label: string;
  readonly run: () => Promise<void> | void;
}

function onKey(event: KeyboardEvent): void {
  const menu = event.currentTarget as HTMLElement;
  const items = [...menu.querySelectorAll('button')];
  const index = items.findIndex((item) => item === event.target);
  const target = { ArrowDown: (index + 1) % items.length, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
  if (target !== undefined) items.at(target)?.focus();
  if (event.key === 'Escape' || event.key === 'Tab') close(menu);
  // Esc would otherwise leave the page as well.
  if (target !== undefined || event.key === 'Escape') event.preventDefault();
}

/** The focus goes to the menu's button, which is where a dialog or a page returns it. */
function close(menu: HTMLElement): void {
  menu.hidePopover();
  (menu.previousElementSibling as HTMLElement).focus();
}

/** A button that opens a short menu. `id` is unique in the document. */
export function menuButton(id: string, label: string, items: readonly MenuItem[]): TemplateResult {
  const choose = ({ currentTarget }: Event, { run }: MenuItem): Promise<void> | void => {
    close((currentTarget as Element).parentElement!);
    return run();
  };
  return html`<button
      class="quiet icon-only"
      popovertarget=${id}
      aria-haspopup="menu"
      aria-label=${label}
      title=${label}
    >
      ${icon(Ellipsis)}
    </button>
    <div id=${id} class="row-menu" popover role="menu" aria-label=${label} @keydown=${onKey}>
      ${items.map(
        (item, index) =>
          html`<button
            class="quiet"
            role="menuitem"
            tabindex="-1"
            ?autofocus=${index === 0}
            @click=${(event: Event) => choose(event, item)}
          >
            ${icon(item.picture)}${item.label}
          </button>`,
      )}
    </div>`;
}
