import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../shared/settings.ts';
import { type SeededGame, seedHistory } from '../support/seed-history.ts';

/** The ranked deal that waits in the profile. Its shortest solution has 53 moves. */
export const DEAL = '14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15';
export const LONG_NAME = 'Maximiliane Wolkenburger';

const NAMES = [LONG_NAME, 'Олександра Вишневецька', 'Ann', '', 'W'.repeat(24), 'Max 🙂'];
const ENDINGS = { 7: 'helped', 16: 'abandoned' } as const;

function pastGame(index: number): SeededGame {
  return {
    name: NAMES[index % NAMES.length],
    moves: 300 - 8 * index + 14 * (index % 3),
    timeMs: index === 18 ? 3_725_430 : 190_000 - 5130 * index + 9870 * (index % 4),
    origin: index === 21 ? 'easy' : 'random',
    ending: Reflect.get(ENDINGS, index) as SeededGame['ending'],
    par: { moves: 48 + (index % 9), shortest: index % 5 !== 0 },
  };
}

function store(profile: string, name: string, content: object): void {
  writeFileSync(join(profile, name), JSON.stringify({ version: 1, ...content }));
}

/** A profile that starts on `DEAL`, so that the first game is both ranked and known. */
export function dealtProfile(folder: string, settings: Partial<Settings> & { lastName?: string }): string {
  const record = { id: '00000000-0000-4000-8000-000000000001', origin: 'random', start: DEAL, log: '' };
  store(folder, 'current-game.json', { game: { record, clockMs: 0 } });
  store(folder, 'settings.json', { sound: false, ...settings });
  return folder;
}

/** Adds a history with awkward names, a damaged file to be told about, and files to import. */
export function tourProfile(folder: string, settings: Partial<Settings>): string {
  seedHistory(folder, [
    ...Array.from({ length: 24 }, (_, index) => pastGame(index)),
    { super15: 'Вася', moves: 140 },
  ]);
  writeFileSync(join(folder, 'leaderboard.json'), 'damaged');
  // “Оля” in DOS code page 866, which brings up the choice of encodings.
  writeFileSync(join(folder, 'res.txt'), `\x8e\xab\xef\r\n96\r\n${LONG_NAME}\r\n1140\r\n`, 'latin1');
  writeFileSync(join(folder, 'notes.txt'), 'Ann\r\n120\r\nBob\r\nmany\r\n');
  return dealtProfile(folder, { lastName: LONG_NAME, hints: 'shortest', ...settings });
}
