import { signal } from '@lit-labs/signals';
import { type Catalogue, loadCatalogue } from '../../shared/i18n/catalogue.ts';
import { en } from '../../shared/i18n/en/catalogue.ts';
import { Formats } from '../../shared/i18n/format.ts';
import type { Wording } from '../../shared/ipc.ts';
import type { DiskFault } from '../../shared/records/notice.ts';

const current = signal({ catalogue: en, formats: new Formats('en') });
let wanted: Wording | undefined;

/** The messages of the current language. A view that reads them redraws when the language changes. */
export function text(): Catalogue {
  return current.get().catalogue;
}

export function formats(): Formats {
  return current.get().formats;
}

export async function useWording(wording: Wording): Promise<void> {
  if (wording.locale === wanted?.locale) return;
  wanted = wording;
  const catalogue = await loadCatalogue(wording.language, wording.locale);
  if (wanted !== wording) return;
  document.documentElement.lang = wording.language;
  current.set({ catalogue, formats: new Formats(wording.locale) });
}

/** A sentence for the cause, and one for the remedy. */
export function describeDiskFault({ cause, code, folder }: DiskFault): string {
  return text().storageNotices.causes[cause](folder ?? code);
}
