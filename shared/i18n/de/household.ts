import type * as en from '../en/household.ts';
import { moves } from './count.ts';

export const players: typeof en.players = {
  title: 'Spieler',
  intro:
    'Jeder Spieler hat sein eigenes Spiel, eigene Einstellungen, Statistik und Sterne. Die Top 10 sind gemeinsam.',
  chip: (name) => `Spieler: ${name}`,
  playing: 'Spielt',
  add: 'Spieler hinzufügen…',
  addTitle: 'Neuer Spieler',
  name: 'Name',
  actionsFor: (name) => `Aktionen für ${name}`,
  renameTitle: 'Spieler umbenennen',
  mergeTitle: (name) => `${name} gibt es schon`,
  mergeBody: (from, to) =>
    `${from} mit ${to} zusammenführen? Alle Spiele, Sterne und Fortschritte gehören dann einem Spieler, mit den Einstellungen von ${to}. Das lässt sich nicht rückgängig machen.`,
  mergeGames: (to, stays, from, ends) =>
    `Das angefangene Spiel von ${to} (${stays}) bleibt. Das von ${from} (${ends}) endet.`,
  glimpse: (size, made) => `${size}, ${moves(made)}`,
  merge: 'Zusammenführen',
  onlyThisScore: 'Nur dieses Ergebnis',
  whichTitle: 'Dieses Ergebnis oder der Spieler?',
  whichBody: (from, to) =>
    `Nur dieses Ergebnis dem neuen Spieler ${to} geben, oder ${from} mit allen Spielen umbenennen?`,
  twoGamesTitle: 'Zwei Spiele sind angefangen',
  twoGamesBody: (earlier, now) =>
    `Dein früheres Spiel ist wieder da (${earlier}), und du hast ein anderes begonnen (${now}). Das Spiel, das du nicht wählst, endet.`,
  earlierGame: 'Das frühere Spiel',
  thisGame: 'Dieses Spiel',
  changePicture: 'Bild ändern…',
  pictureTitle: 'Wähle ein Bild',
  removeTitle: (name) => `${name} entfernen?`,
  removeBody: (games) =>
    `Die Spiele (${games}) werden gelöscht, mit den Top-10-Einträgen, Sternen, der Serie, dem Fortschritt, den Einstellungen und dem unfertigen Spiel. Das lässt sich nicht rückgängig machen.`,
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
  removeBody: 'Es verschwindet für alle Spieler aus dem Album. Deine Originaldatei bleibt, wie sie ist.',
};
