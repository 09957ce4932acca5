import { resolve } from 'node:path';
import { defineConfig, type MainViteConfig } from 'electron-vite';

const root = resolve(import.meta.dirname, '..');

/** Lists the libraries in a bundle, for build/packaging/licenses.ts. */
const license = { fileName: 'licenses.json' };

/** CommonJS: a sandboxed preload must be, and main starts sooner without the module loader. */
function nodeBundle(folder: 'main' | 'preload'): Pick<MainViteConfig, 'build'> {
  return {
    build: {
      outDir: resolve(root, 'out', folder),
      minify: true,
      license,
      externalizeDeps: false,
      rollupOptions: {
        input: { index: resolve(root, folder, 'index.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  };
}

export default defineConfig({
  main: nodeBundle('main'),
  preload: nodeBundle('preload'),
  renderer: {
    root: resolve(root, 'renderer'),
    worker: { format: 'es' },
    build: {
      outDir: resolve(root, 'out', 'renderer'),
      minify: true,
      license,
      modulePreload: { polyfill: false },
      // The content policy allows no data: URLs.
      assetsInlineLimit: 0,
      rollupOptions: { input: resolve(root, 'renderer', 'index.html') },
    },
  },
});
