import { dropFile } from '../../support/pictures.ts';
import { type Action, pick } from './context.ts';
import { boardText } from './texts.ts';

export const resize: Action = async ({ app, random, note }) => {
  const size = random(12) === 0 ? undefined : [300 + random(600), 500 + random(350)];
  note(size ? `resize to ${size.join('×')}` : 'maximise, or end that');
  await app.evaluate(({ BrowserWindow }, wanted) => {
    const [window] = BrowserWindow.getAllWindows();
    if (window.isMaximized()) window.unmaximize();
    else if (wanted) window.setSize(wanted[0], wanted[1]);
    else window.maximize();
  }, size);
};

export const minimise: Action = async ({ app, note }) => {
  note('minimise and restore');
  await app.evaluate(async ({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    // A window manager may refuse, and then no event would come.
    if (window.isFullScreen()) return;
    await new Promise<void>((resolve) => window.once('minimize', resolve).minimize());
    await new Promise<void>((resolve) => window.once('restore', resolve).restore());
  });
};

export const lockScreen: Action = async ({ app, note }) => {
  note('lock the screen');
  await app.evaluate(({ powerMonitor }) => powerMonitor.emit('lock-screen'));
};

/** Only the event that a second launch causes: a real one takes as long as hundreds of steps. */
export const secondLaunch: Action = async ({ app, random, note }) => {
  const board = boardText(random);
  note(`launch again with --board=${board.slice(0, 120)}`);
  await app.evaluate((electron, data) => electron.app.emit('second-instance', {}, [], '', data), { board });
};

export const drop: Action = async ({ page, random, files, note }) => {
  const path = pick(random, files.pictures);
  note(`drop ${path}`);
  await dropFile(page, path);
};

/** Mostly with reduced motion: drawing the slides takes longer than all else in a step. */
export const systemLook: Action = async ({ page, random, note }) => {
  const look = {
    reducedMotion: random(6) ? 'reduce' : 'no-preference',
    forcedColors: random(8) ? 'none' : 'active',
  } as const;
  note(`set the system to ${JSON.stringify(look)}`);
  await page.emulateMedia(look);
};
