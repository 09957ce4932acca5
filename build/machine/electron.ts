import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { Failure } from './failure.ts';
import { fallbackFolder, installFallback } from './fallback-electron.ts';
import { capture } from './processes.ts';

export interface Electron {
  folder: string;
  executable: string;
  version: string;
  origin: 'release' | 'override' | 'fallback';
}

function executableName(): string {
  if (process.platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron';
  return process.platform === 'win32' ? 'electron.exe' : 'electron';
}

function electronIn(folder: string, origin: Electron['origin']): Electron | undefined {
  const executable = join(folder, executableName());
  const versionFile = join(folder, 'version');
  if (!existsSync(executable) || !existsSync(versionFile)) return undefined;
  return { folder, executable, origin, version: readFileSync(versionFile, 'utf8').trim().replace(/^v/, '') };
}

function requireElectronIn(folder: string, origin: Electron['origin']): Electron {
  const electron = electronIn(folder, origin);
  if (electron) return electron;
  const remedy = origin === 'override' ? 'Correct or unset ELECTRON_OVERRIDE_DIST_PATH' : 'Delete the folder';
  throw new Failure(
    `${folder} lacks Electron's "${executableName()}" or "version". ${remedy} and try again.`,
  );
}

/** The npm package holds only a downloader; the program itself comes from GitHub. */
function npmPackage(): { folder: string; version: string } {
  const require = createRequire(import.meta.url);
  try {
    const manifest = require.resolve('electron/package.json');
    return { folder: dirname(manifest), version: require(manifest).version };
  } catch {
    throw new Failure(
      'The npm package "electron" is not installed. Install it beside Fifteen and try again.',
    );
  }
}

function locateOrFetch(): Electron {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return requireElectronIn(resolve(override), 'override');

  const { folder, version } = npmPackage();
  const release = join(folder, 'dist');
  // path.txt is written last, so an interrupted download does not count.
  if (existsSync(join(folder, 'path.txt')) && existsSync(release))
    return requireElectronIn(release, 'release');
  // A machine that needed the fallback once does not wait for GitHub at every start.
  if (existsSync(fallbackFolder())) return requireElectronIn(fallbackFolder(), 'fallback');

  console.error(`Downloading Electron ${version} from GitHub…`);
  const download = capture(process.execPath, [join(folder, 'install.js')]);
  if (download.succeeded) return requireElectronIn(release, 'release');

  const reason = /^\w*Error\b.*/m.exec(download.stderr)?.[0] ?? download.stderr.trim();
  console.error(`Electron ${version} could not be downloaded (${reason}).`);
  installFallback();
  return requireElectronIn(fallbackFolder(), 'fallback');
}

function describe({ version, origin, folder }: Electron): string {
  if (origin === 'release') return `Using Electron ${version}.`;
  if (origin === 'override') return `Using Electron ${version} from ELECTRON_OVERRIDE_DIST_PATH (${folder}).`;
  return (
    `Using Electron ${version} from conda-forge, because ${npmPackage().version} could not be downloaded ` +
    `from GitHub.\nTo try GitHub again, delete ${folder}`
  );
}

/** Finds an Electron, fetching one if need be, and says on stderr which it is. */
export function ensureElectron(): Electron {
  const electron = locateOrFetch();
  console.error(describe(electron));
  return electron;
}
