import { Signal } from '@lit-labs/signals';
import { COMMAND_IDS, type CommandId, type MenuState } from '../../shared/commands.ts';
import { bridge } from '../state/bridge.ts';
import { Commands } from '../state/commands.ts';
import { Navigation } from '../state/navigation.ts';
import { Preferences } from '../state/preferences.ts';
import { Session } from '../state/session.ts';
import { effect } from '../ui/effect.ts';
import { useWording } from '../ui/text.ts';

/** Runs the menu bar's commands, and keeps what main draws in step with the window. */
export function connectMenuBar(
  commands: Commands,
  session: Session,
  settings: Preferences,
  navigation: Navigation,
): void {
  const describe = (): MenuState => {
    const checked: CommandId[] = [navigation.game.get()];
    if (session.place.get() === 'speed') checked.push('speed');
    if (settings.get().sound) checked.push('sound');
    return { disabled: COMMAND_IDS.filter((command) => !commands.can(command)), checked };
  };
  // Most moves change nothing in the menu, and must not cost a message.
  const state = new Signal.Computed(describe, { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  effect(() => void bridge.showMenuState(state.get()));
  const frame = new Signal.Computed(() => settings.get(), {
    equals: (a, b) => a.language === b.language && a.theme === b.theme && a.zoomPercent === b.zoomPercent,
  });
  effect(() => void bridge.applySettings({ zoomPercent: frame.get().zoomPercent }).then(useWording));
  bridge.on('command', (command) => commands.run(command));
}
