import { signal } from '@lit-labs/signals';
import { localDay } from '../../shared/records/days.ts';

/** It looks at the date, since sleep stops a timer for midnight and a traveller moves it. */
const LOOK_EVERY_MS = 5000;

const lastSeen = signal('');

/** The local date. Whatever reads it follows it over midnight. */
export function today(): string {
  lastSeen.get();
  return localDay(new Date());
}

export function followTheDate(): void {
  const look = (): void => lastSeen.set(localDay(new Date()));
  look();
  setInterval(look, LOOK_EVERY_MS);
}
