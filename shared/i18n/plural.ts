import type { Language } from './languages.ts';

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Writes a count in its form of a phrase; `#` stands for the number. */
export type Counter = (count: number, forms: Forms) => string;

export function counterFor(language: Language): Counter {
  // Made at first use: Intl's first object costs start-up several milliseconds.
  let rules: Intl.PluralRules | undefined;
  let numbers: Intl.NumberFormat | undefined;
  return (count, forms) => {
    rules ??= new Intl.PluralRules(language);
    numbers ??= new Intl.NumberFormat(language);
    return (forms[rules.select(count)] ?? forms.other).replace('#', numbers.format(count));
  };
}
