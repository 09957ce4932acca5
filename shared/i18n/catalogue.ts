import { en } from './en/catalogue.ts';
import type { Language } from './languages.ts';
import { useLocale } from './plural.ts';

/** English defines the type, so a message missing from another language fails the type check. */
export type Catalogue = typeof en;

const LOADERS: Readonly<Record<Language, () => Promise<Catalogue>>> = {
  en: () => Promise.resolve(en),
  uk: async () => (await import('./uk/catalogue.ts')).uk,
  ru: async () => (await import('./ru/catalogue.ts')).ru,
  de: async () => (await import('./de/catalogue.ts')).de,
};

/** The locale decides how the messages write their numbers. */
export async function loadCatalogue(language: Language, locale: string = language): Promise<Catalogue> {
  const catalogue = await LOADERS[language]();
  useLocale(language, locale);
  return catalogue;
}
