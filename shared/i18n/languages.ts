export const LANGUAGES = ['en', 'uk', 'ru', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the system's preferred locales that the app speaks, else English. */
export function pickLanguage(setting: Language | 'system', systemLocales: readonly string[]): Language {
  if (setting !== 'system') return setting;
  const spoken = systemLocales.flatMap((locale) =>
    LANGUAGES.filter((language) => language === locale.toLowerCase().split(/[-_.@]/)[0]),
  );
  return spoken[0] ?? 'en';
}

/** Each in its own words, so that a player can find theirs from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  uk: 'Українська',
  ru: 'Русский',
  de: 'Deutsch',
};

/** The locale for dates and numbers: the system's region when it speaks the language, as `en-GB` does. */
export function pickLocale(language: Language, systemLocales: readonly string[]): string {
  const regional = new RegExp(`^${language}-[A-Z]{2}$`);
  return systemLocales.find((locale) => regional.test(locale)) ?? language;
}
