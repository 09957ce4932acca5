import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { renamePatiently } from '../../main/storage/files/rename.ts';
import { removeFolder } from '../machine/remove-folder.ts';

/** The packages and their unpacked folders, as opposed to electron-builder's working files. */
const PRODUCT = /\.(exe|dmg|AppImage|tar\.gz)$|-unpacked$|^mac(-\w+)?$/;

/** Lets `make` fill a scratch folder, and moves its products into `output` only if it succeeds. */
export async function staged(output: string, make: (scratch: string) => Promise<unknown>): Promise<string[]> {
  mkdirSync(output, { recursive: true });
  const scratch = mkdtempSync(join(output, '.partial-'));
  // After a failure or Ctrl+C, electron-builder's other jobs may write until the process ends.
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

  await make(scratch);
  const products = readdirSync(scratch).filter((name) => PRODUCT.test(name));
  for (const name of products) {
    await removeFolder(join(output, name));
    renamePatiently(join(scratch, name), join(output, name));
  }
  await removeFolder(scratch);
  return products;
}
