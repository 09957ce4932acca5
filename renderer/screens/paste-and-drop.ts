import { MAX_TEXT_LENGTH } from '../../shared/board-text/normalise.ts';
import { isImportable } from '../../shared/records/importable.ts';
import { MAX_SUPER15_BYTES } from '../../shared/records/super15.ts';
import { Importer } from '../features/backup/import.ts';
import { BoardOpener } from '../features/open-board/open-board.ts';
import { Commands } from '../state/commands.ts';
import { Pictures } from '../state/pictures/pictures.ts';

/** So many bytes hold more characters than the limit, so a longer file is refused without being read whole. */
const MAX_TEXT_BYTES = 4 * (MAX_TEXT_LENGTH + 2);

const isText = ({ type, name }: File): boolean =>
  type.startsWith('text/') || /\.(?:txt|csv|tsv|json|md|eml)$/i.test(name);

/** Unlike `file.text()`, a FileReader heeds a byte-order mark, such as that of Notepad's UTF-16. */
function readText(blob: Blob, encoding?: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(blob, encoding);
  return new Promise((resolve) =>
    reader.addEventListener('loadend', () => resolve(typeof reader.result === 'string' ? reader.result : '')),
  );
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
    // Super15 writes its names in this code page.
    void readText(file.slice(0, MAX_SUPER15_BYTES), 'ibm866').then(async (head) => {
      if (isImportable(file.name, head)) {
        if (commands.can('import')) await importer.run(file);
      } else if (isText(file)) opener.take(await readText(file.slice(0, MAX_TEXT_BYTES)));
      else pictures.addPhotos(files);
    });
  });
}
