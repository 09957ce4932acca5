import { COMMANDS } from '../../shared/commands.ts';
import { Narrator } from '../features/speech/narrator.ts';
import { stepSize } from '../features/speed/room.ts';
import { Commands } from '../state/commands.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation } from '../state/navigation.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { effect } from '../ui/effect.ts';
import {
  commandOfKey,
  digitOfKey,
  directionOfKey,
  isDealKey,
  isOwnPadKey,
  ownKeys,
  sizeStepOfKey,
} from '../ui/keys.ts';

const root = document.documentElement;

/** Someone who has tabbed to a button means to press it. */
function isOnButton({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLButtonElement && root.hasAttribute('data-tabbing');
}

export function dealsNext(event: KeyboardEvent): boolean {
  return isDealKey(event) && !isOnButton(event);
}

/** Slides a tile or finds one, in a game or a drill. False for any other key. */
export function playKey(
  event: KeyboardEvent,
  session: Session,
  settings: Preferences,
  narrator: Narrator,
): boolean {
  const direction = directionOfKey(event, settings.get().invertArrows);
  const digit = digitOfKey(event);
  if (direction) session.slide(direction);
  else if (digit) narrator.findTile(digit);
  return Boolean(direction ?? digit);
}

/** Handles every shortcut. The menu bar only shows them: its own would fire while the player types a name. */
export function listenToKeyboard(
  commands: Commands,
  session: Session,
  settings: Preferences,
  navigation: Navigation,
  dialogs: Dialogs,
  narrator: Narrator,
  dealer: Dealer,
): void {
  effect(() => {
    const { keys } = settings.get();
    queueMicrotask(() => ownKeys.set(keys));
  });

  function handleSpeed(event: KeyboardEvent): boolean {
    if (session.place.get() !== 'speed' || !session.isInView.get() || isOnButton(event)) return false;
    if (event.key === 'Enter' && !isOwnPadKey(event) && session.isBlind.get()) {
      session.end();
      return true;
    }
    if (isDealKey(event) && !event.repeat) commands.run('newGame');
    const step = sizeStepOfKey(event);
    if (step && !event.repeat) void stepSize(step, session, dealer);
    return isDealKey(event) || step !== undefined;
  }

  function handle(event: KeyboardEvent): boolean {
    if (session.isPlayable.get() && playKey(event, session, settings, narrator)) return true;
    const command = commandOfKey(event);
    if (!command) return false;
    if (event.repeat && !COMMANDS[command].repeats) return commands.can(command);
    if (command === 'pause' && navigation.top.get()) {
      navigation.back();
      return true;
    }
    if (!commands.can(command) || (command === 'copyBoard' && getSelection()?.toString())) return false;
    commands.run(command);
    return true;
  }

  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || dialogs.isOpen.get()) return;
    if (handleSpeed(event) || handle(event)) event.preventDefault();
  });

  // The board has the focus nearly always; its ring is for those who move the focus.
  addEventListener('keydown', ({ key }) => key === 'Tab' && root.toggleAttribute('data-tabbing', true));
  addEventListener('pointerdown', () => root.removeAttribute('data-tabbing'));
}
