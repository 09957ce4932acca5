import type { Running } from './launch.ts';

/** Stands in for the player in the system's file dialogs; no path cancels them. */
export async function answerFileDialogs({ app }: Running, path?: string): Promise<void> {
  await app.evaluate(({ dialog }, chosen) => {
    const canceled = chosen === undefined;
    dialog.showOpenDialog = async () => ({ canceled, filePaths: canceled ? [] : [chosen] });
    dialog.showSaveDialog = async (...given: unknown[]) => {
      Reflect.set(globalThis, 'saveOptions', given.at(-1));
      return { canceled, filePath: chosen ?? '' };
    };
  }, path);
}
