import { html } from 'lit';
import { formatSize } from '../../../shared/i18n/format.ts';
import { MAX_SIDE, MIN_SIDE, sizeKey } from '../../../shared/puzzle/board.ts';
import type { Settings } from '../../../shared/settings.ts';
import { SPEED_EVENTS } from '../../../shared/speed/events.ts';
import { Dealer } from '../../state/dealer.ts';
import { Preferences } from '../../state/preferences.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';

/** What the session's chip opens. */
export async function chooseEvent(settings: Preferences, dialogs: Dialogs, dealer: Dealer): Promise<void> {
  const { size, speedEvent } = settings.get();
  const squares = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => ({
    width: MIN_SIDE + index,
    height: MIN_SIDE + index,
  }));
  const sizes = size.width === size.height ? squares : [size, ...squares];
  const change = await dialogs.ask<Partial<Settings>>((answer) => {
    const { speed: words, commands, menus, home } = text();
    const chosen = (form: HTMLFormElement, name: string): number =>
      (form.elements.namedItem(name) as HTMLSelectElement).selectedIndex;
    return dialogForm({
      title: commands.speed,
      body: html`<div class="settings">
          <div class="setting">
            <label for="speed-event">${words.event}</label
            ><select id="speed-event" name="event" aria-describedby="event-rules">
              ${SPEED_EVENTS.map((event) => html`<option value=${event} ?selected=${event === speedEvent}>${words.events[event]}</option>`)}
            </select>
          </div>
          <div class="setting">
            <label for="speed-size">${menus.size.replace('&', '')}</label
            ><select id="speed-size" name="size">
              ${sizes.map((each) => html`<option ?selected=${sizeKey(each) === sizeKey(size)}>${formatSize(each)}</option>`)}
            </select>
          </div>
          ${switchRow(settings, 'hideClock', words.hideClock)}
        </div>
        <p id="event-rules" class="note">${words.rules}</p>`,
      confirm: home.play,
      others: [[words.leave, () => answer({ speed: false })]],
      onConfirm: (form) =>
        answer({
          speed: true,
          speedEvent: SPEED_EVENTS[chosen(form, 'event')],
          size: sizes[chosen(form, 'size')],
        }),
    });
  });
  if (change) await dealer.deal(change);
}
