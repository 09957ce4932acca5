import { count, moves, numeral } from './count.ts';

export const players = {
  title: 'Players',
  intro: 'Each player has their own games, settings, progress and stars. The top 10 is shared.',
  chip: (name: string): string => `Player: ${name}`,
  playing: 'Playing',
  add: 'Add player…',
  addTitle: 'New player',
  name: 'Name',
  nameForSolves: 'Your name, for the speed session that you just played',
  nameTaken: (name: string): string => `${name} is already a player. Choose another name.`,
  actionsFor: (name: string): string => `Actions for ${name}`,
  renameTitle: 'Rename player',
  mergeTitle: (name: string): string => `${name} is already a player`,
  mergeBody: (from: string, to: string): string =>
    `Merge ${from} into ${to}? All games, stars and progress become one player’s, with the settings of ${to}.`,
  mergeGames: (to: string, stays: string, from: string, ends: string): string =>
    `The unfinished game of ${to} (${stays}) stays. That of ${from} (${ends}) ends.`,
  merge: 'Merge',
  onlyThisScore: 'Give only this score',
  triedTitle: (name: string): string => `${name} has already tried this Daily Puzzle`,
  triedBody: 'Only a player’s first attempt is ranked, so this score would leave the top 10.',
  giveAnyway: 'Give it anyway',
  whichOrMerge: (from: string, to: string): string =>
    `Give only this score to ${to}, or merge ${from} into ${to} with all their games?`,
  whichTitle: 'This score, or the player?',
  whichBody: (from: string, to: string): string =>
    `Give only this score to a new player, ${to}, or rename ${from} with all their games?`,
  changePicture: 'Change picture…',
  pictureTitle: 'Choose a picture',
  remove: 'Remove…',
  removeTitle: (name: string): string => `Remove ${name}?`,
  removeBody: (games: number, days: number): string =>
    `Their games (${numeral(games)}), scores, stars and progress go with them. Recently removed can bring it all back for ${days} days.`,
  whose: 'Whose games',
  everyone: 'Everyone',
  avatars: {
    cat: 'Cat',
    dog: 'Dog',
    rabbit: 'Rabbit',
    bird: 'Bird',
    fish: 'Fish',
    turtle: 'Turtle',
    squirrel: 'Squirrel',
    snail: 'Snail',
    panda: 'Panda',
    rocket: 'Rocket',
  },
};

export const album = {
  photos: 'Your photos',
  howToAdd: 'Any photo can be a puzzle. Add one here, or drop it on the window.',
  full: (most: number): string => `The album is full at ${most} photos. Remove one to add another.`,
  add: 'Add photos…',
  crop: 'Move the crop…',
  cropTitle: 'Move the crop',
  cropHelp: 'Drag the photo, or use the slider',
};

export const removals = {
  title: 'Recently removed',
  intro: (days: number): string =>
    `What you remove waits here for ${days} days. Only the days on which you use Fifteen count.`,
  empty: 'Nothing has been removed.',
  remove: 'Remove',
  removeSolve: (number: number): string => `Remove solve ${numeral(number)}`,
  undo: 'Undo',
  done: {
    score: 'The score is removed.',
    table: 'The table is cleared.',
    solve: 'The solve is removed.',
    photo: 'The photo is removed.',
    player: 'The player is removed.',
  },
  leftTopTen: 'The score has left the top 10.',
  merged: (from: string, into: string): string => `${from} is merged into ${into}.`,
  score: (name: string, size: string, made: number): string => `Score: ${name}, ${size}, ${moves(made)}`,
  table: (size: string): string => `Top 10 on ${size}`,
  solve: (name: string, size: string, time: string): string => `Solve: ${name}, ${size}, ${time}`,
  photo: 'Photo',
  daysLeft: (days: number): string => count(days, { one: '# day left', other: '# days left' }),
  lastDay: 'Last day',
  restore: 'Restore',
  restored: (what: string): string => `Restored. ${what}`,
  delete: 'Delete for good',
  deleteOne: (what: string): string => `Delete for good. ${what}`,
  deleteTitle: 'Delete this for good?',
  deleteBody: 'You cannot restore it afterwards.',
  staysInHistory: 'Played games stay in their players’ history.',
};
