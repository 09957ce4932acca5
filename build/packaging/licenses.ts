import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** An entry of the list that Vite writes beside each bundle. */
interface Library {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

const BUNDLES = ['main', 'preload', 'renderer'];
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function notice({ name, version, identifier = 'see below', text }: Library): string {
  return `${name} ${version} (${identifier})\n\n${text ?? 'The package names its licence and includes no text.'}`;
}

/** Joins the licences of every bundled library into one file that ships with the app. */
export function writeThirdPartyLicenses(outFolder: string): void {
  const libraries = BUNDLES.flatMap((bundle): Library[] =>
    JSON.parse(readFileSync(join(outFolder, bundle, 'licenses.json'), 'utf8')),
  );
  const notices = [...new Set(libraries.map(notice))].sort();
  const text = ['Fifteen contains the following libraries.', ...notices].join(RULE);
  writeFileSync(join(outFolder, 'THIRD-PARTY-LICENSES.txt'), `${text}\n`);
}
