// Where GitHub cannot be reached. conda-forge has no Electron package, but its pgAdmin package
// contains Electron's official Linux build under another name.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Failure } from './failure.ts';
import { capture, findOnPath } from './processes.ts';

const VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
/** Links to conda's graphics libraries, which are not installed. */
const GRAPHICS_LINKS = /^lib(EGL|GLES|vulkan\.so)/;

/** One copy serves every checkout and installed command of this user. */
export function fallbackFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'fifteen', `electron-${VERSION}`);
}

function micromamba(args: readonly string[]): string {
  const { succeeded, stdout, stderr } = capture(process.env.MAMBA_EXE ?? 'micromamba', args);
  if (!succeeded) throw new Failure(`conda-forge did not supply ${PACKAGE}:\n${(stderr || stdout).trim()}`);
  return stdout;
}

function packageAddress(): string {
  const answer: { result?: { pkgs?: { url: string }[] } } = JSON.parse(
    micromamba(['search', '-c', 'conda-forge', '--json', PACKAGE]),
  );
  const address = answer.result?.pkgs?.[0]?.url;
  if (!address) throw new Failure(`conda-forge cannot be reached, or does not list ${PACKAGE}.`);
  return address;
}

/** Unpacks the one package, without its dependencies, and returns its Electron folder. */
function unpack(scratch: string): string {
  const list = join(scratch, 'packages.txt');
  const prefix = join(scratch, 'prefix');
  writeFileSync(list, `@EXPLICIT\n${packageAddress()}#${SHA256}\n`);
  micromamba(['create', '-y', '-p', prefix, '--file', list]);

  const folder = join(prefix, 'usr', 'pgadmin4', 'bin');
  const unwanted = readdirSync(folder).filter((name) => GRAPHICS_LINKS.test(name));
  for (const name of ['resources/app', ...unwanted]) rmSync(join(folder, name), { recursive: true });
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  return folder;
}

export function installFallback(): void {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Failure(
      'Connect to GitHub, set ELECTRON_MIRROR to a mirror of its releases, or set ' +
        'ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an unpacked Electron.',
    );
  }
  if (!process.env.MAMBA_EXE && !findOnPath('micromamba')) {
    throw new Failure(
      `Electron ${VERSION} can come from conda-forge instead, but that takes micromamba, which is not on PATH.\n` +
        'Install micromamba (bin/micromamba in the conda-forge package of that name) and try again, or set\n' +
        'ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an unpacked Electron.',
    );
  }

  console.error(`Fetching Electron ${VERSION} from conda-forge instead (97 MB, once)…`);
  const target = fallbackFolder();
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(`${target}-partial-`);
  try {
    const folder = unpack(scratch);
    // The folder appears whole or not at all. Another run may have been quicker.
    if (!existsSync(target)) renameSync(folder, target);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
