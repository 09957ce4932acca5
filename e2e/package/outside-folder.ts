import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';

/** Adds `folder`: empty, outside the checkout, and with a space and Cyrillic letters in its name. */
export const test = base.extend<{ folder: string }>({
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'Мої ігри '));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  },
});
