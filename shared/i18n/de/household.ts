import type * as en from '../en/household.ts';
import { count, moves, numeral } from './count.ts';

export const players: typeof en.players = {
  title: 'Spieler',
  intro:
    'Jeder Spieler hat eigene Spiele, Einstellungen, Fortschritte und Sterne. Die Top 10 sind gemeinsam.',
  chip: (name) => `Spieler: ${name}`,
  playing: 'Spielt',
  add: 'Spieler hinzufügen…',
  addTitle: 'Neuer Spieler',
  name: 'Name',
  nameForSolves: 'Dein Name für die eben gespielte Tempo-Sitzung',
  nameTaken: (name) => `${name} gibt es schon. Wähle einen anderen Namen.`,
  actionsFor: (name) => `Aktionen für ${name}`,
  renameTitle: 'Spieler umbenennen',
  mergeTitle: (name) => `${name} gibt es schon`,
  mergeBody: (from, to) =>
    `${from} mit ${to} zusammenführen? Alle Spiele, Sterne und Fortschritte gehören dann einem Spieler, mit den Einstellungen von ${to}.`,
  mergeGames: (to, stays, from, ends) =>
    `Das angefangene Spiel von ${to} (${stays}) bleibt. Das von ${from} (${ends}) endet.`,
  merge: 'Zusammenführen',
  onlyThisScore: 'Nur dieses Ergebnis',
  triedTitle: (name) => `${name} hat dieses Tagespuzzle schon versucht`,
  triedBody:
    'Nur der erste Versuch wird gewertet. Dieses Ergebnis würde deshalb aus den Top 10 verschwinden.',
  giveAnyway: 'Trotzdem geben',
  whichOrMerge: (from, to) =>
    `Nur dieses Ergebnis an ${to} geben, oder ${from} samt allen Spielen mit ${to} zusammenführen?`,
  whichTitle: 'Dieses Ergebnis oder der Spieler?',
  whichBody: (from, to) =>
    `Nur dieses Ergebnis dem neuen Spieler ${to} geben, oder ${from} mit allen Spielen umbenennen?`,
  changePicture: 'Bild ändern…',
  pictureTitle: 'Wähle ein Bild',
  remove: 'Entfernen…',
  removeTitle: (name) => `${name} entfernen?`,
  removeBody: (games, days) =>
    `Die Spiele (${numeral(games)}), Einträge, Sterne und Fortschritte gehen mit. Unter „Zuletzt entfernt“ kannst du ${days} Tage lang alles zurückholen.`,
  whose: 'Wessen Spiele',
  everyone: 'Alle',
  avatars: {
    cat: 'Katze',
    dog: 'Hund',
    rabbit: 'Hase',
    bird: 'Vogel',
    fish: 'Fisch',
    turtle: 'Schildkröte',
    squirrel: 'Hörnchen',
    snail: 'Schnecke',
    panda: 'Panda',
    rocket: 'Rakete',
  },
};

export const album: typeof en.album = {
  photos: 'Deine Fotos',
  howToAdd: 'Jedes Foto kann ein Puzzle sein. Füge es hier hinzu oder ziehe es ins Fenster.',
  full: (most) => `Mit ${most} Fotos ist das Album voll. Entferne eines, um ein neues hinzuzufügen.`,
  add: 'Fotos hinzufügen…',
  crop: 'Ausschnitt verschieben…',
  cropTitle: 'Ausschnitt verschieben',
  cropHelp: 'Ziehe das Foto oder nutze den Regler',
};

export const removals: typeof en.removals = {
  title: 'Zuletzt entfernt',
  intro: (days) =>
    `Was du entfernst, wartet hier ${days} Tage. Es zählen nur Tage, an denen du Fifteen benutzt.`,
  empty: 'Es wurde nichts entfernt.',
  remove: 'Entfernen',
  removeSolve: (number) => `Versuch ${numeral(number)} entfernen`,
  undo: 'Rückgängig',
  done: {
    score: 'Eintrag entfernt.',
    table: 'Liste geleert.',
    solve: 'Versuch entfernt.',
    photo: 'Foto entfernt.',
    player: 'Spieler entfernt.',
  },
  leftTopTen: 'Das Ergebnis ist nicht mehr in den Top 10.',
  merged: (from, into) => `${from} ist mit ${into} zusammengeführt.`,
  score: (name, size, made) => `Eintrag: ${name}, ${size}, ${moves(made)}`,
  table: (size) => `Top 10 für ${size}`,
  solve: (name, size, time) => `Versuch: ${name}, ${size}, ${time}`,
  photo: 'Foto',
  daysLeft: (days) => count(days, { one: 'noch # Tag', other: 'noch # Tage' }),
  lastDay: 'letzter Tag',
  restore: 'Zurückholen',
  restored: (what) => `Zurückgeholt. ${what}`,
  delete: 'Endgültig löschen',
  deleteOne: (what) => `Endgültig löschen. ${what}`,
  deleteTitle: 'Endgültig löschen?',
  deleteBody: 'Danach lässt sich das nicht mehr zurückholen.',
  staysInHistory: 'Gespielte Spiele bleiben im Verlauf ihrer Spieler.',
};
