import type * as en from '../en/backup.ts';
import { count, numeral } from './count.ts';

const results = (amount: number): string => count(amount, { one: '# Ergebnis', other: '# Ergebnisse' });

export const storageNotices: typeof en.storageNotices = {
  damaged: {
    settings:
      'Die Einstellungsdatei war beschädigt. Fifteen hat gerettet, was ging; bitte prüfe Datei > Einstellungen.',
    leaderboard: 'Die Datei der Bestenliste war beschädigt. Fifteen hat sie aus deinen Spielen neu erstellt.',
  },
  missing: {
    settings: 'Die Einstellungsdatei fehlte. Fifteen hat sie aus ihrer Sicherung wiederhergestellt.',
    leaderboard: 'Die Datei der Bestenliste fehlte. Fifteen hat sie aus ihrer Sicherung wiederhergestellt.',
  },
  setAside: (copy) => `Die alte Datei liegt als ${copy} daneben.`,
  games: {
    damaged: 'Die Datei deiner Spiele war beschädigt.',
    missing: 'Die Datei deiner Spiele fehlte.',
    behind: 'Die Datei deiner Spiele war auf einen älteren Stand zurückgefallen.',
  },
  gamesRestored: (date) =>
    `Fifteen hat ihre Kopie vom ${date} genommen und alles ergänzt, was noch lesbar war. Was danach gespielt oder geändert wurde, kann fehlen, aber die Top 10 bleiben erhalten.`,
  gamesWhole: 'Fifteen hat sie repariert, und kein Ergebnis fehlt.',
  gamesFromOldHistory:
    'Es gibt keine heile Kopie. Fifteen hat die Top 10, den Verlauf seiner ersten Version und alles Lesbare behalten. Der Rest kann fehlen; eine Sicherung kann ihn zurückbringen.',
  gamesLost:
    'Es gibt keine heile Kopie. Fifteen hat die Top 10 und alles Lesbare behalten. Der Rest kann fehlen; eine Sicherung kann ihn zurückbringen.',
  scoresRestored: (amount) =>
    `Einträge der Top 10, die nicht ganz gespeichert wurden: ${numeral(amount)}. Sie bleiben ohne Wiedergabe erhalten. Andere Spiele aus dieser Zeit können fehlen.`,
  notCopying: (cause) =>
    `Deine Ergebnisse sind gespeichert, aber Fifteen kann ihre Reservekopie nicht erneuern. ${cause}`,
  linesSkipped: (amount) =>
    `Beschädigte Zeilen in der alten Verlaufsdatei: ${numeral(amount)}. Fifteen hat alles Übrige übernommen und die Datei nicht verändert.`,
  newerVersion:
    'Deine Daten stammen aus einer neueren Version von Fifteen und bleiben unberührt. Du kannst spielen, aber bis zum Update wird nichts gespeichert.',
  notSaving: (cause) =>
    `Ergebnisse werden nicht gespeichert. ${cause} Du kannst weiterspielen, Fifteen versucht es weiter.`,
  outOfReach: (cause) =>
    `Deine Spieler und Spiele sind nicht erreichbar, und Ergebnisse werden nicht gespeichert. ${cause} Mit der Datei kommt alles zurück. Bis dahin kannst du ein neues Spiel spielen.`,
  causes: {
    'disk-full': () => 'Der Datenträger ist voll. Gib Speicherplatz frei.',
    'read-only': (code) =>
      `Fifteen fehlt die Berechtigung für seine Daten (${code}). Erlaube ihm, seinen Ordner zu lesen und zu beschreiben.`,
    busy: (code) => `Ein anderes Programm hat die Datei geöffnet (${code}). Schließe dieses Programm.`,
    'unfit-folder': (folder) =>
      `Der Ordner ${folder} liegt auf einem Laufwerk, das deine Spiele nicht aufnehmen kann, etwa einem Netzlaufwerk. Er muss auf diesem Computer selbst liegen.`,
    other: (code) => `Der Datenträger meldet einen Fehler (${code}).`,
  },
  cannotStart: 'Fifteen kann nicht starten',
  badFolder: (folder, cause) =>
    `Es speichert deine Ergebnisse in ${folder} und kann dort nicht schreiben.\n\n${cause}`,
  waiting: 'Warten auf deine Spiele',
  goesOn: 'Fifteen macht von selbst weiter, sobald es sie öffnen kann.',
  exit: 'Beenden',
  upgrading: 'Deine Spiele werden übernommen…',
  savingAgain: 'Das Speichern klappt wieder, und alles ist nachgeholt.',
};

export const unsaved: typeof en.unsaved = {
  title: (amount) =>
    count(amount, { one: '# Ergebnis ist nicht gespeichert', other: '# Ergebnisse sind nicht gespeichert' }),
  otherTitle: 'Deine letzten Änderungen sind nicht gespeichert',
  body: 'Der Datenträger hat nicht alles angenommen. Wenn du jetzt beendest, geht Ungespeichertes verloren.',
  backupKeeps: 'Eine Sicherung auf einem anderen Datenträger bewahrt alles.',
  exitAnyway: 'Trotzdem beenden',
};

export const exporting: typeof en.exporting = {
  title: 'Exportieren',
  backup: 'Vollständige Sicherung',
  backupMeans:
    'Alle Spieler mit ihren Spielen, Ergebnissen, Fortschritten und Einstellungen sowie deine Fotos. Fifteen kann sie wieder importieren.',
  csv: 'Tabelle (CSV)',
  csvMeans: 'Eine Zeile pro Spiel, zum Öffnen in Excel. Sie lässt sich nicht importieren.',
  confirm: 'Speichern unter…',
  backupFiles: 'Fifteen-Sicherung',
  csvFiles: 'CSV-Tabelle',
  writing: 'Export läuft…',
  done: (amount, file) => `${results(amount)} nach ${file} exportiert.`,
  failed: 'Es wurde nichts exportiert',
  diskFull: 'Der Datenträger ist voll. Gib Speicherplatz frei oder wähle einen anderen.',
  readOnly:
    'Fifteen darf dort nicht schreiben. Wähle einen anderen Ordner oder schließe das Programm, in dem die Datei geöffnet ist.',
  diskError: (code) =>
    `Der Datenträger meldet einen Fehler (${code}). Versuche es erneut oder wähle einen anderen Ordner.`,
  recovered:
    'Die Datei deiner Spiele war beschädigt, und Fifteen hat sie eben repariert. Lies den Hinweis dazu, bevor du eine ältere Sicherung ersetzt.',
  storedFile: 'In dieser Datei speichert Fifteen seine eigenen Daten. Wähle einen anderen Namen oder Ordner.',
};

export const importing: typeof en.importing = {
  title: 'Importieren',
  knownFiles: 'Fifteen-Sicherung oder Top 10 aus Super15',
  allFiles: 'Alle Dateien',
  checking: 'Datei wird geprüft…',
  merging: 'Import läuft…',
  stop: 'Anhalten',
  confirm: 'Importieren',
  backup: (file) => `${file} ist eine Fifteen-Sicherung.`,
  datedBackup: (file, date) => `${file} ist eine Fifteen-Sicherung vom ${date}.`,
  super15: (file) =>
    `${file} enthält die Top 10 aus Super15. Die Einträge kommen in die Bestenliste für 4×4, ohne Zeit und Wiedergabe.`,
  fresh: 'Neue Ergebnisse',
  known: 'Schon vorhanden',
  nothingNew: 'Diese Datei enthält keine neuen Ergebnisse.',
  onlyAdds: 'Deine eigenen Ergebnisse bleiben, wie sie sind.',
  rejected: (amount, line) =>
    count(amount, {
      one: `Zeile ${line} ist beschädigt oder kein gültiges Spiel und wird ausgelassen.`,
      other: `# Zeilen sind beschädigt oder keine gültigen Spiele und werden ausgelassen. Die erste ist Zeile ${line}.`,
    }),
  missing: (amount) =>
    `Die Datei ist unvollständig: ${count(amount, { one: '# Ergebnis fehlt', other: '# Ergebnisse fehlen' })}.`,
  damagedParts: (amount) =>
    `Beschädigte Versuche, Fotos, Einstellungen oder andere Teile, die ausgelassen werden: ${numeral(amount)}.`,
  joins: (name) => `Kommt zu ${name} auf diesem Computer`,
  keepApart: 'Sind es zwei Personen, entferne den Haken, damit sie getrennt bleiben.',
  thisComputer: 'Dieser Computer',
  takeComputer: 'Sprache, Design und Ton aus der Datei übernehmen',
  takeTurn: (name) => `${name} ist danach dran`,
  bringBack: 'Zurückholen, was hier entfernt wurde',
  removedKinds: {
    score: (amount) => count(amount, { one: '# Eintrag', other: '# Einträge' }),
    solve: (amount) => count(amount, { one: '# Versuch', other: '# Versuche' }),
    photo: (amount) => count(amount, { one: '# Foto', other: '# Fotos' }),
    player: (amount) => count(amount, { one: '# Spieler', other: '# Spieler' }),
  },
  takeSettings: 'Einstellungen aus der Datei übernehmen',
  replacesSettings: 'Sie ersetzen die Einstellungen hier.',
  takeGame: (game) => `Angefangenes Spiel aus der Datei fortsetzen (${game})`,
  endsOtherOffer: (game) =>
    `Ein anderes Spiel dieser Sicherung (${game}) braucht denselben Platz. Werden beide übernommen, endet das andere ungelöst.`,
  endsCurrentGame: (game) => `Das hier laufende Spiel (${game}) endet ungelöst.`,
  rows: 'Einträge in der Datei',
  name: 'Name',
  moves: 'Züge',
  encoding: 'Sehen die Namen falsch aus, probiere eine andere Codierung',
  encodings: {
    ibm866: 'DOS (Codepage 866)',
    'windows-1251': 'Windows (1251)',
    'windows-1252': 'Windows (1252, westlich)',
    'utf-8': 'Unicode (UTF-8)',
  },
  done: (amount) => `${results(amount)} importiert.`,
  doneWithoutResults: 'Der Import ist abgeschlossen.',
  stopped: 'Der Import wurde angehalten. Es wurde nichts importiert.',
  household: (players, photos) => `Neue Spieler: ${players}. Neue Fotos: ${photos}.`,
};

export const importFaults: typeof en.importFaults = {
  refused: 'Diese Datei lässt sich nicht importieren',
  unfinished: 'Der Import wurde nicht abgeschlossen',
  unchanged:
    'Es wurde nichts geändert. Fifteen importiert seine eigenen Sicherungen und res.txt aus Super15.',
  unreadable: (code) =>
    `Die Datei lässt sich nicht lesen (${code}). Prüfe, ob sie noch da ist und ob du sie öffnen darfst.`,
  tooLarge: (size, limit) =>
    `Die Datei ist zu groß: Sie hat ${size} KB, erlaubt sind für diese Art ${limit} KB.`,
  empty: 'Die Datei ist leer.',
  notText: (line) => `Zeile ${line} ist kein Text. Vielleicht ist das ein Bild oder ein Archiv.`,
  notABackup: (line) => `Zeile ${line} ist nicht der Anfang einer Fifteen-Sicherung.`,
  csvExport: (line) =>
    `Zeile ${line} ist der Kopf einer CSV-Tabelle, die keine prüfbaren Züge enthält. Exportiere stattdessen eine vollständige Sicherung.`,
  newerVersion: (version) =>
    `Die Sicherung stammt aus einer neueren Version von Fifteen (Format ${version}). Aktualisiere Fifteen, um sie zu importieren.`,
  notUnicode: (line) =>
    `Der Name in Zeile ${line} ist unlesbar, weil die Sicherung in einer anderen Codierung neu gespeichert wurde. Nimm die Originaldatei.`,
  badName: (line, found, limit) =>
    `In Zeile ${line} sollte ein Name mit 1 bis ${limit} Zeichen stehen, dort steht aber „${found}“.`,
  badMoves: (line, found) => `In Zeile ${line} sollte eine Zugzahl stehen, dort steht aber „${found}“.`,
  missingMoves: (line, found) => `Die Datei endet in Zeile ${line}, ohne Zugzahl nach „${found}“.`,
  tooManyRows: (line, limit) =>
    `In Zeile ${line} beginnt ein Eintrag zu viel: Eine Super15-Datei hat höchstens ${limit}.`,
  picture: 'Das ist ein Bild. Zieh es ins Fenster, um es auf die Steine zu legen.',
  notSaved: 'Es wurde nichts importiert.',
};
