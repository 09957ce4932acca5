import { type BrowserWindow, dialog, type MessageBoxOptions } from 'electron';

/** Without `noLink`, Windows draws a button whose label it does not know, such as the Russian «ОК», as a big arrow. */
export async function showMessageBox(options: MessageBoxOptions, parent?: BrowserWindow): Promise<void> {
  const plain = { ...options, noLink: true };
  await (parent ? dialog.showMessageBox(parent, plain) : dialog.showMessageBox(plain));
}
