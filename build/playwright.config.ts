import { defineConfig } from '@playwright/test';
import { screenPrograms } from './machine/screen.ts';

const INSTALLER = '**/windows-installer.spec.ts';
const PACKAGING_TIMEOUT = 20 * 60_000;

export default defineConfig({
  projects: [
    { name: 'app', testDir: '../e2e', testIgnore: '**/e2e/package/**' },
    {
      name: 'package',
      testDir: '../e2e/package',
      testIgnore: INSTALLER,
      timeout: PACKAGING_TIMEOUT,
      workers: 1,
    },
    // Installs Fifteen for the current Windows user, so `npm test` leaves it out.
    { name: 'installer', testDir: '../e2e/package', testMatch: INSTALLER, timeout: PACKAGING_TIMEOUT },
  ],
  testMatch: '**/*.spec.ts',
  outputDir: '../.cache/test-results',
  // A screen has one keyboard focus, so a second worker needs a private screen.
  workers: screenPrograms().length > 0 ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
});
