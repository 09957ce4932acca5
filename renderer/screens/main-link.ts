import { Signal } from '@lit-labs/signals';
import type { App } from '../app.ts';
import { bridge } from '../state/bridge.ts';
import { effect } from '../ui/effect.ts';
import { menuState } from '../state/commands.ts';

/** Obeys main's events, and keeps the menu bar in step with the window. */
export function connectToMain(app: App): void {
  bridge.on('command', (command) => app.run(command));
  bridge.on('away', () => app.session.pauseIfUnderWay());
  bridge.on('board', (board) => {
    void import('../features/open-board/board-argument.ts').then(({ playBoardArgument }) =>
      playBoardArgument(app, board),
    );
  });
  bridge.on('notice', (notice) => {
    void import('../features/backup/storage-notice.ts').then(({ showStorageNotice }) =>
      showStorageNotice(app, notice),
    );
  });

  // Most moves change nothing in the menu, and must not cost a message.
  const state = new Signal.Computed(() => menuState(app), {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  effect(() => void bridge.showMenuState(state.get()));
  void bridge.ready();
}
