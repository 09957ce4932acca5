import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { sandboxSwitches } from '../../build/machine/launch.ts';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import manifest from '../../package.json' with { type: 'json' };
import { buildPackages, checkLifeCycle, NEXT_VERSION, type Installation } from './life-cycle.ts';
import { test } from './outside-folder.ts';

const UNPACKED = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;

test.skip(process.platform !== 'linux', 'The Linux package runs only on Linux.');

test('the Linux package plays outside the checkout, and its scores outlive it', async ({
  folder,
  checkout,
}) => {
  const home = join(folder, 'Fifteen');
  const executable = join(home, 'fifteen');
  const uninstall = () => removeFolder(home);
  const app: Installation = {
    executable,
    commandLine: (args) => [executable, ...sandboxSwitches(), ...args],
    cwd: folder,
    // The game finds its usual data folder by itself. With the fuse off, run-as-node changes nothing.
    env: { ...process.env, XDG_CONFIG_HOME: join(folder, 'config'), ELECTRON_RUN_AS_NODE: '1' },
    dataFolder: join(folder, 'config', 'Fifteen'),
    async install(release, runningPid) {
      // Linux has no installer, so this ends the game as abruptly as Windows' installer does.
      if (runningPid) process.kill(runningPid, 'SIGKILL');
      await uninstall();
      cpSync(join(release.folder, UNPACKED), home, { recursive: true });
    },
    uninstall,
  };

  const current = await buildPackages('folder', manifest.version, folder, checkout);
  await checkLifeCycle(app, current, await buildPackages('folder', NEXT_VERSION, folder, checkout));
});
