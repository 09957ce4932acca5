import type { JSHandle } from '@playwright/test';
import type { Running } from '../../support/launch.ts';
import type { Files } from './files.ts';

/**
 * Answers the system's dialogs, mail program and context menu, which nothing could reach otherwise, and makes
 * errors in main count. Returns the names of those that the app has asked for.
 */
export async function standInForSystem(running: Running, files: Files): Promise<JSHandle<string[]>> {
  const { app, page, errors } = running;
  app.on('console', (message) => message.type() === 'error' && errors.push(`In main: ${message.text()}`));
  page.on('crash', () => errors.push('The window crashed'));
  let pictures = 0;
  page.on('filechooser', (chooser) => {
    // The page may have closed meanwhile, and its field with it.
    chooser.setFiles(files.pictures[pictures++ % files.pictures.length]).catch(() => undefined);
  });

  return app.evaluateHandle(({ dialog, shell, Menu }, { imports, exports }) => {
    process.on('uncaughtException', (error) => console.error(error.stack));
    process.on('unhandledRejection', (reason) => console.error('Unhandled rejection', reason));

    const asked: string[] = [];
    /** Takes each choice in turn, then none, and a little time as a player would. */
    async function choose<Choice>(name: string, choices: readonly Choice[]): Promise<Choice | undefined> {
      const turn = asked.filter((earlier) => earlier === name).length;
      asked.push(name);
      await new Promise((resolve) => setTimeout(resolve, (turn % 3) * 40));
      return choices[turn % (choices.length + 1)];
    }
    Object.assign(dialog, {
      async showOpenDialog() {
        const path = await choose('open dialog', imports);
        return { canceled: !path, filePaths: path ? [path] : [] };
      },
      async showSaveDialog() {
        const path = await choose('save dialog', exports);
        return { canceled: !path, filePath: path ?? '' };
      },
      async showMessageBox() {
        await choose('message box', []);
        return { response: 0 };
      },
    });
    shell.openExternal = async () => {
      if (!(await choose('mail', [true]))) throw new Error('No mail program');
    };
    Menu.prototype.popup = () => void asked.push('context menu');
    return asked;
  }, files);
}
