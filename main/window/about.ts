import { app, type BrowserWindow, nativeImage } from 'electron';
import { version } from '../../package.json';
import type { Catalogue } from '../../shared/i18n/catalogue.ts';
import { ICON_PICTURE } from './icon.ts';
import { showMessageBox } from './message-box.ts';

export async function showAbout(window: BrowserWindow, { about, shell }: Catalogue): Promise<void> {
  await showMessageBox(
    {
      type: 'info',
      title: about.title,
      icon: nativeImage.createFromPath(ICON_PICTURE).resize({ width: 64, quality: 'best' }),
      message: app.name,
      detail: [about.version(version), about.purpose, about.authors].join('\n\n'),
      buttons: [shell.ok],
    },
    window,
  );
}
