import { cpSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../../build/project.ts';

const GENERATED = ['.git', '.cache', 'node_modules', 'out', 'dist'];

/** Copies the project's files as they are now, committed or not. */
export function copySources(folder: string): void {
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !GENERATED.includes(relative(ROOT, path)) });
}

/** Makes a copy that can be built. A build empties out/, from which the window tests may be running. */
export function copyCheckout(folder: string): void {
  copySources(folder);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
}
