import type * as en from '../en/household.ts';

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
    `${from} mit ${to} zusammenführen? Alle Spiele, Sterne und Fortschritte gehören dann einem Spieler, der ein unfertiges Spiel behält. Das lässt sich nicht rückgängig machen.`,
  merge: 'Zusammenführen',
  onlyThisScore: 'Nur dieses Ergebnis',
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
