import { readdirSync, readFileSync, statSync } from 'node:fs';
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

/** Checks the notices that a folder holds for the bundled libraries. */
export function expectLibraryLicenses(folder: string): void {
  const text = readFileSync(join(folder, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  // These stand for the renderer's libraries, for main's, and for those that main gets only through another.
  expect(text).toMatch(/^lit-html [\d.]+ \(BSD-3-Clause\)\n.+\s+BSD 3-Clause License/m);
  expect(text).toMatch(/^electron-store [\d.]+ \(MIT\)\n.+\s+MIT License/m);
  expect(text).toMatch(/^conf [\d.]+ \(MIT\)\n.+\s+MIT License/m);
  expect(text).toMatch(
    /^exifreader [\d.]+ \(MPL-2\.0\)\nSource: https:\/\/github\.com\/mattiasw\/ExifReader$/m,
  );
  const notices = text.split(`\n\n${'-'.repeat(80)}\n\n`).slice(1);
  for (const notice of notices) expect(notice).toMatch(/^\S+ \S+ \(.+\)\nSource: https:\/\/\S+\n\n./);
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
  expectLibraryLicenses(join(folder, 'resources'));
  expect(readdirSync(folder)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
}
