import type * as en from '../en/shell.ts';

export const commands: typeof en.commands = {
  newGame: 'Neues Spiel',
  restart: 'Neustart',
  daily: 'Tagespuzzle',
  openBoard: 'Stellung öffnen…',
  bestScores: 'Bestenliste',
  progress: 'Fortschritt',
  import: 'Importieren…',
  export: 'Exportieren…',
  settings: 'Einstellungen…',
  exit: 'Beenden',
  puzzle: '15-Puzzle',
  ticTacToe: 'Tic-Tac-Toe',
  undo: 'Rückgängig',
  redo: 'Wiederholen',
  pause: 'Pause',
  hint: 'Tipp',
  solve: 'Lösen',
  copyBoard: 'Stellung kopieren',
  share: 'Teilen…',
  howToPlay: 'Spielanleitung',
  learn: 'Lösen lernen',
  about: 'Info',
  readRow: 'Nächste Reihe vorlesen',
  readBoard: 'Ganzes Brett vorlesen',
  showPicture: 'Bild zeigen',
  sound: 'Ton',
  fullScreen: 'Vollbild',
  zoomIn: 'Größerer Text',
  zoomOut: 'Kleinerer Text',
  zoomReset: 'Normale Textgröße',
  newPuzzle: 'Neues Puzzle…',
  players: 'Spieler…',
  recentlyRemoved: 'Zuletzt entfernt',
  album: 'Album',
  lesson: 'Durch mein Spiel führen',
  speed: 'Tempo-Sitzung',
};

export const menus: typeof en.menus = {
  file: '&Datei',
  game: '&Spiel',
  help: '&Hilfe',
};

export const shell: typeof en.shell = {
  back: 'Zurück',
  cancel: 'Abbrechen',
  close: 'Schließen',
  ok: 'OK',
  dismiss: 'Ausblenden',
  notices: 'Meldungen',
  failed: (cause) =>
    `Das hat nicht geklappt: ${cause}. Deinem Spiel ist nichts passiert; bitte versuche es erneut.`,
  keepsCrashing:
    'Das Fenster stürzt immer wieder ab. Dein Spiel und deine Ergebnisse sind gespeichert. Bitte starte Fifteen neu.',
};

export const about: typeof en.about = {
  title: 'Info zu Fifteen',
  version: (version) => `Version ${version}`,
  purpose:
    'Das 15-Puzzle: Schiebe die Steine auf Zeit in die richtige Reihenfolge, mit einem Coach, der offline arbeitet.',
  authors: 'Vom Fifteen-Team. Freie Software unter der MIT-Lizenz.',
};

export const textMenu: typeof en.textMenu = {
  cut: 'Ausschneiden',
  copy: 'Kopieren',
  paste: 'Einfügen',
  selectAll: 'Alles auswählen',
};
