import { app, type Session, type WebContents } from 'electron';
import { DEV_SERVER, PAGE_URL } from './protocol.ts';

const OUTSIDE_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'];

function lockSession(session: Session): void {
  // `spellcheck: false` alone still downloads a dictionary.
  session.setSpellCheckerLanguages([]);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest({ urls: OUTSIDE_URLS }, ({ url }, answer) =>
    answer({ cancel: !DEV_SERVER || new URL(url).host !== new URL(DEV_SERVER).host }),
  );
}

function lockContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    // Vite reloads the page after an edit.
    if (!DEV_SERVER || event.url !== PAGE_URL) event.preventDefault();
  });
}

/** No network, no permissions, no navigation and no new windows. Must run before the app is ready. */
export function lockDown(): void {
  // Chromium would otherwise look for a proxy on the local network.
  app.commandLine.appendSwitch('no-proxy-server');
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('session-created', lockSession);
  app.on('web-contents-created', (_event, contents) => lockContents(contents));
}
