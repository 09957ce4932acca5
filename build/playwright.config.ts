import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '../e2e',
  testMatch: '**/*.spec.ts',
  testIgnore: '**/e2e/package/**',
  outputDir: '../.cache/test-results/app',
  // Windows share one screen and one keyboard focus.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
});
