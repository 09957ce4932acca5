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
