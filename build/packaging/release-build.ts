import { join } from 'node:path';
import { build } from 'vite';
import { buildApp, ROOT } from '../project.ts';
import { writeThirdPartyLicenses } from './licenses.ts';

/** Fills out/ with all that a package needs: the app, its libraries' licences and the `fifteen` command. */
export async function buildRelease(): Promise<void> {
  const out = join(ROOT, 'out');
  await buildApp();
  writeThirdPartyLicenses(out);
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    build: { ssr: 'build/packaging/fifteen.ts', outDir: join(out, 'command'), target: 'node20' },
  });
}
