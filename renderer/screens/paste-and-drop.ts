import { MAX_TEXT_LENGTH } from '../../shared/board-text/normalise.ts';
import { Importer, isImportable } from '../features/backup/import.ts';
import { BoardOpener } from '../features/open-board/open-board.ts';
import { Commands } from '../state/commands.ts';
import { Pictures } from '../state/pictures/pictures.ts';

/** So many bytes hold more characters than the limit, so a longer file is refused without being read whole. */
const MAX_TEXT_BYTES = 4 * (MAX_TEXT_LENGTH + 2);

const isText = ({ type, name }: File): boolean =>
  type.startsWith('text/') || /\.(?:txt|csv|tsv|json|md|eml)$/i.test(name);

/** Unlike `file.text()`, a FileReader heeds a byte-order mark, such as that of Notepad's UTF-16. */
function openText(file: File, opener: BoardOpener): void {
  const reader = new FileReader();
  reader.addEventListener('loadend', () =>
    opener.take(typeof reader.result === 'string' ? reader.result : ''),
  );
  reader.readAsText(file.slice(0, MAX_TEXT_BYTES));
}

/** Pasted text is a board to open. A dropped file is a backup, a text with a board, or a photo. */
export function acceptPasteAndDrop(
  opener: BoardOpener,
  pictures: Pictures,
  importer: Importer,
  commands: Commands,
): void {
  addEventListener('paste', (event) => {
    if (event.target instanceof Element && event.target.matches(':read-write:focus')) return;
    // Else the text would be pasted again, into the dialog that has opened meanwhile.
    event.preventDefault();
    opener.take(event.clipboardData?.getData('text') ?? '');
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
      if (isBackup) {
        if (commands.can('import')) await importer.run(file);
      } else if (isText(file)) openText(file, opener);
      else pictures.addPhotos(files);
    });
  });
}
