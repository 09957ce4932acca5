import type { Size } from '../puzzle/board.ts';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** `mm:ss`, and `h:mm:ss` from an hour on. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const rest = `${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
  return hours > 0 ? `${hours}:${rest}` : rest;
}

export function formatSize({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** Numbers, times and dates as one locale writes them. */
export class Formats {
  readonly #locale: string;
  readonly #numbers = new Map<number, Intl.NumberFormat>();
  #date: Intl.DateTimeFormat | undefined;
  #dateTime: Intl.DateTimeFormat | undefined;

  constructor(locale: string) {
    this.#locale = locale;
  }

  number(value: number, decimals = 0): string {
    // Every locale writes these alike, and Intl's first object would cost start-up several milliseconds.
    if (decimals === 0 && Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
    const format =
      this.#numbers.get(decimals) ??
      new Intl.NumberFormat(this.#locale, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      });
    this.#numbers.set(decimals, format);
    return format.format(value);
  }

  percent(fraction: number): string {
    return fraction.toLocaleString(this.#locale, { style: 'percent' });
  }

  /** The clock with hundredths, cut off rather than rounded, as a stopwatch does. */
  time(ms: number): string {
    return formatClock(ms) + this.number(Math.floor((ms % 1000) / 10) / 100, 2).slice(1);
  }

  /** As speed timers write it: `9.58`, `1:02.34`. */
  shortTime(ms: number): string {
    return this.time(ms).replace(/^0(0:0?)?/, '');
  }

  /** In figures where a month's name would make it long, as in Ukrainian: it shares a table's row with a name. */
  date(epochMs: number): string {
    this.#date ??= new Intl.DateTimeFormat(
      this.#locale,
      this.#locale.startsWith('en')
        ? { dateStyle: 'medium' }
        : { day: '2-digit', month: '2-digit', year: 'numeric' },
    );
    return this.#date.format(epochMs);
  }

  /** A date of the calendar, `2026-12-25`, or a part of one. */
  day(day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
    return new Date(day).toLocaleDateString(this.#locale, { ...parts, timeZone: 'UTC' });
  }

  moment(epochMs: number, parts: Intl.DateTimeFormatOptions): string {
    return new Date(epochMs).toLocaleString(this.#locale, parts);
  }

  /** 1 is Monday, and 7 Sunday. */
  get firstWeekday(): number {
    return (
      new Intl.Locale(this.#locale) as Intl.Locale & { getWeekInfo(): { firstDay: number } }
    ).getWeekInfo().firstDay;
  }

  dateTime(epochMs: number): string {
    this.#dateTime ??= new Intl.DateTimeFormat(this.#locale, { dateStyle: 'medium', timeStyle: 'short' });
    return this.#dateTime.format(epochMs);
  }
}
