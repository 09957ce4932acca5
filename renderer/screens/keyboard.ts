import { COMMANDS } from '../../shared/commands.ts';
import { commandOfKey, digitOfKey, directionOfKey } from '../ui/keys.ts';
import type { App } from '../app.ts';
import { tileFinder } from '../features/speech/read-out.ts';

/** Handles every shortcut. The menu bar only shows them: its own would fire while the player types a name. */
export function listenToKeyboard(app: App): void {
  const { shell, session, settings } = app;
  const findTile = tileFinder(app);

  function handle(event: KeyboardEvent): boolean {
    if (session.isPlayable.get()) {
      const direction = directionOfKey(event, settings.get().invertArrows);
      if (direction) session.slide(direction);
      const digit = digitOfKey(event);
      if (digit) findTile(digit);
      if (direction || digit) return true;
    }

    const command = commandOfKey(event);
    if (!command) return false;
    if (event.repeat && !COMMANDS[command].repeats) return app.can(command);
    if (command === 'pause' && shell.pages.get().length > 0) {
      shell.back();
      return true;
    }
    if (!app.can(command) || (command === 'copyBoard' && getSelection()?.toString())) return false;
    app.run(command);
    return true;
  }

  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || shell.isModal.get()) return;
    if (handle(event)) event.preventDefault();
  });

  // The board has the focus nearly always; its ring is for those who move the focus.
  const root = document.documentElement;
  addEventListener('keydown', ({ key }) => key === 'Tab' && root.toggleAttribute('data-tabbing', true));
  addEventListener('pointerdown', () => root.removeAttribute('data-tabbing'));
}
