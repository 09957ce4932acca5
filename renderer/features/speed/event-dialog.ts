import { signal } from '@lit-labs/signals';
import { html } from 'lit';
import { formatSize } from '../../../shared/i18n/format.ts';
import { MAX_SIDE, MIN_SIDE, sizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import type { Settings } from '../../../shared/settings.ts';
import { SPEED_EVENTS } from '../../../shared/speed/events.ts';
import { coloursRow, motionRows } from '../../between-features/play-options.ts';
import { Dealer } from '../../state/dealer.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { choiceRow, type SettingsEditor, switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';

const SQUARES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => ({
  width: MIN_SIDE + index,
  height: MIN_SIDE + index,
}));

/** What the session's chip opens. Only another event or size ends the attempt on screen. False when dismissed. */
export async function chooseEvent(
  session: Session,
  settings: Preferences,
  dialogs: Dialogs,
  dealer: Dealer,
): Promise<boolean> {
  const attempt = session.kind.get();
  if (attempt.name !== 'speed') return false;
  const size = SQUARES.find((each) => sizeKey(each) === attempt.size) ?? sizeOfKey(attempt.size);
  const sizes = SQUARES.includes(size) ? SQUARES : [size, ...SQUARES];
  const chosen = signal<Partial<Settings>>({ speed: true, speedEvent: attempt.event, size });
  const draft: SettingsEditor = {
    get: () => ({ ...settings.get(), ...chosen.get() }),
    change: (patch) => chosen.set({ ...chosen.get(), ...patch }),
  };
  const goesOn = (): boolean =>
    !session.isOver.get() && draft.get().speedEvent === attempt.event && draft.get().size === size;

  const change = await dialogs.ask<Partial<Settings>>((answer) => {
    const { speed: words, commands, newPuzzle, home } = text();
    const { speedEvent } = draft.get();
    const events = SPEED_EVENTS.map((event) => [event, words.events[event]] as const);
    const sizeChoices = sizes.map((each) => [each, formatSize(each)] as const);
    const rule = speedEvent === 'relay' || speedEvent === 'blindfold' ? speedEvent : 'ranked';
    return {
      title: commands.speed,
      body: html`<div class="session-options row">
        ${choiceRow(draft, 'speedEvent', words.event, events)}
        ${choiceRow(draft, 'size', newPuzzle.size, sizeChoices)}
        <p class="note" aria-live="polite">${words.rules[rule]}</p>
        ${coloursRow(draft)} ${motionRows(draft)} ${switchRow(draft, 'hideClock', words.hideClock)}
      </div>`,
      confirm: goesOn() && session.isUnderWay.get() ? words.continueSession : home.play,
      others: [[words.leave, () => answer({ ...chosen.get(), speed: false })]],
      onConfirm: () => answer(chosen.get()),
    };
  });
  if (!change) return false;
  if (change.speed && goesOn()) settings.change(change);
  else await (change.speed ? dealer.deal(change) : dealer.goTo('ordinary', change));
  return true;
}
