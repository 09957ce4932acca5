import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import manifest from '../../package.json' with { type: 'json' };
import { copySources } from './checkout.ts';
import { npm, npmScript, outputOf } from './commands.ts';
import { expectLibraryLicenses } from './contents.ts';
import { test } from './outside-folder.ts';
import { winPracticeGame } from './running-game.ts';

const FIFTEEN = ['exec', '--no', '--', 'fifteen'];

async function installAndPlay(source: string, folder: string, ...options: string[]) {
  const cwd = join(folder, 'empty');
  mkdirSync(cwd);
  // Without this, npm would install into any project that it finds above the folder.
  writeFileSync(join(cwd, 'package.json'), '{}');
  await npm(['install', '--no-audit', '--no-fund', '--prefer-offline', ...options, source], cwd);
  expectLibraryLicenses(join(cwd, 'node_modules', manifest.name, 'out'));

  const noScreen = { ...process.env, DISPLAY: undefined };
  expect(await npm([...FIFTEEN, '--version'], cwd, noScreen)).toBe(manifest.version);
  expect(await npm([...FIFTEEN, '--help'], cwd, noScreen)).toContain('--board=');

  const dataFolder = join(folder, 'data');
  await winPracticeGame({
    commandLine: (args) => [
      process.execPath,
      npmScript(),
      ...FIFTEEN,
      `--user-data-dir=${dataFolder}`,
      ...args,
    ],
    dataFolder,
    cwd,
  });
}

test('the tarball installs a fifteen command that plays', async ({ folder, checkout }) => {
  await npm(['pack', '--pack-destination', folder], checkout);
  await installAndPlay(join(folder, readdirSync(folder)[0]), folder);
});

test('a git URL installs a fifteen command that plays', async ({ folder }) => {
  const cwd = join(folder, 'repository');
  copySources(cwd);
  const settings = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const command of [['init'], ['add', '.'], ['commit', '-m', 'Snapshot']]) {
    await outputOf('git', [...settings, ...command], { cwd });
  }
  await installAndPlay(`git+${pathToFileURL(cwd).href}`, folder, '--allow-git=root');
});
