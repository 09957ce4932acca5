import { app } from 'electron';
import { type Catalogue, loadCatalogue } from '../../shared/i18n/catalogue.ts';
import { pickLanguage, pickLocale } from '../../shared/i18n/languages.ts';
import type { Wording } from '../../shared/ipc.ts';
import type { Settings } from '../../shared/settings.ts';

/** The language that the app speaks now: the player's choice, or else `--lang`, or else the system's. */
export class AppLanguage {
  constructor(private readonly chosen: () => Settings['language']) {}

  wording(): Wording {
    const forced = app.commandLine.getSwitchValue('lang');
    const spoken = forced ? [forced] : app.getPreferredSystemLanguages();
    const language = pickLanguage(this.chosen(), spoken);
    return { language, locale: pickLocale(language, [app.getSystemLocale(), ...spoken]) };
  }

  text(): Promise<Catalogue> {
    const { language, locale } = this.wording();
    return loadCatalogue(language, locale);
  }
}
