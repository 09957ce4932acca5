import { MAX_NAME_LENGTH } from './records/name.ts';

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

export interface Player {
  /** The id never changes. */
  readonly id: string;
  /** The name is only a label. It is empty until the first player gives one. */
  readonly name: string;
  readonly avatar: Avatar;
}

/** Letter case never tells two players apart. Going down and then up also unites ß with SS, and ς with σ. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase().toUpperCase() === b.toLowerCase().toUpperCase();
}

export function playerNamed(players: readonly Player[], typed: string): Player | undefined {
  return players.find(({ name }) => sameName(name, typed));
}

/** Gives the name, with a number after it if one of the players has it. */
export function freeName(players: readonly Player[], name: string): string {
  let free = name;
  for (let number = 2; playerNamed(players, free); number++) {
    const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
    free = `${letters.slice(0, MAX_NAME_LENGTH - ` ${number}`.length).join('')} ${number}`.trim();
  }
  return free;
}
