import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import manifest from '../../package.json' with { type: 'json' };
import { LANGUAGES, type Language } from '../../shared/i18n/languages.ts';

const LOCALES: Record<Language, string> = { en: 'en-US', uk: 'uk-UA', ru: 'ru-RU', de: 'de-DE' };
const locales = LANGUAGES.map((language) => LOCALES[language]);

/** What electron-builder.yml extends: the settings that YAML could only repeat, not derive. */
export default {
  appId: manifest.appId,
  electronLanguages: locales,
  nsis: { installerLanguages: locales },
  // electron-builder removes Electron's demo app only from a copy that it downloaded itself.
  afterExtract({ appOutDir }): void {
    for (const file of ['resources/default_app.asar', 'version'])
      rmSync(join(appOutDir, file), { force: true });
  },
} satisfies Configuration;
