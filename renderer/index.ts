import { html, render } from 'lit';
import { replay } from '../shared/puzzle/game-record.ts';
import { runCommand } from './screens/actions.ts';
import type { App } from './app.ts';
import { bridge } from './state/bridge.ts';
import { connectFeatures } from './features.ts';
import { gameFrom, newGame, randomSetup } from './state/dealer.ts';
import { Session } from './state/session.ts';
import { Stage } from './screens/stage.ts';
import { Preferences } from './state/preferences.ts';
import './screens/app-shell.ts';
import { isAvailable } from './state/commands.ts';
import { connectToMain } from './screens/main-link.ts';
import { Notices } from './ui/notices.ts';
import { Shell } from './state/navigation.ts';
import { Announcer } from './ui/announcer.ts';
import { useWording } from './ui/text.ts';

async function start(): Promise<void> {
  const { settings: stored, wording, savedGame, board } = await bridge.start();
  await useWording(wording);

  const resumed = savedGame && replay(savedGame.record);
  const settings = new Preferences(stored);
  const shell = new Shell();
  const game = resumed ?? gameFrom(randomSetup(stored));
  const app: App = {
    settings,
    shell,
    session: new Session(game, resumed ? savedGame.clockMs : 0, shell.coversPuzzle, () => performance.now()),
    stage: new Stage(settings),
    notices: new Notices(),
    announcer: new Announcer(),
    can: (command) => isAvailable(app, command),
    run: (command) => runCommand(app, command),
  };
  connectFeatures(app);

  // Before the first frame, so that the player never sees one board turn into another.
  if (board !== undefined) {
    const { playBoardArgument } = await import('./features/open-board/board-argument.ts');
    void playBoardArgument(app, board);
  } else if (!resumed && stored.difficulty !== 'random') {
    await newGame(app);
  }
  render(html`<app-shell .app=${app}></app-shell>`, document.body);
  connectToMain(app);
}

void start();
