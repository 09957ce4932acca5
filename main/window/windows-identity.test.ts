import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mayTouchNotifications, windowsIdentity } from './windows-identity.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the installed app keeps its released identity, and a checkout shares no part of it', () => {
  const [installed, checkout] = [true, false].map(windowsIdentity);
  expect(installed).toEqual({
    appUserModelId: 'app.fifteen.puzzle',
    toastActivator: '{6f1b5c2e-8d47-4a93-b015-3c7e9a2d4f15}',
  });
  expect(checkout.appUserModelId).not.toBe(installed.appUserModelId);
  expect(checkout.toastActivator).not.toBe(installed.toastActivator);
});

test('the uninstaller removes the key of that activator', () => {
  const { toastActivator } = windowsIdentity(true);
  expect(read('build/installer.nsh')).toContain(
    `DeleteRegKey HKCU "Software\\Classes\\CLSID\\${toastActivator}"`,
  );
});

test('only the portable build keeps away from notifications', () => {
  expect(mayTouchNotifications({})).toBe(true);
  expect(mayTouchNotifications({ PORTABLE_EXECUTABLE_FILE: 'E:\\Fifteen-Portable.exe' })).toBe(false);
});
