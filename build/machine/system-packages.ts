import { Failure } from './failure.ts';
import { capture, findOnPath, isRoot, run } from './processes.ts';

/** What a Linux machine may lack, and the packages that bring it. */
const PACKAGES = {
  libraries: {
    'apt-get': 'libgtk-3-0 libnss3 libasound2 libgbm1',
    dnf: 'gtk3 nss alsa-lib mesa-libgbm',
    pacman: 'gtk3 nss alsa-lib mesa',
  },
  Xvfb: { 'apt-get': 'xvfb', dnf: 'xorg-x11-server-Xvfb', pacman: 'xorg-server-xvfb' },
  openbox: { 'apt-get': 'openbox', dnf: 'openbox', pacman: 'openbox' },
  xdotool: { 'apt-get': 'xdotool', dnf: 'xdotool', pacman: 'xdotool' },
  '7za': { 'apt-get': 'p7zip-full', dnf: 'p7zip', pacman: '7zip' },
} as const;

const INSTALL = {
  'apt-get': ['apt-get update', 'apt-get install -y --no-install-recommends'],
  dnf: ['dnf install -y'],
  pacman: ['pacman -S --needed --noconfirm'],
} as const;

type Need = keyof typeof PACKAGES;
type Manager = keyof typeof INSTALL;
export type Program = Exclude<Need, 'libraries'>;

const MANAGERS: readonly Manager[] = ['apt-get', 'dnf', 'pacman'];

export function installLine(manager: Manager, needs: readonly Need[], sudo: boolean): string {
  const packages = needs.map((need) => PACKAGES[need][manager]).join(' ');
  const commands = INSTALL[manager].map((command) => (sudo ? `sudo ${command}` : command));
  return `${commands.join(' && ')} ${packages}`;
}

/** Ubuntu 24.04 renamed libasound2 and refuses the old name. Its own apt library shows the same renaming. */
function withLocalNames(line: string): string {
  const renamed = /libapt-pkg[\d.]+t64|libapt-pkg[7-9]/.test(
    capture('dpkg-query', ['-W', 'libapt-pkg*']).stdout,
  );
  return renamed ? line.replace(/libasound2|libgtk-3-0/g, '$&t64') : line;
}

function missingLibraries(executable: string): string[] {
  return capture('ldd', [executable]).stdout.match(/\S+(?= => not found)/g) ?? [];
}

/** On Linux, installs the programs and the executable's libraries as root; anyone else is told the line to run. */
export async function ensureSystemPackages(programs: readonly Program[], executable?: string): Promise<void> {
  if (process.platform !== 'linux') return;
  const missingPrograms = programs.filter((program) => !findOnPath(program));
  const libraries = executable ? missingLibraries(executable) : [];
  const needs: Need[] = libraries.length > 0 ? ['libraries', ...missingPrograms] : missingPrograms;
  if (needs.length === 0) return;

  const lack = `This machine lacks ${[...missingPrograms, ...new Set(libraries)].join(', ')}.`;
  const manager = MANAGERS.find((name) => findOnPath(name));
  if (!manager) throw new Failure(`${lack} Install them with its package manager, then try again.`);
  const line = withLocalNames(installLine(manager, needs, !isRoot()));
  if (!isRoot()) throw new Failure(`${lack} Run this, then try again:\n\n  ${line}\n`);

  console.error(`${lack} Running: ${line}`);
  await run('sh', ['-c', line], {
    label: manager,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 2, 2],
  });
}
