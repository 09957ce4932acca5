import { Signal } from '@lit-labs/signals';
import type { App } from '../app.ts';
import { bridge } from '../bridge.ts';
import { effect } from '../ui/effect.ts';
import { menuState } from './availability.ts';

/** Obeys main's events, and keeps the menu bar in step with the window. */
export function connectToMain(app: App): void {
  bridge.on('command', (command) => app.run(command));
  bridge.on('away', () => app.session.pauseIfUnderWay());
  bridge.on('board', (board) => {
    void import('../play/board-argument.ts').then(({ playBoardArgument }) => playBoardArgument(app, board));
  });
  bridge.on('notice', (notice) => {
    void import('../transfer/storage-notice.ts').then(({ showStorageNotice }) =>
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
