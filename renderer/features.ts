import { computed } from '@lit-labs/signals';
import type { App } from './app.ts';
import { autosave } from './state/autosave.ts';
import { finishGame } from './state/wins.ts';
import { listenToKeyboard } from './screens/keyboard.ts';
import { playSounds } from './features/sound/play-sounds.ts';
import { announcePlay } from './features/speech/read-out.ts';
import { formats, text } from './ui/text.ts';
import { effect } from './ui/effect.ts';

const AFTER_START_MS = 1000;

function followSettings(app: App): void {
  effect(() => {
    const { theme, animation } = app.settings.get();
    Object.assign(document.documentElement.dataset, { theme, animation });
  });

  const wantsPicture = computed(() => app.settings.get().picture !== 'numbers');
  effect(() => {
    if (wantsPicture.get())
      void import('./state/pictures/pictures.ts').then(({ followPicture }) => followPicture(app));
  });
}

function followGames(app: App): void {
  const dress = (): void => {
    const { challenge, day, origin } = app.session.game.get();
    if (day) void import('./features/daily/daily.ts').then(({ explainDaily }) => explainDaily(app));
    if (challenge) void import('./features/challenge/race.ts').then(({ startRace }) => startRace(app));
    if (origin === 'easy' || origin === 'medium')
      void import('./features/coach/band.ts').then(({ showBand }) => showBand(app));
  };
  dress();
  app.session.listen(({ kind }) => {
    if (kind === 'started') dress();
    if (kind === 'won') void finishGame(app);
  });
}

function acceptPasteAndDrop(app: App): void {
  addEventListener('paste', (event) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!app.can('openBoard') || app.shell.coversPuzzle.get()) return;
    void import('./features/open-board/open-board.ts').then(({ openBoard }) => openBoard(app, pasted));
  });

  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void import('./state/pictures/own-picture.ts').then(({ useOwnPicture }) => useOwnPicture(app, file));
  });
}

function reportFailures({ notices }: App): void {
  addEventListener('unhandledrejection', ({ reason }) => {
    notices.warn('failure', () =>
      text().shell.failed(reason instanceof Error ? reason.message : String(reason)),
    );
  });
}

/** The first number that a page formats costs 20 ms, which the winning move should not pay. */
function loadNumberFormats(): void {
  setTimeout(() => requestIdleCallback(() => formats().time(0)), AFTER_START_MS);
}

/** Sets going all that reacts to the game, the settings or the player by itself. */
export function connectFeatures(app: App): void {
  autosave(app.session);
  announcePlay(app);
  playSounds(app);
  followSettings(app);
  followGames(app);
  listenToKeyboard(app);
  acceptPasteAndDrop(app);
  reportFailures(app);
  loadNumberFormats();
}
