import { app, nativeTheme } from 'electron';
import { type Catalogue, loadCatalogue } from '../shared/i18n/catalogue.ts';
import { pickLanguage, pickLocale } from '../shared/i18n/languages.ts';
import type { Wording } from '../shared/ipc.ts';
import type { MenuBar } from './menu.ts';
import type { Storage } from './storage/storage.ts';

/** The language and theme of all that the system draws: the menu bar, the title bar, dialogs. */
export class Presentation {
  readonly #settings: Storage['settings'];
  readonly #menu: MenuBar;

  constructor(settings: Storage['settings'], menu: MenuBar) {
    this.#settings = settings;
    this.#menu = menu;
  }

  wording(): Wording {
    const forced = app.commandLine.getSwitchValue('lang');
    const spoken = forced ? [forced] : app.getPreferredSystemLanguages();
    const language = pickLanguage(this.#settings.get().language, spoken);
    return { language, locale: pickLocale(language, [app.getSystemLocale(), ...spoken]) };
  }

  text(): Promise<Catalogue> {
    return loadCatalogue(this.wording().language);
  }

  async apply(): Promise<void> {
    nativeTheme.themeSource = this.#settings.get().theme;
    this.#menu.showIn(await this.text());
  }
}
