import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';

const MAX_ASAR_BYTES = 2_000_000;
const OFF = '0'.charCodeAt(0);
const ON = '1'.charCodeAt(0);

async function expectFuses(executable: string): Promise<void> {
  expect(await getCurrentFuseWire(executable)).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
  });
}

function expectLeanArchive(asar: string): void {
  expect(statSync(asar).size).toBeLessThan(MAX_ASAR_BYTES);
  const files = listPackage(asar, { isPack: false }).map((file) => file.replaceAll('\\', '/'));
  expect(files).toContain('/out/main/index.cjs');
  expect(files.filter((file) => /node_modules|\.(map|ts)$|\.(test|spec)\./.test(file))).toEqual([]);
}

function expectLicenses(folder: string): void {
  const notices = readFileSync(join(folder, 'resources', 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  // One of the renderer's libraries, one of main's, and one that main gets only through another.
  expect(notices).toMatch(/^lit-html [\d.]+ \(BSD-3-Clause\)\s+BSD 3-Clause License/m);
  expect(notices).toMatch(/^electron-store [\d.]+ \(MIT\)\s+MIT License/m);
  expect(notices).toMatch(/^conf [\d.]+ \(MIT\)\s+MIT License/m);
  expect(
    ['LICENSE.electron.txt', 'LICENSES.chromium.html'].filter((file) => !existsSync(join(folder, file))),
  ).toEqual([]);
}

/** Checks what a Linux or Windows release holds. */
export async function expectReleaseContents(executable: string): Promise<void> {
  const folder = dirname(executable);
  await expectFuses(executable);
  expect(readdirSync(join(folder, 'locales')).sort()).toEqual(['de.pak', 'en-US.pak', 'ru.pak', 'uk.pak']);
  expect(readdirSync(join(folder, 'resources')).sort()).toEqual([
    'LICENSE.txt',
    'THIRD-PARTY-LICENSES.txt',
    'app.asar',
  ]);
  expectLeanArchive(join(folder, 'resources', 'app.asar'));
  expectLicenses(folder);
}
