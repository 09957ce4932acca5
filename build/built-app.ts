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

type Work = (env: NodeJS.ProcessEnv) => Promise<void>;

/** Calls `work` with an environment that has a screen and names Electron in FIFTEEN_ELECTRON. */
export async function withElectron(work: Work): Promise<void> {
  const executable = await prepareToTest();
  await withScreen((env) => work({ ...appEnvironment(env), FIFTEEN_ELECTRON: executable }));
}

/** The same, once the app is built. */
export function withBuiltApp(work: Work): Promise<void> {
  return withElectron(async (env) => {
    await buildApp();
    await work(env);
  });
}
