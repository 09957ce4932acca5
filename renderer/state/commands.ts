import { COMMAND_IDS, type CommandId, COMMANDS, type MenuState } from '../../shared/commands.ts';
import type { App } from '../app.ts';

const SQUARE_SIZES: Readonly<Record<number, CommandId>> = { 3: 'size3', 4: 'size4', 5: 'size5' };

export function isAvailable({ shell, session }: App, command: CommandId): boolean {
  if (shell.isModal.get()) return command === 'exit';
  const { needs } = COMMANDS[command];
  if (needs && shell.secondGame.get()) return false;
  if (needs === 'board' && !session.isPlayable.get()) return false;

  const game = session.game.get();
  switch (command) {
    case 'undo':
      return game.done !== undefined;
    case 'redo':
      return game.undone !== undefined;
    case 'share':
      return game.won;
    case 'copyBoard':
      return !session.isConcealed.get() && !shell.coversPuzzle.get();
    default:
      return true;
  }
}

export function menuState(app: App): MenuState {
  const { size, difficulty } = app.settings.get();
  const square = size.width === size.height ? SQUARE_SIZES[size.width] : undefined;
  return {
    disabled: COMMAND_IDS.filter((command) => !app.can(command)),
    checked: [app.shell.secondGame.get() ? 'ticTacToe' : 'puzzle', square ?? 'sizeCustom', difficulty],
  };
}
