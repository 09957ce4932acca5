import { Formats } from './format.ts';
import type { Language } from './languages.ts';

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Counter {
  /** Writes a count in its form of a phrase; `#` stands for the number. */
  readonly count: (amount: number, forms: Forms) => string;
  /** Writes a number that has no noun of its own, and may run into thousands. */
  readonly numeral: (amount: number) => string;
}

const formats = new Map<Language, Formats>();

/** From now on, the sentences of this language write their numbers as the tables of this locale do. */
export function useLocale(language: Language, locale: string): void {
  formats.set(language, new Formats(locale));
}

export function counterFor(language: Language): Counter {
  useLocale(language, language);
  const numeral = (amount: number): string => formats.get(language)!.number(amount);
  // The rules are made at first use, because Intl's first object costs start-up several milliseconds.
  let rules: Intl.PluralRules | undefined;
  const count = (amount: number, forms: Forms): string => {
    rules ??= new Intl.PluralRules(language);
    return (forms[rules.select(amount)] ?? forms.other).replace('#', numeral(amount));
  };
  return { count, numeral };
}
