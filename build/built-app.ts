import { ensureElectron } from './machine/electron.ts';
import { appEnvironment } from './machine/launch.ts';
import { screenPrograms, withScreen } from './machine/screen.ts';
import { ensureSystemPackages } from './machine/system-packages.ts';
import { buildApp } from './project.ts';

/** Fetches Electron and what the tests need of the system, if missing. Returns Electron's executable. */
export async function prepareToTest(): Promise<string> {
  const { executable } = ensureElectron();
  await ensureSystemPackages([...screenPrograms(), 'xdotool'], executable);
  return executable;
}

/** Builds the app, then calls `work` with an environment that has a screen and names Electron in FIFTEEN_ELECTRON. */
export async function withBuiltApp(work: (env: NodeJS.ProcessEnv) => Promise<void>): Promise<void> {
  const executable = await prepareToTest();
  await buildApp();
  await withScreen((env) => work({ ...appEnvironment(env), FIFTEEN_ELECTRON: executable }));
}
