import { rm } from 'node:fs/promises';

/**
 * Removes a folder, and waits up to about five seconds for a program that still holds a file in it, such as a late
 * child of Chromium or a virus scanner. `rmSync` takes the same options, but on Windows it does not wait.
 */
export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 10 });
}
