import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../build/project.ts';
import manifest from '../../package.json' with { type: 'json' };
import { outputOf } from './commands.ts';
import { buildPackages, checkLifeCycle, NEXT_VERSION, type Installation } from './life-cycle.ts';

const { APPDATA = '', LOCALAPPDATA = '' } = process.env;
const HOME = join(LOCALAPPDATA, 'Programs', 'fifteen');
const EXECUTABLE = join(HOME, 'Fifteen.exe');
const START_MENU = join(APPDATA, 'Microsoft', 'Windows', 'Start Menu', 'Programs');
const SHORTCUT = join(START_MENU, 'Fifteen.lnk');
const DATA = join(APPDATA, 'Fifteen');
const INSTALLER_COPY = join(LOCALAPPDATA, 'fifteen-updater');
const TOAST_ACTIVATOR = 'HKCU:\\Software\\Classes\\CLSID\\{6f1b5c2e-8d47-4a93-b015-3c7e9a2d4f15}';

const literal = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** Encoded, so that no quote in the script is lost on the command line. */
function powershellArguments(script: string) {
  const strict = `$ErrorActionPreference = 'Stop'; [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false); ${script}`;
  return [
    '-NoProfile',
    '-NonInteractive',
    '-EncodedCommand',
    Buffer.from(strict, 'utf16le').toString('base64'),
  ];
}

/** PowerShell 7's module path, if inherited, breaks the PowerShell that comes with Windows. */
const env = { ...process.env, PSModulePath: undefined, PSMODULEPATH: undefined };

const powershell = (script: string) => outputOf('powershell.exe', powershellArguments(script), { env });

const shortcutProperty = (name: string) =>
  powershell(
    `(New-Object -ComObject Shell.Application).Namespace(${literal(START_MENU)})` +
      `.ParseName('Fifteen.lnk').ExtendedProperty(${literal(name)})`,
  );

/** The versions that Settings > Installed Apps lists for this user. */
const listedVersions = () =>
  powershell(
    `Get-ItemProperty 'HKCU:\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\*' -ErrorAction Ignore | ` +
      `Where-Object DisplayName -eq 'Fifteen' | ForEach-Object DisplayVersion; exit 0`,
  );

const app: Installation = {
  executable: EXECUTABLE,
  dataFolder: DATA,
  env,
  commandLine(args) {
    const line = args.map((arg) => `"${arg}"`).join(' ');
    return [
      'powershell.exe',
      ...powershellArguments(`Start-Process ${literal(SHORTCUT)} -ArgumentList ${literal(line)}`),
    ];
  },
  async install({ folder, version }) {
    await outputOf(join(folder, `Fifteen-Setup-${version}.exe`), ['/S']);
    expect(await shortcutProperty('System.Link.TargetParsingPath')).toBe(EXECUTABLE);
    expect(await shortcutProperty('System.AppUserModel.ID')).toBe(manifest.appId);
    expect(await listedVersions()).toBe(version);
  },
  async uninstall() {
    // The uninstaller returns at once and goes on from a copy of itself.
    await outputOf(join(HOME, 'Uninstall Fifteen.exe'), ['/currentuser', '/S']);
    await expect.poll(listedVersions, { timeout: 120_000 }).toBe('');
    await expect
      .poll(() => [SHORTCUT, EXECUTABLE, INSTALLER_COPY].filter((path) => existsSync(path)))
      .toEqual([]);
    await expect.poll(() => powershell(`Test-Path -LiteralPath ${literal(TOAST_ACTIVATOR)}`)).toBe('False');
  },
};

test('the installer adds Fifteen to the Start menu, and scores outlive it', async () => {
  expect(process.platform, 'The installer runs only on Windows.').toBe('win32');
  expect(
    [HOME, DATA].filter((path) => existsSync(path)),
    'This test installs Fifteen and writes to its real data folder. Run it as a user who has neither.',
  ).toEqual([]);

  const current = { version: manifest.version, folder: join(ROOT, 'dist') };
  const installer = join(current.folder, `Fifteen-Setup-${current.version}.exe`);
  expect(existsSync(installer), `${installer} is missing: run "npm run dist:win" first.`).toBe(true);
  await checkLifeCycle(
    app,
    current,
    await buildPackages('windows', NEXT_VERSION, join(ROOT, '.cache'), ROOT),
  );
});
