import { appEnvironment, playSwitches, prepareToPlay } from '../machine/launch.ts';
import { runTool } from '../project.ts';

/** A change to the renderer reloads the page; a change to main restarts the app. */
export default async function dev(args: string[]): Promise<void> {
  const electron = await prepareToPlay();
  await runTool(
    'electron-vite',
    ['dev', '--watch', '-c', 'build/electron.vite.config.ts', '--', ...playSwitches(electron), ...args],
    { env: { ...appEnvironment(), ELECTRON_EXEC_PATH: electron.executable } },
  );
}
