import { resolve } from 'node:path';
import { defineConfig, type MainViteConfig } from 'electron-vite';
import { listLibraries } from './packaging/licenses.ts';
import { ROOT } from './project.ts';

/** CommonJS: a sandboxed preload must be, and main starts sooner without the module loader. */
function nodeBundle(folder: 'main' | 'preload'): Pick<MainViteConfig, 'build' | 'plugins'> {
  return {
    plugins: [listLibraries()],
    build: {
      outDir: resolve(ROOT, 'out', folder),
      minify: true,
      externalizeDeps: false,
      rollupOptions: {
        input: { index: resolve(ROOT, folder, 'index.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  };
}

export default defineConfig({
  main: {
    ...nodeBundle('main'),
    resolve: {
      alias: [
        { find: /^(ajv\/.*|ajv-formats|semver)$/, replacement: resolve(ROOT, 'build/left-out-library.ts') },
      ],
    },
  },
  preload: nodeBundle('preload'),
  renderer: {
    root: resolve(ROOT, 'renderer'),
    plugins: [listLibraries()],
    worker: { format: 'es', plugins: () => [listLibraries()] },
    build: {
      outDir: resolve(ROOT, 'out', 'renderer'),
      minify: true,
      modulePreload: { polyfill: false },
      // The content policy allows no data: URLs.
      assetsInlineLimit: 0,
      rollupOptions: { input: resolve(ROOT, 'renderer', 'index.html') },
    },
  },
});
