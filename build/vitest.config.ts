import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: resolve(import.meta.dirname, '..'),
    include: ['{shared,main,preload,renderer,build,e2e}/**/*.test.ts'],
    setupFiles: ['build/seed-property-tests.ts'],
    // Vitest would leave one core idle, which on two is half.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
