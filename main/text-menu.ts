import { type BrowserWindow, Menu } from 'electron';
import type { Presentation } from './presentation.ts';

/** Cut, Copy and Paste on a right click in a text field: Electron has no such menu of its own. */
export function offerTextMenu(window: BrowserWindow, presentation: Presentation): void {
  window.webContents.on('context-menu', (_event, { isEditable, editFlags }) => {
    if (!isEditable) return;
    void presentation.text().then(({ textMenu }) =>
      Menu.buildFromTemplate([
        { role: 'cut', label: textMenu.cut, enabled: editFlags.canCut },
        { role: 'copy', label: textMenu.copy, enabled: editFlags.canCopy },
        { role: 'paste', label: textMenu.paste, enabled: editFlags.canPaste },
        { role: 'selectAll', label: textMenu.selectAll, enabled: editFlags.canSelectAll },
      ]).popup({ window }),
    );
  });
}
