import { readFileSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { run, type RunOptions } from './machine/processes.ts';

/**
 * Vite expands a Windows short name such as RUNNER~1 in its root, and fails on an input that keeps it. Only the native
 * call expands one. That call also turns a mapped drive into its network path, which Vite does not do.
 */
function spellAsViteDoes(folder: string): string {
  const expanded = realpathSync.native(folder);
  return expanded.startsWith('\\\\') ? folder : expanded;
}

export const ROOT = spellAsViteDoes(resolve(import.meta.dirname, '..'));

/** Runs an installed package's command. Its script goes straight to Node, so no shell rewrites the arguments. */
export async function runTool(
  packageName: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<void> {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin }: { bin: Record<string, string> } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const script = bin[basename(packageName)] ?? Object.values(bin)[0];
  await run(process.execPath, [join(folder, script), ...args], { cwd: ROOT, label: packageName, ...options });
}

/** Bundles the app into out/. Only warnings and errors are printed. */
export async function buildApp(): Promise<void> {
  await runTool('electron-vite', ['build', '-c', 'build/electron.vite.config.ts', '--logLevel', 'warn']);
}
