import { defineConfig } from 'vitest/config';
import { ROOT } from './project.ts';

const STORAGE = 'main/storage/**/*.test.ts';

export default defineConfig({
  test: {
    root: ROOT,
    setupFiles: ['build/seed-property-tests.ts'],
    // Vitest would leave one core idle, which on two is half.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['shared/**/*.test.ts'],
          // These are pure, so their files can share a process.
          isolate: false,
          // Node loads the solver itself, as in its benchmark. Vite would make each use of an import a call.
          server: { deps: { external: [/\/shared\/(puzzle\/|solver\/|random).*(?<!\.test)\.ts$/] } },
        },
      },
      {
        extends: true,
        // Each of these has a folder of its own and replaces no module, so they too can share a process.
        test: { name: 'storage', include: [STORAGE], isolate: false, restoreMocks: true },
      },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['{main,preload,renderer,build,e2e}/**/*.test.ts'],
          exclude: [STORAGE],
        },
      },
    ],
  },
});
