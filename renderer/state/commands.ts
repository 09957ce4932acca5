import { signal } from '@lit-labs/signals';
import { type CommandId, COMMANDS } from '../../shared/commands.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { Navigation } from './navigation.ts';
import { Session } from './session.ts';

export type Actions = Readonly<Record<CommandId, () => unknown>>;

/** What commands do while a page with a board of its own is on top. One that is `false` cannot run just now. */
export type PageActions = () => Partial<Record<CommandId, (() => unknown) | false>>;

/** Runs a command if it can run now, from the menu bar, a key or a button alike. */
export class Commands {
  readonly ofPage = signal<PageActions | undefined>(undefined);

  constructor(
    private readonly actions: Actions,
    private readonly session: Session,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
  ) {}

  run(command: CommandId): void {
    if (this.can(command)) (this.ofPage.get()?.()[command] || this.actions[command])();
  }

  can(command: CommandId): boolean {
    const { session, navigation } = this;
    if (this.dialogs.isOpen.get()) return command === 'exit';
    const ofPage = this.ofPage.get()?.()[command];
    if (ofPage !== undefined) return ofPage !== false;
    const { needs } = COMMANDS[command];
    if (needs && navigation.game.get() !== 'puzzle') return false;
    if (needs === 'board' && !session.isPlayable.get()) return false;

    const game = session.game.get();
    switch (command) {
      case 'undo':
        return game.done !== undefined;
      case 'redo':
        return game.undone !== undefined;
      case 'hint':
      case 'solve':
        return !game.won;
      case 'share':
        return game.won && session.isOver.get();
      case 'copyBoard':
        return !session.isConcealed.get() && !navigation.coversPuzzle.get();
      default:
        return true;
    }
  }
}
