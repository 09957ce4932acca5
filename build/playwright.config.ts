import { defineConfig } from '@playwright/test';
import { screenPrograms } from './machine/screen.ts';

const INSTALLER = '**/windows-installer.spec.ts';
const RESULTS = '../.cache/test-results';
const PACKAGING_TIMEOUT = 20 * 60_000;

export default defineConfig({
  projects: [
    {
      name: 'app',
      testDir: '../e2e',
      testIgnore: '**/e2e/package/**',
      outputDir: `${RESULTS}/app`,
      fullyParallel: true,
    },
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
  // A run empties its folder, and the window tests run beside the package tests.
  outputDir: `${RESULTS}/package`,
  // A screen has one keyboard focus, so a second worker needs a private screen. A third fills the others' waits.
  workers: screenPrograms().length > 0 ? 3 : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
});
