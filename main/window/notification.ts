import { Notification } from 'electron';
import { Formats } from '../../shared/i18n/format.ts';
import type { Score } from '../../shared/records/score.ts';
import { ICON_PICTURE } from './icon.ts';
import type { AppLanguage } from './language.ts';
import { mayTouchNotifications } from './windows-identity.ts';

/** The system's notification of a win. */
export class WinNotification {
  #shown: Notification | undefined;

  constructor(
    private readonly language: AppLanguage,
    private readonly onClick: () => void,
  ) {}

  async show({ moves, timeMs }: Score): Promise<void> {
    if (!mayTouchNotifications(process.env) || !Notification.isSupported()) return;
    const { win } = await this.language.text();
    const time = new Formats(this.language.wording().locale).time(timeMs ?? 0);
    // A run of quick games leaves one notification, not a pile.
    this.#shown?.close();
    this.#shown = new Notification({
      title: win.title,
      body: win.result(moves, time),
      icon: ICON_PICTURE,
      silent: true,
    });
    this.#shown.on('click', this.onClick).show();
  }
}
