import type { Settings } from './settings.ts';

export const AVATARS = [
  'cat',
  'dog',
  'rabbit',
  'bird',
  'fish',
  'turtle',
  'squirrel',
  'snail',
  'panda',
  'rocket',
] as const;
export type Avatar = (typeof AVATARS)[number];

/** A player is known by their name, which is on all their games. It is empty until the first player gives one. */
export interface Player {
  readonly name: string;
  readonly avatar: Avatar;
}

/** The settings that belong to the computer. All others are each player's own. */
const COMMON = ['language', 'theme', 'sound', 'opponent', 'window', 'lastName'];

export function personalSettings(settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !COMMON.includes(key)));
}

/** The player whom a typed name means: "ann" is Ann. */
export function playerNamed(players: readonly Player[], typed: string): Player | undefined {
  return (
    players.find(({ name }) => name === typed) ??
    players.find(({ name }) => name.toLowerCase() === typed.toLowerCase())
  );
}
