import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const LIST = '.libraries.json';
const PACKAGE_FOLDER = /^[\w/].*\/node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** Writes the folders of a bundle's libraries beside it. Vite's own `build.license` leaves out workers. */
export function listLibraries(): Plugin {
  return {
    name: 'list-libraries',
    generateBundle(_options, bundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const ids = chunks.flatMap((chunk) => chunk.moduleIds);
      const folders = ids.flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0] ?? []);
      // The entry's hashed name: two workers may share a plain one.
      const entry = chunks.find((chunk) => chunk.isEntry)?.fileName;
      this.emitFile({
        type: 'asset',
        fileName: `${entry}${LIST}`,
        source: JSON.stringify([...new Set(folders)]),
      });
    },
  };
}

interface Manifest {
  name: string;
  version: string;
  license: string;
  repository?: string | { url: string };
}

/** Turns npm's spellings of a repository into an address that a browser opens. */
export function sourceAddress({ name, repository }: Pick<Manifest, 'name' | 'repository'>): string {
  const spelling = typeof repository === 'object' ? repository.url : (repository ?? '');
  const address = spelling
    .replace(/^(?:github:)?([\w-]+\/[\w.-]+)$/, 'https://github.com/$1')
    .replace(/^(git\+https|git\+ssh|git):\/\/(git@)?/, 'https://')
    .replace(/\.git$/, '');
  if (!address.startsWith('https://'))
    throw new Error(`${name} is bundled, but its package.json gives no web address for its source.`);
  return address;
}

/** Some licences, such as MPL-2.0, require that whoever gets the program is told where the source is. */
function notice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const manifest: Manifest = JSON.parse(read('package.json'));
  const { name, version, license } = manifest;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence text to ship with it.`);
  const heading = `${name} ${version} (${license})\nSource: ${sourceAddress(manifest)}`;
  return [heading, ...files.map(read)].join('\n\n');
}

/** Replaces the bundles' lists with one file that holds the licence of every library in them. */
export function writeThirdPartyLicenses(outFolder: string): void {
  const lists = readdirSync(outFolder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(LIST))
    .map((file) => join(outFolder, file));
  const folders = lists.flatMap((list): string[] => JSON.parse(readFileSync(list, 'utf8')));
  const notices = [...new Set(folders.map(notice))].sort();
  const text = [
    'Fifteen contains the following libraries, whose source it does not modify.',
    ...notices,
  ].join(RULE);
  writeFileSync(join(outFolder, 'THIRD-PARTY-LICENSES.txt'), `${text}\n`);
  for (const list of lists) rmSync(list);
}
