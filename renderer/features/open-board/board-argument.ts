import { describeTextFault } from '../../../shared/board-text/describe.ts';
import { readBoardText } from '../../../shared/board-text/read.ts';
import type { App } from '../../app.ts';
import { setupOfReading } from './reading-setup.ts';
import { text } from '../../ui/text.ts';
import { playBoard } from '../../state/dealer.ts';

/** Starts the game that `--board` names, or says why it cannot. */
export async function playBoardArgument(app: App, argument: string): Promise<void> {
  await app.shell.whenFree();
  const reading = readBoardText(argument, app.session.game.get().board);
  if (reading.ok) await playBoard(app, setupOfReading(reading.value));
  else
    app.notices.warn('board', () =>
      text().play.badBoardArgument(describeTextFault(reading.fault, text().boardText)),
    );
}
