import { en } from './en/catalogue.ts';
import type { Language } from './languages.ts';

/** English defines the type, so a message missing from another language fails the type check. */
export type Catalogue = typeof en;

const LOADERS: Readonly<Record<Language, () => Promise<Catalogue>>> = {
  en: () => Promise.resolve(en),
  uk: async () => (await import('./uk/catalogue.ts')).uk,
  ru: async () => (await import('./ru/catalogue.ts')).ru,
  de: async () => (await import('./de/catalogue.ts')).de,
};

export function loadCatalogue(language: Language): Promise<Catalogue> {
  return LOADERS[language]();
}
