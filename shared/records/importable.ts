import { readSuper15 } from './super15.ts';

/** Tells whether a dropped file is a backup or Super15's scores. `head` is the text that the file begins with. */
export function isImportable(fileName: string, head: string): boolean {
  const isBackup = /\.jsonl$/i.test(fileName) || head.slice(0, 100).includes('"fifteen-');
  // The content alone does not tell, because a label above a board's digits reads as a name and its moves.
  const isRenamedSuper15 = /^res.+\.txt$/i.test(fileName) && readSuper15(head).ok;
  return isBackup || isRenamedSuper15 || fileName.toLowerCase() === 'res.txt';
}
