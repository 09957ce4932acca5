import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type CliOptions, type Configuration } from 'electron-builder';
import { ensureElectron } from '../machine/electron.ts';
import { Failure } from '../machine/failure.ts';
import { findOnPath } from '../machine/processes.ts';
import { ensureSystemPackages } from '../machine/system-packages.ts';
import { watchFailedDownloads } from '../packaging/failed-downloads.ts';
import { buildRelease } from '../packaging/release-build.ts';
import { staged } from '../packaging/staging.ts';
import { ROOT } from '../project.ts';

/** Each is built on its own, so a download that one lacks does not cost the others. */
const TARGETS = {
  // An empty list means the targets in electron-builder.yml.
  windows: { win: [] },
  mac: { mac: [] },
  folder: { linux: ['dir'] },
  'tar.gz': { linux: ['tar.gz'] },
  appimage: { linux: ['AppImage'] },
} satisfies Record<string, CliOptions>;

type Target = keyof typeof TARGETS;

const USAGE = `Usage: npm run dist -- [${Object.keys(TARGETS).join('|')}]… [--out=FOLDER] [--app-version=X.Y.Z]`;

function targetsOfThisSystem(): Target[] {
  if (process.platform === 'win32') return ['windows'];
  return process.platform === 'darwin' ? ['mac'] : ['tar.gz', 'appimage'];
}

function toTarget(name: string): Target {
  if (!Object.hasOwn(TARGETS, name)) throw new Error(`Unknown target '${name}'.`);
  return name as Target;
}

function readArguments(args: string[]): { targets: Target[]; output: string; version?: string } {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { out: { type: 'string' }, 'app-version': { type: 'string' } },
    });
    return {
      targets: positionals.length > 0 ? positionals.map(toTarget) : targetsOfThisSystem(),
      output: values.out ? resolve(process.env.INIT_CWD ?? '.', values.out) : join(ROOT, 'dist'),
      version: values['app-version'],
    };
  } catch (error) {
    throw new Failure(`${(error as Error).message}\n${USAGE}`);
  }
}

/** Linux packages are made from the Electron and the 7-Zip of this machine, so they need no GitHub. */
async function localTools(target: Target): Promise<Configuration> {
  if (process.platform !== 'linux' || !('linux' in TARGETS[target])) return {};
  const { folder, version, origin } = ensureElectron();
  // The default, 9, takes over three times as long to save 1 %.
  if (target === 'tar.gz') process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '5';
  if (target === 'tar.gz' && origin !== 'release') {
    await ensureSystemPackages(['7za']);
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= findOnPath('7za');
  }
  return { electronDist: folder, electronVersion: version };
}

function explain(target: Target, error: unknown, failedDownloads: ReadonlyMap<string, string>): Failure {
  const downloads = [...failedDownloads].map(([address, reason]) => `  ${address}\n    ${reason}`);
  const cause =
    downloads.length > 0
      ? `It needs a download that cannot be reached:\n${downloads.join('\n')}`
      : String(error instanceof Error ? error.message : error);
  return new Failure(`\nThe target "${target}" was not built, and no part of it was kept. ${cause}`);
}

export default async function dist(args: string[]): Promise<void> {
  const { targets, output, version } = readArguments(args);
  const failedDownloads = watchFailedDownloads();
  await buildRelease();

  for (const target of targets) {
    const config = { ...(await localTools(target)), ...(version && { extraMetadata: { version } }) };
    const products = await staged(output, (scratch) =>
      build({
        ...TARGETS[target],
        projectDir: ROOT,
        publish: 'never',
        config: { ...config, directories: { output: scratch } },
      }),
    ).catch((error: unknown) => {
      throw explain(target, error, failedDownloads);
    });
    for (const name of products) console.log(`Built ${join(output, name)}`);
  }
}
