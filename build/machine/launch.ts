import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensureElectron, type Electron } from './electron.ts';
import { Failure } from './failure.ts';
import { isRoot, run } from './processes.ts';
import { ensureSystemPackages } from './system-packages.ts';

const SETUID = 0o4000;
const NAMESPACE_RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export function sandboxSwitches(): string[] {
  return isRoot() ? ['--no-sandbox'] : [];
}

/** The fallback has no graphics libraries, and would print errors while it looked for them. */
export function playSwitches({ origin }: Electron): string[] {
  return [...sandboxSwitches(), ...(origin === 'fallback' ? ['--disable-gpu'] : [])];
}

/** An editor's terminal may set ELECTRON_RUN_AS_NODE, which would turn the app into plain Node. */
export function appEnvironment(env: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  return { ...env, ELECTRON_RUN_AS_NODE: undefined };
}

/** Ubuntu 24.04 forbids the namespaces that the sandbox uses, which leaves it only its setuid helper. */
function sandboxAdvice({ folder }: Electron): string {
  const helper = join(folder, 'chrome-sandbox');
  const restricted =
    existsSync(NAMESPACE_RESTRICTION) && readFileSync(NAMESPACE_RESTRICTION, 'utf8').trim() === '1';
  if (!restricted || isRoot() || !existsSync(helper) || statSync(helper).mode & SETUID) return '';
  return (
    "\nThis system restricts user namespaces. If Electron's message names the sandbox, run this and try again:\n\n" +
    `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`
  );
}

/** An Electron that can open a window on the player's screen. */
export async function prepareToPlay(): Promise<Electron> {
  const electron = ensureElectron();
  await ensureSystemPackages([], electron.executable);
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Failure('Fifteen needs a screen, and neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  return electron;
}

export async function launchGame(appFolder: string, args: readonly string[], cwd?: string): Promise<void> {
  const electron = await prepareToPlay();
  const options = { cwd, env: appEnvironment(), label: 'Fifteen' };
  await run(electron.executable, [appFolder, ...playSwitches(electron), ...args], options).catch(
    (failure: Failure) => {
      throw new Failure(failure.message + sandboxAdvice(electron), failure.exitCode);
    },
  );
}
