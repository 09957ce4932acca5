import { type BrowserWindow, Menu as NativeMenu, type MenuItemConstructorOptions } from 'electron';
import {
  COMMAND_IDS,
  type CommandId,
  COMMANDS,
  type Menu,
  MENU_BAR,
  type MenuState,
} from '../../shared/commands.ts';
import type { Catalogue } from '../../shared/i18n/catalogue.ts';
import type { AppLanguage } from './language.ts';

export class MenuBar {
  #state: MenuState = { disabled: [], checked: [] };
  #text: Catalogue | undefined;

  constructor(
    private readonly language: AppLanguage,
    private readonly run: (command: CommandId) => void,
  ) {
    // Electron's own menu holds Reload and DevTools.
    NativeMenu.setApplicationMenu(null);
  }

  async applyLanguage(): Promise<void> {
    const text = await this.language.text();
    if (text === this.#text) return;
    this.#text = text;
    const menus = MENU_BAR.map((menu) => this.#submenu(menu, text));
    // On macOS the first menu is the app's, and text fields cut and paste only through an Edit menu.
    if (process.platform === 'darwin')
      menus.splice(0, 1, { role: 'appMenu' }, menus[0], { role: 'editMenu' });
    NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(menus));
    this.showState(this.#state);
  }

  showState(state: MenuState): void {
    this.#state = state;
    const menu = NativeMenu.getApplicationMenu();
    for (const command of COMMAND_IDS) {
      const item = menu?.getMenuItemById(command);
      if (!item) continue;
      item.enabled = !state.disabled.includes(command);
      // A radio item goes off when another goes on.
      const isChecked = state.checked.includes(command);
      if (isChecked || COMMANDS[command].check) item.checked = isChecked;
    }
  }

  #submenu({ title, items }: Menu, text: Catalogue): MenuItemConstructorOptions {
    const submenu = items.map((item): MenuItemConstructorOptions =>
      item === '-' ? { type: 'separator' } : this.#item(item, text),
    );
    return { label: text.menus[title], submenu };
  }

  #item(command: CommandId, text: Catalogue): MenuItemConstructorOptions {
    const { keys, radio, check } = COMMANDS[command];
    return {
      id: command,
      label: text.commands[command],
      type: radio ? 'radio' : check ? 'checkbox' : 'normal',
      accelerator: keys?.[0].replace('Ctrl', 'CmdOrCtrl'),
      // The window handles the keys: a bare accelerator would fire while the player types a name.
      registerAccelerator: false,
      click: () => {
        // A click moves the radio mark at once, but the player may yet cancel.
        this.showState(this.#state);
        this.run(command);
      },
    };
  }
}

/** Cut, Copy and Paste on a right click in a text field: Electron has no such menu of its own. */
export function offerTextMenu(window: BrowserWindow, language: AppLanguage): void {
  window.webContents.on('context-menu', (_event, { isEditable, editFlags }) => {
    if (!isEditable) return;
    void language.text().then(({ textMenu }) =>
      NativeMenu.buildFromTemplate([
        { role: 'cut', label: textMenu.cut, enabled: editFlags.canCut },
        { role: 'copy', label: textMenu.copy, enabled: editFlags.canCopy },
        { role: 'paste', label: textMenu.paste, enabled: editFlags.canPaste },
        { role: 'selectAll', label: textMenu.selectAll, enabled: editFlags.canSelectAll },
      ]).popup({ window }),
    );
  });
}
