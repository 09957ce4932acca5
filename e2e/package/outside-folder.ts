import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import { copyCheckout } from './checkout.ts';

async function withFolder(prefix: string, use: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  await use(folder);
  await removeFolder(folder);
}

interface Fixtures {
  /** Empty, outside the checkout, and with a space and Cyrillic letters in its name. */
  folder: string;
  /** A copy of the project to build in. On GitHub's Windows runner its path has a short name, which is kept on purpose. */
  checkout: string;
}

export const test = base.extend<Fixtures>({
  folder: ({}, use) => withFolder('Мої ігри ', use),
  checkout: ({}, use) =>
    withFolder('fifteen-checkout-', (folder) => {
      copyCheckout(folder);
      return use(folder);
    }),
});
