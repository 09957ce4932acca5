import { app, clipboard, shell } from 'electron';
import * as v from 'valibot';
import { COMMAND_IDS } from '../../shared/commands.ts';
import type { WindowRequests } from '../../shared/ipc.ts';
import { settingsSchema } from '../../shared/settings.ts';
import { showAbout } from '../window/about.ts';
import type { GameWindow } from '../window/game-window.ts';
import type { AppLanguage } from '../window/language.ts';
import type { MenuBar } from '../window/menu.ts';
import { type Handlers, nothing } from './handlers.ts';

const MAX_COPIED_LENGTH = 4_000_000;
/** Windows fails on a link past 2,081 characters. */
const MAX_LINK_LENGTH = 2000;

const commands = v.array(v.picklist(COMMAND_IDS));
/** A message with a subject and a body, and no recipient, attachment or other field. */
const mailLink = v.pipe(
  v.string(),
  v.maxLength(MAX_LINK_LENGTH),
  v.regex(/^mailto:\?subject=[^&\s]*&body=[^&\s]*$/),
);

export function windowHandlers(
  window: GameWindow,
  menu: MenuBar,
  language: AppLanguage,
  launchBoard: string | undefined,
): Handlers<WindowRequests> {
  return {
    start: {
      takes: nothing,
      answer() {
        const board = launchBoard;
        // Once only: a window that recovers from a crash resumes its game.
        launchBoard = undefined;
        return { wording: language.wording(), board };
      },
    },
    ready: { takes: nothing, answer: () => window.started() },
    applySettings: {
      takes: v.pick(settingsSchema, ['zoomPercent']),
      async answer({ zoomPercent }) {
        window.size.setTextSize(zoomPercent / 100);
        window.applyTheme();
        await menu.applyLanguage();
        return language.wording();
      },
    },
    widenWindow: { takes: v.boolean(), answer: (isWanted) => window.size.setWide(isWanted) },
    showMenuState: {
      takes: v.object({ disabled: commands, checked: commands }),
      answer: (state) => menu.showState(state),
    },
    toggleFullScreen: {
      takes: nothing,
      answer: () => window.native.setFullScreen(!window.native.isFullScreen()),
    },
    showAbout: { takes: nothing, answer: async () => showAbout(window.native, await language.text()) },
    exit: { takes: nothing, answer: () => app.quit() },
    exitAnyway: { takes: nothing, answer: () => window.closeAnyway() },
    copyText: {
      takes: v.pipe(v.string(), v.maxLength(MAX_COPIED_LENGTH)),
      answer: (text) => clipboard.writeText(text),
    },
    openMail: {
      takes: mailLink,
      answer: (link) =>
        shell.openExternal(link).then(
          () => true,
          () => false,
        ),
    },
  };
}
