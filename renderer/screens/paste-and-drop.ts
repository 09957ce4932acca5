import { Importer, isImportable } from '../features/backup/import.ts';
import { BoardOpener } from '../features/open-board/open-board.ts';
import { Commands } from '../state/commands.ts';
import { Navigation } from '../state/navigation.ts';
import { Pictures } from '../state/pictures/pictures.ts';

/** Pasted text is a board to open, and a dropped file a backup or a photo. */
export function acceptPasteAndDrop(
  navigation: Navigation,
  opener: BoardOpener,
  pictures: Pictures,
  importer: Importer,
  commands: Commands,
): void {
  addEventListener('paste', (event) => {
    if (navigation.coversPuzzle.get()) return;
    // Else the text would be pasted again, into the dialog that has opened meanwhile.
    event.preventDefault();
    void opener.ask(event.clipboardData?.getData('text'));
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const file = files.at(0);
    if (!file) return;
    event.preventDefault();
    void isImportable(file).then(async (isBackup) => {
      if (!isBackup) pictures.addPhotos(files);
      else if (commands.can('import')) await importer.run(file);
    });
  });
}
