import { Notification } from 'electron';
import { Formats } from '../shared/i18n/format.ts';
import type { Score } from '../shared/records/score.ts';
import { ICON_PICTURE } from './icon.ts';
import type { Services } from './services.ts';

let shown: Notification | undefined;

export async function notifyWin({ presentation, window }: Services, { moves, timeMs }: Score): Promise<void> {
  if (!Notification.isSupported()) return;
  const { win } = await presentation.text();
  const time = new Formats(presentation.wording().locale).time(timeMs ?? 0);
  // A run of quick games leaves one notification, not a pile.
  shown?.close();
  shown = new Notification({
    title: win.title,
    body: win.result(moves, time),
    icon: ICON_PICTURE,
    silent: true,
  });
  shown.on('click', () => window.bringToFront()).show();
}
